#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/line.hpp"

namespace ludus {

/// How many distinct sequences of exactly `depth` steps can follow the line, which is left as it
/// was. Each distinct roll counts once, whatever its weight.
template <Rules P>
std::uint64_t perft(std::vector<P>& line, int depth) {
  if (depth <= 0) {
    return 1;
  }
  if (ending_of<P>(line)) {
    return 0;
  }
  const P position = line.back();
  const auto steps = position.steps();
  if (depth == 1) {
    return steps.size();
  }
  std::uint64_t count = 0;
  line.push_back(position);
  for (const Step step : steps) {
    line.back() = position;
    line.back().play(step);
    count += perft(line, depth - 1);
  }
  line.pop_back();
  return count;
}

}  // namespace ludus
