#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ludus::server::picture {

struct Point {
  double x = 0;
  double y = 0;
};

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// Pixels, and the few smooth shapes that a board needs.
class Canvas {
 public:
  Canvas(int width, int height, Colour ground);

  void disc(Point centre, double radius, Colour colour);
  void ring(Point centre, double radius, double thickness, Colour colour);
  void line(Point from, Point to, double thickness, Colour colour);
  void tile(Point centre, Point half_size, double rounding, Colour colour);

  std::string png() const;

 private:
  /// Paints where `distance` from a shape's edge is below zero. The shape lies within `reach`.
  template <class Distance>
  void paint(Point centre, Point reach, Colour colour, const Distance& distance);

  int width_;
  int height_;
  std::vector<std::uint8_t> pixels_;  ///< Red, green and blue.
};

}  // namespace ludus::server::picture
