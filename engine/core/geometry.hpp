#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/side.hpp"

namespace ludus {

enum class Layout : std::uint8_t {
  points,   ///< Pieces stand where lines meet.
  squares,  ///< Pieces stand on tiles one unit wide.
  rows,     ///< Pieces pile up on marks set in rows.
  unknown,  ///< What a client reads for a layout newer than itself.
};

/// Somewhere that pieces can stand.
struct Place {
  std::string id;
  double x = 0;  ///< Of its centre, from the left. Neighbours are at least one unit apart.
  double y = 0;  ///< From the top.
  /// What each side's steps call it. Empty where that side cannot go.
  BySide<std::optional<std::string>> names;
  std::optional<std::string> mark;  ///< "rosette", or the letter cut into the board here.
};

/// A board, for drawing.
struct Geometry {
  Layout layout = Layout::points;
  double width = 0;   ///< The greatest x; the least is 0.
  double height = 0;  ///< The greatest y; the least is 0.
  std::vector<Place> places;
  /// Each runs through the places it lists. One that ends where it began is a closed ring.
  std::vector<std::vector<std::string>> lines;
  /// On a race board, the places that each side passes, in order.
  std::optional<BySide<std::vector<std::string>>> tracks;
};

}  // namespace ludus
