#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

#include "engine/core/game.hpp"
#include "engine/evaluation/level.hpp"
#include "engine/search/search_plan.hpp"

namespace ludus {

class SolvedTables;

struct BotOptions {
  int level;           ///< 1 to max_bot_level, or 0 for random play.
  std::uint64_t seed;  ///< Varies the play. One seed may serve for a whole game.
  std::optional<std::chrono::milliseconds> time;  ///< A cap by the wall clock.
  const std::atomic<bool>* stop = nullptr;
  double budget_scale = 1;               ///< Multiplies the node budgets of the top two levels.
  const SolvedTables* tables = nullptr;  ///< For the top level.
};

/// A legal step, however little time there is. With no time limit the same inputs give the same
/// step. No roll may be due, and the game must not have ended.
Step choose_step(const Game& game, const BotOptions& options);

/// The search by which a level from 1 up chooses.
search::Plan plan_of(const Game& game, const BotOptions& options);

}  // namespace ludus
