#include "tests/engine/support.hpp"

using namespace ludus;
using namespace ludus::testing;

TEST_CASE("Rota: pieces are all placed before any moves") {
  const Game game = played("rota", "c 1");
  CHECK(legal(game) == "2 3 4 5 6 7 8");
  CHECK(refusal(game, "1") == "1 is taken by a black piece");
  CHECK(refusal(game, "c-3") == "white must place two more pieces before moving any");
  CHECK(last_events(game) == "placed 1");
}

TEST_CASE("Rota: a piece moves to an empty neighbour, and three on the rim are no line") {
  Game game = played("rota", "8 4 1 c 2 6");
  check_board(game, R"(
        W
     W     W
    .   B   .
     B     B
        .     )");
  CHECK(result(game) == "playing");
  CHECK(legal(game) == "2-3 8-7");
  CHECK(refusal(game, "1-3") ==
        "3 is not next to 1: a piece moves one place along the rim or a spoke");
  CHECK(refusal(game, "1-c") == "c is taken by a black piece");
  CHECK(refusal(game, "4-5") == "there is no white piece on 4");
  CHECK(refusal(game, "5") == "white has no pieces left to place, and must move one, as in 2-3");
  play(game, "2-3");
  CHECK(legal(game) == "4-5 6-5 6-7 c-2 c-5 c-7");
}

TEST_CASE("Rota: a line through the centre wins, during placing too") {
  const Game game = played("rota", "4 1 8 2 c");
  check_board(game, R"(
        B
     W     B
    .   W   .
     .     W
        .     )");
  CHECK(result(game) == "white: line");
}

TEST_CASE("Rota: the third occurrence draws, counting the position after the last placement") {
  Game game = played("rota", "8 4 1 c 2 6 2-3 6-7 3-2 7-6 8-7 4-5 7-8");
  CHECK(result(game) == "playing");
  play(game, "5-4");
  CHECK(result(game) == "draw: repetition");
}
