#pragma once

// The lines under the board: the players, their clocks, and what can be done now.

#include <string>

#include "clients/cli/input/command.hpp"
#include "clients/cli/term/bell.hpp"
#include "clients/cli/term/style.hpp"
#include "engine/core/game.hpp"
#include "protocol/documents.hpp"
#include "protocol/messages.hpp"

namespace ludus::cli {

/// A match as one person sees it.
struct Scene {
  protocol::RuleSet rules;
  protocol::State state;
  Role role = Role::spectator;
  BySide<bool> mine;  ///< The sides that this keyboard plays.
  std::uint32_t spectators = 0;

  /// The side that is played here, if there is just one.
  std::optional<Side> only_side() const;
  bool my_turn() const { return state.turn && mine[*state.turn]; }
  /// Whose names for the places are shown.
  Side viewer() const { return only_side().value_or(state.turn.value_or(Side::white)); }
  /// The open offer from `side`, if any.
  const protocol::Offer* offer_by(Side side) const;
};

/// The state of a game that no server runs. Its `seq` is its ply.
protocol::State state_of(const Game& game,
                         const BySide<protocol::Nullable<protocol::Occupant>>& players);

/// What a side's clock shows, `age` after the state arrived. Never negative.
Millis time_left(const protocol::Clock& clock, Side side, Millis age);

std::string draw_scene(const Scene& scene, const Style& style);
std::string draw_players(const Scene& scene, Millis age, const Style& style);
std::string draw_status(const Scene& scene, Millis age, const Style& style, std::size_t width);

/// "a draw", "a takeback" or "a rematch".
std::string_view tell_offer(protocol::OfferKind kind);

}  // namespace ludus::cli
