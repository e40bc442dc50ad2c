#pragma once

#include <cstdint>
#include <functional>

#include "engine/evaluation/judge.hpp"
#include "engine/evaluation/network.hpp"
#include "engine/evaluation/values.hpp"
#include "engine/search/search_limits.hpp"

namespace ludus {
class SolvedTables;
}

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
  /// A side that is well ahead hunts pieces, where it could also win by waiting. Its values are
  /// then no longer expected scores.
  bool presses = false;
  /// Told the best step after each depth, in a game without dice.
  std::function<void(const ValuedStep& best, int depth, std::uint64_t nodes)> progress;
};

}  // namespace ludus::search
