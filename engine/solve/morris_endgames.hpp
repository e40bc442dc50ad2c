#pragma once

// Solved endgames of Morris and Merils, and best play by them.

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/evaluation/values.hpp"
#include "engine/games/morris/morris.hpp"
#include "engine/solve/morris_layout.hpp"

namespace ludus::solve {

/// What a position is worth to the side to move, when no quiet move has been counted yet. A win's
/// or a loss's distance is in moves, up to the next mill or to a side that cannot move.
enum class Fate : std::uint8_t { draw = 0 };

constexpr Fate loss_in(int moves) {
  return static_cast<Fate>(2 * moves + 2);
}
constexpr Fate win_in(int moves) {
  return static_cast<Fate>(2 * moves + 3);
}
constexpr int distance_of(Fate fate) {
  return static_cast<int>(fate) / 2 - 1;
}
constexpr bool is_win(Fate fate) {
  return static_cast<int>(fate) % 2 == 1;
}

/// 1, 0 or -1, by the limit on quiet moves.
constexpr int result_of(Fate fate, int quiet_moves = 0) {
  if (fate == Fate::draw || quiet_moves + distance_of(fate) > Morris::max_quiet_moves) {
    return 0;
  }
  return is_win(fate) ? 1 : -1;
}

/// The positions with these pieces and either side to move. The stronger side comes first.
struct Endgame {
  Morris::Variant variant;
  Material material;

  /// One where the sides are equal, or else two. They are stored in this order.
  std::vector<Material> parts() const;
  std::size_t positions() const;
};

/// Those with at most so many pieces in all, each after those that it can lead to.
std::vector<Endgame> endgames_up_to(Morris::Variant variant, int pieces);

/// The endgames at hand.
class Endgames {
 public:
  struct Part {
    MorrisLayout layout;
    std::span<const Fate> fates;
    std::shared_ptr<const void> storage;  ///< Keeps the fates alive.
  };

  void add(const Endgame& endgame, std::span<const Fate> fates,
           const std::shared_ptr<const void>& storage);
  const Part* find(Morris::Variant variant, Material material) const;

  /// Nothing while pieces are in hand or a removal is due, or if its endgame is not here.
  std::optional<Fate> fate_of(const Morris& position) const;

  /// Nothing unless all that can follow is here. Wins come quickest first and losses slowest first.
  /// Draws come by how likely a fallible opponent is to go wrong within `foresight` turns.
  std::optional<Analysis> analyse(std::span<const Morris> line, int foresight,
                                  std::uint64_t seed) const;

 private:
  static constexpr std::size_t counts = most_morris_pieces + 1;
  static std::size_t slot(Morris::Variant variant, Material material);

  std::vector<std::shared_ptr<const Part>> parts_{2 * counts * counts};
};

}  // namespace ludus::solve
