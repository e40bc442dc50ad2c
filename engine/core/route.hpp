#pragma once

#include <string>
#include <vector>

namespace ludus {

/// Two or more steps of one turn that carry one piece further than any of them alone.
struct Route {
  std::string move;                ///< The whole way, as a player types it: "7-21".
  std::vector<std::string> steps;  ///< "7-12", "12-18", "18-21".
  std::vector<std::string> hits;   ///< The ids of the places where it hits a piece.

  bool operator==(const Route&) const = default;
};

}  // namespace ludus
