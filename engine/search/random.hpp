#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "engine/core/bits.hpp"

namespace ludus {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers with every library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }
  std::size_t below(std::size_t bound) { return next() % bound; }
  /// Strictly between 0 and 1.
  double fraction() { return (static_cast<double>(next() >> 12) + 0.5) * 0x1p-52; }
  /// Adding this to each of some scores and taking the highest picks by their softmax.
  double gumbel() { return -std::log(-std::log(fraction())); }

 private:
  std::uint64_t state_;
};

}  // namespace ludus
