#pragma once

// Solved endgames on disk: the format of docs/solving.md.

#include <filesystem>
#include <optional>
#include <vector>

#include "engine/core/expected.hpp"
#include "engine/solve/chances.hpp"
#include "engine/solve/morris_endgames.hpp"

namespace ludus::disk {

/// `morris-5-4.endgame` for five pieces against four.
std::filesystem::path endgame_path(const std::filesystem::path& folder,
                                   const solve::Endgame& endgame);

/// Maps each endgame of a game that the folder has, checks every byte of it, and adds it to
/// `known`. Gives a refusal for each that is damaged.
std::vector<Failure> open_endgames(const std::filesystem::path& folder, Morris::Variant variant,
                                   solve::Endgames& known,
                                   int most_pieces = 2 * solve::most_morris_pieces);

/// Solves an endgame, tests each fate against its successors, stores it, and adds it to `known`.
std::optional<Failure> solve_endgame(const std::filesystem::path& folder,
                                     const solve::Endgame& endgame, solve::Endgames& known,
                                     const SolveOptions& options);

}  // namespace ludus::disk
