#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/game.hpp"
#include "tests/bench/tune/fit.hpp"

namespace ludus::tune {

struct SelfPlay {
  const search::Network& network;
  std::uint64_t nodes;
  std::size_t steps;  ///< A game is broken off after this many, or once its result is proved.
};

/// A game of self-play as one line: the rules, then for each step the step, a mark and what search
/// thought white's score to be before it. The mark is `=` for search's own choice or a roll, `?`
/// for a step taken at random, and `.` with no score where there was no search.
std::string play_game(Game game, const SelfPlay& terms, Random& random);

/// The positions of such a game. Each one's target blends the searches that follow it, each
/// weighing `lambda` times the one before, up to the first step taken at random.
Expected<std::vector<Sample>> samples_of(const std::string& line, double lambda);

}  // namespace ludus::tune
