#pragma once

#include <functional>
#include <vector>

#include "engine/core/expected.hpp"
#include "engine/solve/solved_table.hpp"
#include "tests/bench/tune/fit.hpp"

namespace ludus::tune {

/// Positions with their true values: those that each legal move leads to, in games of perfect play
/// with some steps taken at random. So the network learns what it must compare.
std::vector<Sample> sample_table(const SolvedTable& table, std::size_t count, Random& random);

/// All those of `morris` or `merils` in a folder. There must be some.
Expected<SolvedTables> open_endgames(std::string_view rules, std::string_view folder);

/// Plays one game of Morris, by low levels and then perfectly, with some steps at random. `visit`
/// is shown each position that is in the endgames.
void play_carelessly(Game game, const solve::Endgames& endgames, Random& random,
                     const std::function<void(const Game&, const Analysis&)>& visit);

/// The positions one step off such games. A target is mostly the truth, and partly the built-in
/// network's guess, which knows what a fallible opponent makes of a drawn position.
std::vector<Sample> sample_endgames(const Game& start, const solve::Endgames& endgames,
                                    std::size_t count, Random& random);

}  // namespace ludus::tune
