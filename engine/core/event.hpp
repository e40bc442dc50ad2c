#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/side.hpp"

namespace ludus {

enum class EventKind : std::uint8_t {
  placed,     ///< From the hand onto `to`. Entering a race board counts.
  moved,      ///< From `from` to `to`.
  borne_off,  ///< From `from`, home.
  captured,   ///< The opponent's piece on `from` left the game.
  hit,        ///< The opponent's piece on `from` was sent back to the start.
  rolled,     ///< `dice` holds the distances.
  again,      ///< The side has earned a removal, another move or another roll; see `why`.
  passed,     ///< The distances in `dice` could not be played; see `why`.
  unknown,    ///< Never made by the engine: what a client reads for a kind newer than itself.
  bound,      ///< The opponent's piece on `at` was bound.
  freed,      ///< The bound piece on `at`, of either side, was set free.
};

/// What an event's `why` says.
enum class EventCause : std::uint8_t {
  unknown,
  mill,
  rosette,
  capture,
  zero,
  exact_roll,
  exact_die,
  no_landing,
  closed
};

/// One thing that a step did. Places are ids in the board's geometry.
struct Event {
  std::uint32_t ply = 0;    ///< The game's ply once the step was played.
  Side side = Side::white;  ///< Who took the step.
  EventKind kind = EventKind::placed;
  std::optional<std::string> from;
  std::optional<std::string> to;
  std::optional<std::vector<int>> dice;
  std::optional<std::string> why;  ///< A clause for players: "closed a mill".
  /// With a placement or a move: each line that it completed to some effect, from end to end.
  std::optional<std::vector<std::vector<std::string>>> lines;
  /// With a move by leaps: the places where it touched down on its way, if any.
  std::optional<std::vector<std::string>> via;
  std::optional<std::string> at;  ///< Of a piece that stays where it is.
  std::optional<EventCause> cause;

  bool operator==(const Event&) const = default;
};

}  // namespace ludus
