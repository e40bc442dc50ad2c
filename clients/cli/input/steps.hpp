#pragma once

// From what a player typed to the steps that they meant.

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/route.hpp"

namespace ludus::cli {

/// One step, or several of one turn, in exact notation; none for an empty line, unless a roll is
/// due. What fits nothing in `legal` comes back tidied, so that the rules can say what is wrong.
/// `racing` lets a piece's place stand for its only move.
std::vector<std::string> read_steps(std::string_view typed, const std::vector<std::string>& legal,
                                    bool racing);

/// The routes that `move` names.
std::vector<Route> routes_for(const std::string& move, std::vector<Route> routes);

}  // namespace ludus::cli
