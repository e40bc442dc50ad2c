#pragma once

#include <filesystem>
#include <optional>

#include "clients/cli/commands/options.hpp"
#include "engine/core/game.hpp"
#include "engine/solve/chances.hpp"

namespace ludus::cli {

/// `ludus solve` for Morris and Merils.
std::optional<Failure> solve_endgames(const Options& options, const Game& start,
                                      const std::filesystem::path& folder,
                                      const SolveOptions& terms);

}  // namespace ludus::cli
