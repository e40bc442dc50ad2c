#pragma once

// Retrograde analysis of Morris and Merils. `known` must have the endgames with a piece fewer.

#include <optional>
#include <span>

#include "engine/solve/chances.hpp"
#include "engine/solve/morris_endgames.hpp"

namespace ludus::solve {

/// Fills in `fates`, which must be all draws. False if it was stopped. The result does not depend
/// on the number of threads.
bool solve_endgame(const Endgame& endgame, const Endgames& known, std::span<Fate> fates,
                   const SolveOptions& options);

/// How many fates do not follow from those of their successors. Nothing if it was stopped.
/// `known` must have this endgame too.
std::optional<std::size_t> count_wrong_fates(const Endgame& endgame, const Endgames& known,
                                             const SolveOptions& options);

/// White's result from a position with pieces in hand: 1, 0 or -1. Nothing if it was stopped.
/// `known` must have every endgame that can follow.
std::optional<int> solve_opening(const Morris& start, const Endgames& known,
                                 const SolveOptions& options);

}  // namespace ludus::solve
