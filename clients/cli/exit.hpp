#pragma once

#include <cstdint>

#include "engine/core/expected.hpp"

namespace ludus::cli {

/// The program's exit codes. After an interrupt it is 128 plus the signal instead.
enum class Exit : std::uint8_t {
  done = 0,
  failed = 1,
  usage = 2,
  input_ended = 3,  ///< A match needed a step, and piped input had none left.
  unfair_dice = 4,
};

/// How a command ended. A failure becomes one line on standard error.
using Outcome = Expected<Exit>;

}  // namespace ludus::cli
