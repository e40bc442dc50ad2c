#pragma once

#include <cstdint>

namespace ludus {

enum class Action : std::uint8_t { place, move, remove, roll };

/// One placement, move, removal or roll. Only its own game knows what the numbers mean. The
/// alignment lets one instruction copy it.
struct alignas(4) Step {
  Action action;
  std::uint8_t from;
  std::uint8_t to;

  bool operator==(const Step&) const = default;
};

/// What a game throws for one roll. A two-sided die shows 0 or 1, any other 1 to `faces`.
struct Dice {
  int count = 0;
  int faces = 0;

  bool operator==(const Dice&) const = default;
};

}  // namespace ludus
