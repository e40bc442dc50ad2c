#include "server/picture/pictures.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "server/picture/canvas.hpp"

namespace ludus::server::picture {
namespace {

constexpr Colour red = 0x8c271b;
constexpr Colour gold = 0xe9b949;
constexpr Colour cream = 0xfbf1dc;
constexpr Colour cloth = 0x2e4540;
constexpr Colour stone = 0xd8c39a;
constexpr Colour groove = 0x7a6444;
constexpr Colour ink = 0x2b1f16;

Point around(Point centre, double radius, int eighths) {
  const double angle = eighths * std::numbers::pi / 4;
  return {centre.x + (radius * std::cos(angle)), centre.y + (radius * std::sin(angle))};
}

class Painter {
 public:
  explicit Painter(Geometry board)
      : board_(std::move(board)),
        unit_(std::min(board_width / (board_.width + 2), board_height / (board_.height + 2))) {
    for (const Place& place : board_.places) {
      points_[place.id] = {middle.x + (unit_ * (place.x - (board_.width / 2))),
                           middle.y + (unit_ * (place.y - (board_.height / 2)))};
    }
  }

  std::string paint(const View& view) {
    canvas_.tile(middle,
                 {unit_ * ((board_.width / 2) + 0.75), unit_ * ((board_.height / 2) + 0.75)},
                 unit_ / 4, stone);
    for (const std::vector<std::string>& line : board_.lines) {
      paint_line(line);
    }
    for (const Place& place : board_.places) {
      paint_place(place);
    }
    for (const Side side : both_sides) {
      for (const Stack& stack : view[side].places) {
        paint_stack(stack, side, view[side].marks && view[side].marks->contains(stack.place));
      }
    }
    return canvas_.png();
  }

 private:
  static constexpr Point middle{board_width / 2.0, board_height / 2.0};

  /// A closed one whose places are all as far from the middle is a circle.
  void paint_line(const std::vector<std::string>& line) {
    const auto radius_of = [this](const std::string& id) {
      return std::hypot(points_.at(id).x - middle.x, points_.at(id).y - middle.y);
    };
    const double radius = radius_of(line.front());
    const auto is_on_circle = [&](const std::string& id) {
      return std::abs(radius_of(id) - radius) < 1;
    };
    if (line.front() == line.back() && std::ranges::all_of(line, is_on_circle)) {
      canvas_.ring(middle, radius, unit_ / 14, groove);
      return;
    }
    for (std::size_t next = 1; next < line.size(); ++next) {
      canvas_.line(points_.at(line[next - 1]), points_.at(line[next]), unit_ / 14, groove);
    }
  }

  void paint_place(const Place& place) {
    const Point at = points_.at(place.id);
    if (board_.layout == Layout::squares) {
      canvas_.tile(at, {unit_ * 0.52, unit_ * 0.52}, 1, groove);
      canvas_.tile(at, {unit_ * 0.48, unit_ * 0.48}, 1, stone);
    } else {
      canvas_.disc(at, unit_ / 8, groove);
    }
    for (int petal = 0; place.mark == "rosette" && petal < 8; ++petal) {
      canvas_.disc(around(at, unit_ / 4, petal), unit_ / 11, red);
    }
  }

  void paint_stack(const Stack& stack, Side side, bool is_marked) {
    Point at = points_.at(stack.place);
    for (int piece = 0; piece < std::min(stack.count, 5); ++piece, at.y -= unit_ / 8) {
      canvas_.disc(at, unit_ * 0.38, side == Side::white ? ink : stone);
      canvas_.disc(at, unit_ * 0.35, side == Side::white ? cream : ink);
    }
    if (is_marked) {
      canvas_.disc(points_.at(stack.place), unit_ / 7, gold);
    }
  }

  Geometry board_;
  double unit_;
  std::map<std::string, Point> points_;
  Canvas canvas_{board_width, board_height, cloth};
};

}  // namespace

std::string of_board(const Game& game) {
  return Painter(game.geometry()).paint(game.view());
}

std::string of_icon(int size) {
  const double unit = size / 32.0;
  const Point middle{16 * unit, 16 * unit};
  Canvas canvas(size, size, red);
  canvas.ring(middle, 11 * unit, 2 * unit, cream);
  for (int spoke = 0; spoke < 8; ++spoke) {
    canvas.line(middle, around(middle, 11 * unit, spoke), 2 * unit, cream);
  }
  canvas.disc(middle, 4 * unit, gold);
  return canvas.png();
}

}  // namespace ludus::server::picture
