#pragma once

// Solving games, and finding their tables.

#include "clients/cli/commands/options.hpp"
#include "clients/cli/exit.hpp"
#include "engine/core/game.hpp"
#include "engine/solve/solved_table.hpp"

namespace ludus::cli {

Outcome solve(const Options& options);
/// The data folder's tables for a game. A damaged one gets a warning and is left out.
SolvedTables tables_for(const Options& options, const Game& game);

}  // namespace ludus::cli
