// A second solver of small Morris endgames. It knows only the rules and the board's drawing.

#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "engine/core/notation.hpp"
#include "engine/solve/morris_solver.hpp"
#include "tests/bench/bench.hpp"

namespace ludus::bench {
namespace {

using morris::Points;

/// Where each point goes.
using Symmetry = std::array<int, morris::point_count>;

std::vector<Symmetry> symmetries_of_drawing() {
  std::vector<Symmetry> all(16);
  for (int number = 0; number < 16; ++number) {
    for (int point = 0; point < morris::point_count; ++point) {
      const std::string name = Morris::place_name(point);
      int x = (name[0] - 'd') * (has_bit(number, 0) ? -1 : 1);
      int y = (name[1] - '4') * (has_bit(number, 1) ? -1 : 1);
      if (has_bit(number, 2)) {
        std::swap(x, y);
      }
      const int square = std::max(std::abs(x), std::abs(y));
      const int other = has_bit(number, 3) ? 4 - square : square;
      const std::string image{static_cast<char>('d' + x / square * other),
                              static_cast<char>('4' + y / square * other)};
      all[number][point] = Morris::find_place(image).value();
    }
  }
  return all;
}

class PlainSolver {
 public:
  struct Node {
    Morris position;
    int result = 0;
    int distance = 0;
    std::vector<std::uint32_t> quiet_sequels;
    int best_mill = -2;  ///< The result by the best mill, if one can be closed.
  };

  /// Those with fewer pieces must have been solved.
  std::span<const Node> solve(const solve::Endgame& endgame) {
    const std::size_t first = nodes_.size();
    for (const solve::Material material : endgame.parts()) {
      list(endgame.variant, material);
    }
    const std::span fresh = std::span(nodes_).subspan(first);
    for (Node& node : fresh) {
      link(node);
    }
    for (int distance = 1; distance <= Morris::max_quiet_moves; ++distance) {
      if (std::ranges::count_if(fresh, [&](Node& node) { return settle(node, distance); }) == 0) {
        break;
      }
    }
    return fresh;
  }

 private:
  static Points image_of(Points points, const Symmetry& symmetry) {
    Points image = 0;
    for_each_bit(points, [&](int point) { image |= bit(symmetry[point]); });
    return image;
  }

  std::uint64_t key_of(const Morris& position) const {
    std::uint64_t least = ~std::uint64_t{0};
    for (const Symmetry& symmetry : symmetries_) {
      const std::uint64_t mine = image_of(position.pieces(position.turn()), symmetry);
      least = std::min(least,
                       mine << 24 | image_of(position.pieces(opponent(position.turn())), symmetry));
    }
    return least;
  }

  void list(Morris::Variant variant, solve::Material material) {
    const std::vector<Points> others = solve::combinations(morris::point_count, material.waiter);
    for (const Points mine : solve::combinations(morris::point_count, material.mover)) {
      if (std::ranges::any_of(symmetries_,
                              [&](const Symmetry& each) { return image_of(mine, each) < mine; })) {
        continue;
      }
      for (const Points theirs : others) {
        const Morris position(variant, {mine, theirs}, {0, 0}, Side::white);
        if ((mine & theirs) == 0 && numbers_.try_emplace(key_of(position), nodes_.size()).second) {
          nodes_.push_back({position, position.ending(false) ? -1 : 0});
        }
      }
    }
  }

  void link(Node& node) {
    for (const Step step : node.position.steps()) {
      const Morris next = after(node.position, step);
      if (next.next() != Action::remove) {
        node.quiet_sequels.push_back(numbers_.at(key_of(next)));
        continue;
      }
      for (const Step removal : next.steps()) {
        const Morris robbed = after(next, removal);
        node.best_mill = std::max(
            node.best_mill, robbed.ending(false) ? 1 : -nodes_[numbers_.at(key_of(robbed))].result);
      }
    }
  }

  bool settle(Node& node, int distance) const {
    if (node.result != 0) {
      return false;
    }
    int best = node.best_mill;
    for (const std::uint32_t number : node.quiet_sequels) {
      best = std::max(best, nodes_[number].distance < distance ? -nodes_[number].result : 0);
    }
    node.result = best;
    node.distance = best == 0 ? 0 : distance;
    return best != 0;
  }

  std::vector<Symmetry> symmetries_ = symmetries_of_drawing();
  std::vector<Node> nodes_;
  std::unordered_map<std::uint64_t, std::uint32_t> numbers_;
};

}  // namespace

int plain_command(std::span<const std::string_view> arguments) {
  const auto pieces =
      arguments.empty() ? std::nullopt : notation::number_within(arguments[0], 6, 8);
  if (!pieces) {
    fmt::print(stderr, "Usage: ludus-bench morris-plain PIECES [merils], with 6 to 8 pieces\n");
    return 2;
  }
  const auto variant =
      arguments.back() == "merils" ? Morris::Variant::merils : Morris::Variant::morris;
  PlainSolver plain;
  solve::Endgames known;
  std::ptrdiff_t all_wrong = 0;
  for (const solve::Endgame& endgame : solve::endgames_up_to(variant, *pieces)) {
    const auto fates = std::make_shared<std::vector<solve::Fate>>(endgame.positions());
    solve::solve_endgame(endgame, known, *fates, {});
    known.add(endgame, *fates, fates);
    const std::span nodes = plain.solve(endgame);
    const auto wrong = std::ranges::count_if(nodes, [&](const PlainSolver::Node& node) {
      const solve::Fate decided =
          node.result > 0 ? solve::win_in(node.distance) : solve::loss_in(node.distance);
      return known.fate_of(node.position) != (node.result == 0 ? solve::Fate::draw : decided);
    });
    fmt::print("{} against {}: {} positions, of which {} differ\n", endgame.material.mover,
               endgame.material.waiter, nodes.size(), wrong);
    all_wrong += wrong;
  }
  return all_wrong == 0 ? 0 : 1;
}

}  // namespace ludus::bench
