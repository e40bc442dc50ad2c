#pragma once

// One game of the arena.

#include "clients/cli/engines/outside.hpp"
#include "engine/search/arena.hpp"

namespace ludus::cli {

/// One of our levels, or an outside engine.
struct Entrant {
  std::string name;
  int level = 0;
  std::unique_ptr<OutsideEngine> engine;
};

struct RefereedGame {
  Game game;
  Ending ending;
  std::optional<Forfeit> forfeit;  ///< By the loser.
};

/// Rolls the dice and keeps the clocks. Nothing after an interrupt.
std::optional<RefereedGame> referee_game(Game game, BySide<Entrant*> players, Luck luck, Go terms,
                                         double budget_scale);

}  // namespace ludus::cli
