#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "engine/puzzles/puzzle.hpp"

namespace ludus {
class SolvedTables;
}

namespace ludus::puzzles {

struct GeneratorOptions {
  std::uint64_t seed = 1;
  std::size_t count = 0;
  const SolvedTables* tables =
      nullptr;  ///< Makes a race's chances exact, and weeds out bad Morris.
  const std::atomic<bool>* stop = nullptr;
  std::function<void(std::size_t)> progress;  ///< Told how many are found.
};

/// Finds puzzles in games between bots from the usual start. All its budgets are in nodes, so the
/// same seed gives the same puzzles, and a smaller count gives the first of them. There are fewer
/// than `count` if it is stopped, or if the game has no more to give.
PuzzleSet generate(const Game& start, const GeneratorOptions& options);

}  // namespace ludus::puzzles
