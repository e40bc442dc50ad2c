#include "engine/games/visit.hpp"
#include "tests/engine/support.hpp"

using namespace ludus;
using namespace ludus::testing;

namespace {

/// A board of five by five, with every piece placed.
Game latrunculi_game(const std::string& drawing, Side turn = Side::white) {
  const Game start = played("latrunculi:5x5:8");
  const SmallLatrunculi empty = line_of<SmallLatrunculi>(start).back();
  BySide<std::uint64_t> pieces;
  for (const Drawn& drawn : read_drawing(start, drawing)) {
    pieces[drawn.side] |= bit(*empty.find_place(drawn.place.id));
  }
  return make_game(start.rules(), empty.with_pieces(pieces, turn));
}

const std::string white_ahead = R"(
    . . . B B
    . . . . .
    . . . . .
    W . . . .
    W W . . . )";

}  // namespace

TEST_CASE("Latrunculi: a turn places two, an odd last turn one, and placing never captures") {
  const Game game = played("latrunculi:4x4:3", "a1 a3 b1 d4 c1 a2");
  std::string sides;
  for (const PlayedStep& step : game.history()) {
    sides += name_of(step.side)[0];
  }
  CHECK(sides == "wwbbwb");
  CHECK(game.turn() == Side::white);
  check_board(game, R"(
    . . . B
    W . . .
    B . . .
    W B W . )");
}

TEST_CASE("Latrunculi: a piece moves one square along a row or column") {
  const Game game = latrunculi_game(white_ahead);
  CHECK(legal(game) == "a2-a3 a2-b2 b1-b2 b1-c1");
  CHECK(refusal(game, "a2-b3") ==
        "b3 is not next to a2: a piece moves one square along a row or a column");
  CHECK(refusal(game, "a1-a2") == "a2 is taken by a white piece");
  CHECK(refusal(game, "f1").starts_with("\"f1\" is not a step: the squares run from a1 to e5"));
}

TEST_CASE("Latrunculi: one move takes every piece that it traps, and each capture moves again") {
  Game game = latrunculi_game(R"(
    B . W . B
    . . B . .
    W B . W .
    . . . . W
    . W B . . )");
  play(game, "d3-c3");
  CHECK(last_events(game) == "moved d3 c3; captured b3; captured c4; again (made a capture)");
  play(game, "e2-d2");
  CHECK(game.turn() == Side::black);
  play(game, "a5-a4 d2-d1");
  CHECK(game.turn() == Side::white);
  check_board(game, R"(
    . . W . B
    B . . . .
    W . W . .
    . . . . .
    . W . W . )");
}

TEST_CASE("Latrunculi: two in a row are safe, and so is a corner") {
  Game game = latrunculi_game(R"(
    W B B . W
    . . . . .
    . . . . B
    W . . . .
    B . W . . )");
  play(game, "e5-d5 e3-e2 c1-b1");
  CHECK(game.view().black.places.size() == 4);
}

TEST_CASE("Latrunculi: a trap does not reach round the edge of the board") {
  Game game = latrunculi_game(R"(
    B . . . B
    . . . . .
    W . . . .
    . . W . B
    . . . . . )");
  play(game, "c2-d2");
  CHECK(last_events(game) == "moved c2 d2");
}

TEST_CASE("Latrunculi: moving between two enemies is safe, until one steps away and back") {
  Game game = latrunculi_game(R"(
    B . . . B
    . . B . .
    . W . W .
    . . . . .
    W . . . . )",
                              Side::black);
  play(game, "c4-c3 a1-a2 a5-a4 b3-b2 a4-a5");
  CHECK(game.view().black.places.size() == 3);
  play(game, "b2-b3");
  CHECK(last_events(game) == "moved b2 b3; captured c3; again (made a capture)");
}

TEST_CASE("Latrunculi: a side with one piece loses") {
  Game game = latrunculi_game(R"(
    . . . . B
    . . . . .
    . W B . W
    . . . . .
    . . . . . )");
  play(game, "e3-d3");
  CHECK(result(game) == "white: captured");
  CHECK(last_events(game) == "moved e3 d3; captured c3");
}

TEST_CASE("Latrunculi: when a side cannot move, the one with more pieces wins") {
  Game game = latrunculi_game(R"(
    . . . . .
    W . . . .
    . . . . .
    B W . . .
    B B W . . )");
  play(game, "a4-a3");
  CHECK(result(game) == "draw: stalemate");

  game = latrunculi_game(R"(
    W . . . .
    B W . . .
    B W . . .
    B W . . .
    B . W . . )");
  play(game, "c1-b1");
  CHECK(result(game) == "white: stalemate");
}

TEST_CASE("Latrunculi: repetition is stalemate, and counts the position before a bonus move") {
  Game game = latrunculi_game(R"(
    . . . B B
    . . . . .
    . . . . .
    W . . . .
    W B . W . )");
  play(game, "d1-c1 a2-a3 e5-e4 a3-a2 e4-e5 a2-a3 e5-e4 a3-a2");
  CHECK(result(game) == "playing");
  play(game, "e4-e5");
  CHECK(result(game) == "white: stalemate");
}

TEST_CASE("Latrunculi: 60 moves without a capture are stalemate") {
  Game game = latrunculi_game(white_ahead);
  wander(game);
  CHECK(result(game) == "white: stalemate");
  CHECK(game.ply() == 60);
}

TEST_CASE("Latrunculi: on every size of board, a piece is trapped on each square but the corners") {
  for (int columns = 4; columns <= 12; ++columns) {
    for (int rows = 4; rows <= 12; ++rows) {
      const LargeLatrunculi empty(columns, rows, 2);
      int along_rows = 0;
      int along_columns = 0;
      const auto traps = [&](int square, int offset) {
        if (square < offset || square + offset >= columns * rows) {
          return 0;
        }
        const BySide<WideBits> pieces{only<WideBits>(square - offset), only<WideBits>(square)};
        return count_bits(empty.with_pieces(pieces, Side::white).captures(square + offset));
      };
      for (int square = 0; square < columns * rows; ++square) {
        along_rows += traps(square, 1);
        along_columns += traps(square, columns);
      }
      CHECK(along_rows == (columns - 2) * rows);
      CHECK(along_columns == columns * (rows - 2));
      const std::string size = std::to_string(columns) + "x" + std::to_string(rows);
      CHECK(played("latrunculi:" + size + ":2").legal().size() == columns * rows);
    }
  }
}
