#pragma once

#include <bit>
#include <cstdint>

namespace ludus {

/// A board of up to 32 places with only this one set.
constexpr std::uint32_t bit(int place) {
  return std::uint32_t{1} << place;
}

constexpr bool has_bit(std::uint64_t bits, int place) {
  return ((bits >> place) & 1U) != 0;
}

constexpr int count_bits(std::uint64_t bits) {
  return std::popcount(bits);
}

/// Calls `visit` with the index of each set bit, lowest first.
template <class Visit>
constexpr void for_each_bit(std::uint64_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) {
    visit(std::countr_zero(bits));
  }
}

/// Spreads a number over all 64 bits, one to one. The constants are those of SplitMix64.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

}  // namespace ludus
