#pragma once

#include <cstdint>

#include "engine/search/analysis.hpp"
#include "engine/search/judge.hpp"
#include "engine/search/network.hpp"

// The one search behind analysis, the bots and tuning.

namespace ludus::search {

struct Plan {
  SearchLimits limits;
  /// As in Level. A tiny game is looked up rather than searched, unless its depth is limited.
  int depth = max_depth;
  double temperature = 0;
  std::uint64_t seed = 0;
  /// The share of the budget that goes on valuing every step rather than on finding the best.
  double survey = 0;
  const Network* network = nullptr;      ///< In place of the game's own.
  const SolvedTables* tables = nullptr;  ///< Looked up in place of any search.
};

/// With a temperature, the first step is the one chosen and need not have the best value.
Analysis run(const Game& game, const Plan& plan);

/// How many positions a tiny game has. Nothing for any other.
std::optional<std::size_t> tiny_size(const Game& game);

const Levels& levels_of(const Game& game);
const Network& network_of(const Game& game);
/// Nothing in the middle of a turn, where positions are not evaluated.
std::optional<Features> features_of(const Game& game);

/// Turns one side's expected score into white's, and back.
constexpr double for_white(Side side, double score) {
  return side == Side::white ? score : 1 - score;
}

/// Gives an analysis the value of its first step, and caps the estimates of the others so that
/// their values run in their order.
void conclude(Analysis& analysis, Side side);

}  // namespace ludus::search
