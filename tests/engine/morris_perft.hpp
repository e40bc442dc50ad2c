#pragma once

#include <array>
#include <cstdint>

#include "engine/games/morris/morris.hpp"

namespace ludus::testing {

/// For depths 1 to 7, from the tests of the Regular Games compiler.
inline constexpr std::array<std::uint64_t, 7> published_morris_perft{
    24, 552, 12'144, 255'024, 5'140'800, 99'274'176, 1'873'562'112};

/// Perft as it is published, where a mill and its removal count as one. No game ends so early.
inline std::uint64_t perft_by_turns(const Morris& position, int turns) {
  std::uint64_t count = 0;
  for (const Step step : position.steps()) {
    if (step.action != Action::remove && position.earns_removal(step)) {
      count += perft_by_turns(after(position, step), turns);
    } else {
      count += turns == 1 ? 1 : perft_by_turns(after(position, step), turns - 1);
    }
  }
  return count;
}

}  // namespace ludus::testing
