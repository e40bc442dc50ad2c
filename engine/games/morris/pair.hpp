#pragma once

#include <cstdint>

#include "engine/games/morris/board.hpp"

/// Patterns of pieces, found for both sides at once. A Pair holds one board in each half.
namespace ludus::morris::pair {

using Pair = std::uint64_t;

constexpr Pair of(Points low, Points high) {
  return low | Pair{high} << 32;
}
constexpr Pair twice(Points points) {
  return of(points, points);
}
constexpr Points low(Pair pair) {
  return static_cast<Points>(pair);
}
constexpr Points high(Pair pair) {
  return static_cast<Points>(pair >> 32);
}
constexpr Pair swapped(Pair pair) {
  return std::rotl(pair, 32);
}

inline constexpr Pair middles = twice(morris::middles);

constexpr Pair clockwise(Pair points) {
  return ((points << 1) & twice(0xfefefe)) | ((points >> 7) & twice(0x010101));
}
constexpr Pair anticlockwise(Pair points) {
  return ((points >> 1) & twice(0x7f7f7f)) | ((points << 7) & twice(0x808080));
}
constexpr Pair inward(Pair points) {
  return (points << 8) & middles;
}
constexpr Pair outward(Pair points) {
  return (points >> 8) & middles;
}
constexpr Pair neighbours(Pair points) {
  return clockwise(points) | anticlockwise(points) | inward(points) | outward(points);
}

/// Sets of points, kept apart by the line through each point that is meant.
struct ByLine {
  Pair behind;  ///< Corners by the edge that leads clockwise to them, and middles by their edge.
  Pair ahead;   ///< Corners by their other edge, and middles by their spoke.

  constexpr Pair any() const { return behind | ahead; }
  constexpr Pair both() const { return behind & ahead; }
};

/// For each line through each point, whether its two other points are in a set.
class Partners {
 public:
  explicit constexpr Partners(Pair points) {
    const Pair before = clockwise(points);
    const Pair next = anticlockwise(points);
    const Pair spokes = points & middles;
    first_ = {before, (next & ~middles) | inward(spokes) | ((spokes >> 16) & twice(0x55))};
    second_ = {(next & middles) | (clockwise(before) & ~middles),
               (anticlockwise(next) & ~middles) | outward(spokes) | ((spokes & twice(0x55)) << 16)};
  }

  constexpr ByLine both() const {
    return {first_.behind & second_.behind, first_.ahead & second_.ahead};
  }

  /// One partner is in this set and the other in `others`.
  constexpr ByLine one_with(const Partners& others) const {
    return {(first_.behind & others.second_.behind) | (second_.behind & others.first_.behind),
            (first_.ahead & others.second_.ahead) | (second_.ahead & others.first_.ahead)};
  }

 private:
  ByLine first_{};
  ByLine second_{};
};

/// The points of `gaps` that one of `movers` can slide to from outside the gap's line.
constexpr Pair reached(ByLine gaps, Pair movers) {
  const Pair before = clockwise(movers);
  const Pair next = anticlockwise(movers);
  return (gaps.behind & ((next & ~middles) | inward(movers) | outward(movers))) |
         (gaps.ahead & (before | (next & middles)));
}

}  // namespace ludus::morris::pair
