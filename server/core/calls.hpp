#pragma once

// What HTTP routes and the operator ask of the hub. These are values, so that they can be sent to a
// hub on another machine.

#include <optional>
#include <string>

#include "engine/core/game.hpp"
#include "protocol/messages.hpp"
#include "server/core/records.hpp"

namespace ludus::server {

enum class HubCallKind : std::uint8_t {
  find_match,       ///< Gives the `match`, if `subject` is in memory.
  lobby_page,       ///< Gives the `lobby`'s page `number`.
  guards_position,  ///< Says whether a rated match stands in one of the `positions`.
  end_match,        ///< Says whether `subject` was unfinished, and so has ended with no result.
  ban,
  unban,
  set_password,  ///< To `hash`.
};

struct HubCall {
  using Kind = HubCallKind;

  Kind kind = Kind::find_match;
  std::string subject;  ///< A match's id, or a player's.
  std::int64_t number = 0;
  std::string hash;
  std::vector<std::int64_t> positions;
};

/// It may be ahead of the disk. Show it only after the effects so far are committed.
struct HubAnswer {
  bool yes = false;
  std::optional<MatchRecord> match;
  std::optional<protocol::Lobby> lobby;
};

/// Equal for games that stand in the same position, however they came to it.
std::int64_t position_key(const Game& game);

}  // namespace ludus::server
