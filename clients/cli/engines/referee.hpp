#pragma once

// One game of the arena.

#include "clients/cli/engines/outside.hpp"
#include "engine/search/arena.hpp"
#include "engine/search/bot.hpp"

namespace ludus::cli {

/// One of our levels, or an outside engine.
struct Entrant {
  std::string name;
  int level = 0;
  std::unique_ptr<OutsideEngine> engine;
  int timeouts_in_a_row = 0;
};

/// Then an engine forfeits the rest unplayed, so that one endless loop cannot cost a class hours.
inline constexpr int most_timeouts_in_a_row = 5;

struct RefereedGame {
  Game game;
  Ending ending;
  std::optional<Forfeit> forfeit;  ///< By the loser.
};

/// Rolls the dice and keeps the clocks. `levels` has what all levels share. Nothing after an
/// interrupt.
std::optional<RefereedGame> referee_game(Game game, BySide<Entrant*> players, Luck luck, Go terms,
                                         const BotOptions& levels);

}  // namespace ludus::cli
