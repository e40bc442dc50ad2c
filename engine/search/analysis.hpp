#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/game.hpp"

// Everything in engine/search may be called from several threads at once.

namespace ludus {

class SolvedTables;

/// A search ends at the first of these limits. With neither nodes nor time it gets `default_nodes`.
struct SearchLimits {
  static constexpr std::uint64_t default_nodes = 1'000'000;

  std::optional<std::uint64_t> nodes;
  std::optional<std::chrono::milliseconds> time;  ///< By the wall clock.
  const std::atomic<bool>* stop = nullptr;
};

struct ValuedStep {
  Step step;
  double value;  ///< White's expected score after the step, from 0 to 1.
  bool exact;    ///< Whether the value is proved rather than estimated.
};

struct Analysis {
  /// Every legal step, best first for the side to play. When a roll is due, its outcomes.
  std::vector<ValuedStep> steps;
  double value;
  bool exact;
  int depth;  ///< In moves, or in rolls in a race. 0 for a solved game.
  std::uint64_t nodes;
};

/// Spends most of its effort on finding the best step, so the values of the others are rougher.
/// With a table of the game's rule set it looks the values up. The game must not have ended.
Analysis analyse(const Game& game, const SearchLimits& limits,
                 const SolvedTables* tables = nullptr);

/// Solves the games that are small enough. Otherwise the first search in each does so.
void prepare_search();

}  // namespace ludus
