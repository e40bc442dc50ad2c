#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "engine/games/morris/pair.hpp"

namespace ludus::morris {

/// Numbers the ways to fill each of the three squares, and each of the four flanks: the nine points
/// of three parallel edges. Fillings that a symmetry of the board exchanges share a number. The
/// networks' weights are stored by these numbers.
class Patterns {
 public:
  static constexpr int regions = 7;

  Patterns() {
    for (unsigned points = 1; points < ternary_.size(); ++points) {
      ternary_[points] = static_cast<std::uint16_t>(3 * ternary_[points / 2] + points % 2);
    }
    square_count_ = number<8, 8>(squares_, turn_square);
    flank_count_ = number<9, 4>(flanks_, turn_flank);
  }

  /// The middle square is numbered apart from the other two.
  int count() const { return 2 * square_count_ + flank_count_; }

  /// Writes the number of each region's filling, counting from `first`.
  void find(pair::Pair pieces, int first, std::span<std::uint16_t, regions> numbers) const {
    const auto square = [&](int ring) {
      return first + squares_[code(pieces >> (8 * ring) & pair::twice(0xff))];
    };
    const auto flank = [&](pair::Pair edges) {
      const pair::Pair packed = (edges & pair::twice(07)) | (edges >> 5 & pair::twice(070)) |
                                (edges >> 10 & pair::twice(0700));
      return first + 2 * square_count_ + flanks_[code(packed)];
    };
    const pair::Pair turned = pair::clockwise(pieces);
    numbers[0] = square(0);
    numbers[1] = square(1) + square_count_;
    numbers[2] = square(2);
    numbers[3] = flank(turned);
    numbers[4] = flank(turned >> 2);
    numbers[5] = flank(turned >> 4);
    numbers[6] = flank(pieces >> 5);
  }

 private:
  static unsigned turn_square(unsigned points, int symmetry) {
    unsigned mirrored = 0;
    for_each_bit(points, [&](int point) { mirrored |= bit((8 - point) % 8); });
    return std::rotl(static_cast<std::uint8_t>(symmetry < 4 ? points : mirrored), 2 * symmetry);
  }

  static unsigned turn_flank(unsigned points, int symmetry) {
    if (symmetry % 2 == 1) {
      points = (points & 0222) | (points & 0111) << 2 | (points & 0444) >> 2;
    }
    return symmetry < 2 ? points : (points & 0070) | (points & 0007) << 6 | (points & 0700) >> 6;
  }

  int code(pair::Pair region) const {
    return ternary_[pair::low(region)] + 2 * ternary_[pair::high(region)];
  }

  /// Returns how many numbers it gave out.
  template <int Size, int Symmetries, class Turn>
  int number(std::span<std::uint16_t> numbers, Turn turn) const {
    constexpr std::uint16_t unnumbered = 0xffff;
    std::array<std::array<std::uint16_t, Symmetries>, bit(Size)> images{};
    for (unsigned points = 0; points < bit(Size); ++points) {
      for (int symmetry = 0; symmetry < Symmetries; ++symmetry) {
        images[points][symmetry] = ternary_[turn(points, symmetry)];
      }
    }
    std::ranges::fill(numbers, unnumbered);
    std::uint16_t count = 0;
    for (unsigned taken = 0; taken < bit(Size); ++taken) {
      unsigned mine = 0;
      do {
        if (numbers[code(pair::of(mine, taken ^ mine))] == unnumbered) {
          for (int symmetry = 0; symmetry < Symmetries; ++symmetry) {
            numbers[images[mine][symmetry] + 2 * images[taken ^ mine][symmetry]] = count;
          }
          ++count;
        }
        mine = (mine - taken) & taken;  // The next subset.
      } while (mine != 0);
    }
    return count;
  }

  std::array<std::uint16_t, 512> ternary_{};  ///< Bits read as digits in base 3.
  std::array<std::uint16_t, 6561> squares_{};
  std::array<std::uint16_t, 19683> flanks_{};
  int square_count_ = 0;
  int flank_count_ = 0;
};

}  // namespace ludus::morris
