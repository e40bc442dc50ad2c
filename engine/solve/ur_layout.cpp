#include "engine/solve/ur_layout.hpp"

#include <algorithm>

namespace ludus::solve {

UrLayout::UrLayout(const Ur& start) : start_(start) {
  assign_codes();
  rank_boards();
  std::size_t next = 0;
  for (int ahead = start.pieces_each() - 1; ahead >= 0; --ahead) {
    for (int behind = ahead; behind >= 0; --behind) {
      const std::size_t first = next;
      place_blocks(ahead, behind, next);
      if (behind != ahead) {
        place_blocks(behind, ahead, next);
      }
      layers_.push_back({ahead, behind, first, next - first});
    }
  }
}

/// A shared square is a digit in base 3, and a pair of private ones a digit in base 4.
void UrLayout::assign_codes() {
  const std::size_t sets = std::size_t{1} << (start_.goal() - first_square);
  code_parts_ = {std::vector<std::uint32_t>(sets), std::vector<std::uint32_t>(sets)};
  std::uint32_t weight = 1;
  for (int square = first_square; square < start_.goal(); ++square) {
    const Ur::Squares shared = start_.seen_by_opponent(bit(square));
    const Ur::Squares theirs = shared != 0 ? shared : bit(square);
    for (std::size_t set = 0; set < sets; ++set) {
      code_parts_.white[set] += has_bit(set << first_square, square) ? weight : 0;
      code_parts_.black[set] += ((set << first_square) & theirs) != 0 ? 2 * weight : 0;
    }
    weight *= shared != 0 ? 3 : 4;
  }
  ranks_.resize(weight);
}

void UrLayout::rank_boards() {
  const Ur::Squares path = bit(start_.goal()) - bit(first_square);
  for (Ur::Squares mine = 0; mine <= path; mine += bit(first_square)) {
    const Ur::Squares open = path & ~start_.seen_by_opponent(mine);
    Ur::Squares theirs = 0;
    do {
      if (std::max(count_bits(mine), count_bits(theirs)) <= start_.pieces_each()) {
        auto& alike = boards_[count_bits(mine)][count_bits(theirs)];
        ranks_[code_of({mine, theirs})] = static_cast<std::uint32_t>(alike.size());
        alike.push_back({mine, theirs});
      }
      theirs = (theirs - open) & open;  // The next subset.
    } while (theirs != 0);
  }
}

void UrLayout::place_blocks(int my_home, int their_home, std::size_t& next) {
  for (int mine = 0; mine + my_home <= start_.pieces_each(); ++mine) {
    for (int theirs = 0; theirs + their_home <= start_.pieces_each(); ++theirs) {
      firsts_[my_home][their_home][mine][theirs] = next;
      next += boards_[mine][theirs].size() * rows_for(my_home, mine) * rows_for(their_home, theirs);
    }
  }
}

int UrLayout::rows_for(int home, int beyond_start) const {
  constexpr std::array with_at_most{1, 5, 11, 15, 16};
  return with_at_most[std::min(start_.pieces_each() - home - beyond_start, start_squares)];
}

std::uint32_t UrLayout::code_of(BySide<Ur::Squares> board) const {
  return code_parts_.white[board.white >> first_square] +
         code_parts_.black[board.black >> first_square];
}

std::vector<Ur> UrLayout::corners(const Layer& layer) const {
  std::vector<Ur> found;
  const auto add = [&](BySide<int> home) {
    for (int mine = 0; mine + home.white <= start_.pieces_each(); ++mine) {
      for (int theirs = 0; theirs + home.black <= start_.pieces_each(); ++theirs) {
        for (const BySide<Ur::Squares>& board : boards_[mine][theirs]) {
          found.emplace_back(start_.variant(), start_.pieces_each(), board, home, Side::white);
        }
      }
    }
  };
  add({layer.ahead, layer.behind});
  if (layer.ahead != layer.behind) {
    add({layer.behind, layer.ahead});
  }
  return found;
}

UrLayout::Block UrLayout::block_of(const Ur& position) const {
  const Side me = position.turn();
  const Side them = opponent(me);
  const BySide<Ur::Squares> board{position.pieces(me) & ~start_area,
                                  position.pieces(them) & ~start_area};
  const int mine = count_bits(board.white);
  const int theirs = count_bits(board.black);
  const int rows = rows_for(position.home(me), mine);
  const int columns = rows_for(position.home(them), theirs);
  const std::size_t first = firsts_[position.home(me)][position.home(them)][mine][theirs];
  return {first + std::size_t{ranks_[code_of(board)]} * rows * columns, rows, columns};
}

int UrLayout::row_of(Ur::Squares pieces) {
  static constexpr auto rows = [] {
    std::array<std::uint8_t, fillings> inverse{};
    for (std::uint8_t row = 0; row < fillings; ++row) {
      inverse[filling_of_row[row]] = row;
    }
    return inverse;
  }();
  return rows[(pieces & start_area) >> 1];
}

std::size_t UrLayout::number_of(const Ur& position) const {
  const Block block = block_of(position);
  const int row = row_of(position.pieces(position.turn()));
  const int column = row_of(position.pieces(opponent(position.turn())));
  return block.first + static_cast<std::size_t>(row * block.columns + column);
}

}  // namespace ludus::solve
