#pragma once

// Where a Morris endgame keeps each position. Every piece has been placed, and no removal is due.

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/games/morris/board.hpp"

namespace ludus::solve {

using morris::Points;

inline constexpr int fewest_morris_pieces = 3;
inline constexpr int most_morris_pieces = 9;

/// The pieces of the side to move, and of the side that waits.
struct Material {
  int mover;
  int waiter;

  Material swapped() const { return {waiter, mover}; }
  /// With the repeats that symmetric shapes bring.
  std::size_t positions() const;
  auto operator<=>(const Material&) const = default;
};

/// Tables by which sets of points are turned, squeezed and counted, a square at a time.
class PointTables {
 public:
  /// Four turns, a mirror, and the exchange of the inner square with the outer.
  static constexpr int symmetries = 16;

  static const PointTables& instance();

  Points turned(Points points, int symmetry) const {
    const auto& squares = turns_[symmetry];
    return squares[0][points & 0xff] | squares[1][(points >> 8) & 0xff] | squares[2][points >> 16];
  }
  /// How many smaller numbers have as many bits.
  std::uint32_t rank(Points bits) const {
    const Points low = bits & 0xfff;
    return ranks_[0][low] + ranks_[count_bits(low)][bits >> 12 | 0x1000];
  }
  /// For each filling of a square, its bits on the `free` points, moved together.
  const std::uint8_t* squeezer(Points free) const { return squeezed_[free & 0xff].data(); }
  const std::uint8_t* spreader(Points free) const { return spread_[free & 0xff].data(); }

 private:
  PointTables();
  void fill_turns();
  void fill_ranks();

  using ByFilling = std::array<std::array<std::uint8_t, 256>, 256>;
  std::array<std::array<std::array<Points, 256>, 3>, symmetries> turns_{};
  /// By the count of the low twelve bits; then by those bits, or from 0x1000 by the high twelve.
  std::array<std::array<std::uint32_t, 0x2000>, 13> ranks_{};
  ByFilling squeezed_{};
  ByFilling spread_{};
};

/// Every number of this width with this many bits, in the order of their ranks.
std::vector<Points> combinations(int width, int count);

/// The ways to set out so many pieces of one side. Those that a symmetry exchanges are one shape.
class Shapes {
 public:
  struct Shape {
    Points points;
    std::uint16_t symmetries;  ///< A bit for each that leaves it as it is.
  };
  struct Found {
    std::uint32_t number : 28;
    std::uint32_t symmetry : 4;  ///< Takes the pieces to their shape's points.
  };

  static const Shapes& of(int pieces);

  std::size_t size() const { return shapes_.size(); }
  const Shape& operator[](std::size_t number) const { return shapes_[number]; }
  Found find(Points pieces) const { return by_rank_[tables_.rank(pieces)]; }

 private:
  explicit Shapes(int pieces);

  const PointTables& tables_ = PointTables::instance();
  std::vector<Shape> shapes_;
  std::vector<Found> by_rank_;
};

/// Numbers the ways to set out one side's pieces around the other's, which stay where they are.
class Row {
 public:
  Row(const PointTables& tables, Points fixed)
      : tables_(tables),
        free_(morris::all_points ^ fixed),
        middle_(count_bits(free_ & 0xff)),
        inner_(count_bits(free_ & 0xffff)) {}

  std::uint32_t number_of(Points pieces) const { return tables_.rank(squeezed(pieces)); }

  /// The one of `combinations` that stands for these pieces.
  Points squeezed(Points pieces) const {
    const Points outer = tables_.squeezer(free_)[pieces & 0xff];
    const Points middle = tables_.squeezer(free_ >> 8)[(pieces >> 8) & 0xff];
    const Points inner = tables_.squeezer(free_ >> 16)[pieces >> 16];
    return outer | middle << middle_ | inner << inner_;
  }

  Points spread(Points combination) const {
    const Points outer = tables_.spreader(free_)[combination & 0xff];
    const Points middle = tables_.spreader(free_ >> 8)[(combination >> middle_) & 0xff];
    const Points inner = tables_.spreader(free_ >> 16)[(combination >> inner_) & 0xff];
    return outer | middle << 8 | inner << 16;
  }

 private:
  const PointTables& tables_;
  Points free_;
  int middle_;  ///< The free points before the middle square's.
  int inner_;
};

/// One row for each of the mover's shapes, and in it a place for each setting of the waiter's
/// pieces.
class MorrisLayout {
 public:
  explicit MorrisLayout(Material material);

  const Shapes& shapes() const { return shapes_; }
  std::size_t row_size() const { return row_size_; }

  std::size_t number_of(Points mover, Points waiter) const {
    const Shapes::Found found = shapes_.find(mover);
    const Row row(tables_, shapes_[found.number].points);
    return found.number * row_size_ + row.number_of(tables_.turned(waiter, found.symmetry));
  }

  /// Calls `visit` with the number of each copy. A symmetric shape has several.
  template <class Visit>
  void for_each_copy(Points mover, Points waiter, Visit visit) const {
    const Shapes::Found found = shapes_.find(mover);
    const Shapes::Shape& shape = shapes_[found.number];
    const Row row(tables_, shape.points);
    const Points turned = tables_.turned(waiter, found.symmetry);
    visit(found.number * row_size_ + row.number_of(turned));
    for_each_bit(shape.symmetries & ~1U, [&](int symmetry) {
      visit(found.number * row_size_ + row.number_of(tables_.turned(turned, symmetry)));
    });
  }

 private:
  const PointTables& tables_ = PointTables::instance();
  const Shapes& shapes_;
  std::size_t row_size_;
};

}  // namespace ludus::solve
