#include "engine/solve/morris_layout.hpp"

#include <memory>
#include <mutex>

namespace ludus::solve {
namespace {

std::uint32_t choose(int from, int count) {
  std::uint64_t ways = 1;
  for (int taken = 0; taken < count; ++taken) {
    ways = ways * (from - taken) / (taken + 1);
  }
  return static_cast<std::uint32_t>(ways);
}

int turned_point(int point, int symmetry) {
  const int square = (symmetry & 8) != 0 ? 2 - point / 8 : point / 8;
  const int mirrored = (symmetry & 4) != 0 ? 8 - point % 8 : point % 8;
  return 8 * square + (mirrored + 2 * symmetry) % 8;
}

/// What these bits add to the rank of a number that has `below` lower ones.
std::uint32_t rank_part(Points bits, int below) {
  std::uint32_t rank = 0;
  for_each_bit(bits, [&](int place) { rank += choose(place, ++below); });
  return rank;
}

}  // namespace

std::size_t Material::positions() const {
  return Shapes::of(mover).size() * choose(morris::point_count - mover, waiter);
}

const PointTables& PointTables::instance() {
  static const PointTables tables;
  return tables;
}

PointTables::PointTables() {
  fill_turns();
  fill_ranks();
  for (Points free = 0; free < 256; ++free) {
    for (Points filling = 0; filling < 256; ++filling) {
      int next = 0;
      for_each_bit(free, [&](int point) {
        squeezed_[free][filling] |= has_bit(filling, point) ? bit(next) : 0;
        spread_[free][filling] |= has_bit(filling, next) ? bit(point) : 0;
        ++next;
      });
    }
  }
}

void PointTables::fill_turns() {
  for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
    for (int point = 0; point < morris::point_count; ++point) {
      const Points image = bit(turned_point(point, symmetry));
      for (Points filling = 0; filling < 256; ++filling) {
        turns_[symmetry][point / 8][filling] |= has_bit(filling, point % 8) ? image : 0;
      }
    }
  }
}

void PointTables::fill_ranks() {
  for (Points half = 0; half < 0x1000; ++half) {
    ranks_[0][half] = rank_part(half, 0);
    for (int below = 0; below <= most_morris_pieces; ++below) {
      ranks_[below][half | 0x1000] = rank_part(half << 12, below);
    }
  }
}

std::vector<Points> combinations(int width, int count) {
  std::vector<Points> all;
  for (Points bits = bit(count) - 1; bits < bit(width);) {
    all.push_back(bits);
    // The lowest run of bits gives its highest to the next place, and the rest go to the bottom.
    const Points carried = bits + (bits & -bits);
    bits = carried | (bit(count - count_bits(carried)) - 1);
  }
  return all;
}

const Shapes& Shapes::of(int pieces) {
  static std::array<std::once_flag, most_morris_pieces + 1> once;
  static std::array<std::unique_ptr<const Shapes>, most_morris_pieces + 1> made;
  std::call_once(once.at(pieces), [pieces] { made[pieces].reset(new Shapes(pieces)); });
  return *made[pieces];
}

Shapes::Shapes(int pieces) {
  for (const Points points : combinations(morris::point_count, pieces)) {
    std::array<Points, PointTables::symmetries> images{};
    std::uint16_t own = 0;
    for (int symmetry = 0; symmetry < PointTables::symmetries; ++symmetry) {
      images[symmetry] = tables_.turned(points, symmetry);
      own |= images[symmetry] == points ? bit(symmetry) : 0;
    }
    const auto* least = std::ranges::min_element(images);
    if (*least == points) {
      by_rank_.push_back({static_cast<std::uint32_t>(shapes_.size()), 0});
      shapes_.push_back({points, own});
    } else {  // A smaller image has been met already.
      by_rank_.push_back({find(*least).number, static_cast<std::uint32_t>(least - images.data())});
    }
  }
}

MorrisLayout::MorrisLayout(Material material)
    : shapes_(Shapes::of(material.mover)),
      row_size_(choose(morris::point_count - material.mover, material.waiter)) {}

}  // namespace ludus::solve
