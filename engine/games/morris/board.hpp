#pragma once

#include <array>
#include <cstdint>

#include "engine/core/bits.hpp"
#include "engine/core/step_list.hpp"

/// The Morris board as bits. Each byte is one square, from the outermost in, and runs clockwise
/// from the middle of its top edge. So the even bits are the middles, where the spokes cross.
namespace ludus::morris {

using Points = std::uint32_t;

inline constexpr int point_count = 24;
inline constexpr Points all_points = 0xffffff;
inline constexpr Points middles = 0x555555;

constexpr Points clockwise(Points points) {
  return ((points << 1) & 0xfefefe) | ((points >> 7) & 0x010101);
}

constexpr Points anticlockwise(Points points) {
  return ((points >> 1) & 0x7f7f7f) | ((points << 7) & 0x808080);
}

/// Every point next to one of these.
constexpr Points neighbours(Points points) {
  return clockwise(points) | anticlockwise(points) | (((points << 8) | (points >> 8)) & middles);
}

/// Those of one side's pieces that stand in a mill.
constexpr Points in_mills(Points pieces) {
  const Points edges = pieces & clockwise(pieces) & anticlockwise(pieces) & middles;
  const Points spokes = pieces & (pieces >> 8) & (pieces >> 16) & middles;
  return edges | clockwise(edges) | anticlockwise(edges) | (spokes * 0x010101);
}

/// The 16 lines: twelve edges, then four spokes.
inline constexpr std::array<Points, 16> mills = [] {
  std::array<Points, 16> lines{};
  for (int edge = 0; edge < 12; ++edge) {
    const Points middle = bit(2 * edge);
    lines[edge] = middle | clockwise(middle) | anticlockwise(middle);
  }
  for (int spoke = 0; spoke < 4; ++spoke) {
    lines[12 + spoke] = bit(2 * spoke) * 0x010101;
  }
  return lines;
}();

/// The two lines through each point.
inline constexpr std::array<std::array<Points, 2>, point_count> mills_through = [] {
  std::array<std::array<Points, 2>, point_count> lines{};
  for (const Points mill : mills) {
    for_each_bit(mill, [&](int point) { lines[point][lines[point][0] == 0 ? 0 : 1] = mill; });
  }
  return lines;
}();

constexpr bool is_in_mill(Points pieces, int point) {
  return (mills_through[point][0] & ~pieces) == 0 || (mills_through[point][1] & ~pieces) == 0;
}

/// One bit for each way that a piece can slide to an empty neighbour. The board has 32 links, so
/// all its moves fit in one word, and counting its bits gives a side's mobility.
constexpr std::uint64_t slides(Points pieces, Points empty) {
  const std::uint64_t forward = pieces & anticlockwise(empty);
  const std::uint64_t backward = pieces & clockwise(empty);
  const std::uint64_t inward = pieces & (empty >> 8) & middles;
  const std::uint64_t outward = (pieces >> 8) & empty & middles;
  return forward | backward << 24 | inward << 48 | outward << 49;
}

/// The step that each bit of slides() stands for.
inline constexpr std::array<Step, 64> slide_steps = [] {
  std::array<Step, 64> steps{};
  for (int from = 0; from < point_count; ++from) {
    for_each_bit(neighbours(bit(from)), [&](int to) {
      steps[std::countr_zero(slides(bit(from), bit(to)))] = make_step(Action::move, from, to);
    });
  }
  return steps;
}();

}  // namespace ludus::morris
