#pragma once

#include <array>
#include <cstdint>

#include "engine/core/bits.hpp"

namespace ludus::scripta {

/// Bit N is point N of the track.
using Points = std::uint32_t;

inline constexpr int start = 0;
inline constexpr int goal = 31;

/// One side's pieces along the track, from those at the start (waiting or hit) to those at the
/// goal. There are at most 15, so each count takes four bits.
class Army {
 public:
  int count(int point) const { return static_cast<int>(counts_[point / 16] >> shift(point) & 15U); }
  /// The points with a piece, the start and the goal included.
  Points occupied() const { return occupied_; }
  /// The points with two or more.
  Points stacked() const { return stacked_; }
  std::uint64_t key() const { return scramble(scramble(counts_[0]) ^ counts_[1]); }

  void add(int point) {
    counts_[point / 16] += std::uint64_t{1} << shift(point);
    stacked_ |= occupied_ & bit(point);
    occupied_ |= bit(point);
  }

  void remove(int point) {
    counts_[point / 16] -= std::uint64_t{1} << shift(point);
    occupied_ &= stacked_ | ~bit(point);
    stacked_ &= count(point) < 2 ? ~bit(point) : ~Points{0};
  }

  void move(int from, int to) {
    remove(from);
    add(to);
  }

 private:
  static int shift(int point) { return 4 * (point % 16); }

  std::array<std::uint64_t, 2> counts_{};
  Points occupied_ = 0;
  Points stacked_ = 0;
};

}  // namespace ludus::scripta
