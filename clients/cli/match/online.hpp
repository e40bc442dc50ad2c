#pragma once

#include <cstdint>
#include <string>

#include "clients/cli/exit.hpp"
#include "clients/cli/match/desk.hpp"

namespace ludus::cli {

enum class Arrival : std::uint8_t {
  seated,    ///< The player has a seat already.
  joining,   ///< They want the free seat.
  watching,  ///< They want none.
};

/// Follows a match, and any rematches, until the user leaves.
Outcome attend(Desk& desk, const std::string& match, Arrival arrival);

}  // namespace ludus::cli
