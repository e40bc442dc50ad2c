#pragma once

#include <optional>
#include <string_view>

#include "engine/core/side.hpp"

namespace ludus {

/// How the rules ended a game.
struct Ending {
  std::optional<Side> winner;  ///< Empty for a draw.
  std::string_view reason;     ///< A literal: "line", "captured", "repetition"…

  bool operator==(const Ending&) const = default;
};

}  // namespace ludus
