#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/games/ur/ur.hpp"

namespace ludus::solve {

/// Numbers every Ur position before a roll, as the side to move sees it, with no gaps.
///
/// Positions that differ only on squares 1 to 4 form a block. Its rows are the ways to fill the
/// mover's four squares, and its columns the opponent's. No move changes the opponent's four, so a
/// move takes a whole row to a whole row.
///
/// Blocks with the same two counts of pieces home, either way round, form a layer. Play leaves a
/// layer only for one that is numbered earlier.
class UrLayout {
 public:
  static constexpr int start_squares = 4;
  static constexpr int fillings = 1 << start_squares;
  static constexpr Ur::Squares start_area = (fillings - 1) << 1;

  /// Fewest pieces first, so that those open to a side come before those that are not.
  static constexpr std::array<std::uint8_t, fillings> filling_of_row{0, 1,  2,  4, 8,  3,  5,  6,
                                                                     9, 10, 12, 7, 11, 13, 14, 15};

  struct Block {
    std::size_t first;  ///< The number of its first position. The rest follow row by row.
    int rows;
    int columns;
  };

  struct Layer {
    int ahead;  ///< Pieces home.
    int behind;
    std::size_t first;
    std::size_t size;
  };

  explicit UrLayout(const Ur& start);

  const std::vector<Layer>& layers() const { return layers_; }
  /// One position of each block of a layer: that with white to move and squares 1 to 4 empty.
  std::vector<Ur> corners(const Layer& layer) const;

  /// The game must not have ended.
  Block block_of(const Ur& position) const;
  std::size_t number_of(const Ur& position) const;
  static int row_of(Ur::Squares pieces);

 private:
  static constexpr int first_square = start_squares + 1;
  static constexpr int counts = Ur::max_pieces + 1;
  template <class T>
  using ByCounts = std::array<std::array<T, counts>, counts>;

  void assign_codes();
  void rank_boards();
  void place_blocks(int my_home, int their_home, std::size_t& next);
  int rows_for(int home, int beyond_start) const;
  std::uint32_t code_of(BySide<Ur::Squares> board) const;

  Ur start_;
  /// A board is the pieces beyond square 4, with the mover's as white's. Its code is the sum of a
  /// part for each side, and its rank counts the earlier boards with as many pieces a side.
  BySide<std::vector<std::uint32_t>> code_parts_;
  std::vector<std::uint32_t> ranks_;
  ByCounts<std::vector<BySide<Ur::Squares>>> boards_;
  ByCounts<ByCounts<std::size_t>> firsts_{};  ///< By pieces home, then by pieces on the board.
  std::vector<Layer> layers_;
};

}  // namespace ludus::solve
