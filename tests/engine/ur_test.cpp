#include "engine/games/visit.hpp"
#include "tests/engine/support.hpp"

using namespace ludus;
using namespace ludus::testing;

namespace {

/// White is to roll. Pieces that are neither drawn nor `home` are waiting.
Game ur_game(const std::string& rules, const std::string& drawing, BySide<int> home = {}) {
  const Game start = played(rules);
  BySide<Ur::Squares> pieces;
  for (const Drawn& drawn : read_drawing(start, drawing)) {
    pieces[drawn.side] |= bit(std::stoi(*drawn.place.names[drawn.side]));
  }
  const Ur::Variant variant = line_of<Ur>(start).back().variant();
  return make_game(rules, Ur(variant, Ur::max_pieces, pieces, home, Side::white));
}

/// White is on 3, 5 and 6. Black is on its own 2, on 7 and on the middle rosette.
const std::string crowded = R"(
    * W . .     * .
    W W B B . . . .
    * . B .     * . )";

}  // namespace

TEST_CASE("Ur: the roll comes first, and a piece moves by exactly that much") {
  Game game = ur_game("ur", crowded);
  CHECK(refusal(game, "0-2") == "white must roll before moving");
  play(game, "r4");
  CHECK(legal(game) == "0-4 3-7 5-9 6-10");
  CHECK(refusal(game, "6-9") == "the roll is 4, so a piece must move exactly four squares");
  CHECK(refusal(game, "7-11") == "there is no white piece on square 7");
}

TEST_CASE("Ur: no square holds two, and a rosette is safe") {
  Game game = ur_game("ur", crowded);
  play(game, "r2");
  CHECK(legal(game) == "0-2 5-7");
  CHECK(refusal(game, "3-5") == "square 5 already holds a white piece");
  CHECK(refusal(game, "6-8") == "square 8 is a rosette, where the black piece is safe");
  play(game, "0-2");
  CHECK_MESSAGE(last_events(game) == "placed w2", "black's 2 is another square");
}

TEST_CASE("Ur: landing on an enemy sends it back to wait") {
  Game game = ur_game("ur", crowded);
  play(game, "r2 5-7");
  CHECK(last_events(game) == "moved 5 7; hit 7");
  CHECK(game.view().black.hand == 5);
  check_board(game, R"(
    * W . .     * .
    . W W B . . . .
    * . B .     * . )");
}

TEST_CASE("Ur: a rosette earns another roll") {
  Game game = ur_game("ur", crowded);
  play(game, "r1 3-4");
  CHECK(last_events(game) == "moved w3 w4; again (landed on a rosette)");
  CHECK((game.turn() == Side::white && game.roll_due()));
}

TEST_CASE("Ur: a roll that cannot be played passes the turn, and says why") {
  Game game = ur_game("ur", crowded, {4, 0});
  play(game, "r0");
  CHECK(last_events(game) == "rolled 0; passed 0 (a roll of 0 moves nothing)");
  CHECK(game.turn() == Side::black);

  game = ur_game("ur", R"(
    * . . .     * .
    . W . B . . . .
    * . . .     * . )",
                 {6, 0});
  play(game, "r2");
  CHECK(last_events(game) == "rolled 2; passed 2 (no piece can land two squares ahead)");
}

TEST_CASE("Ur: bearing off needs the exact roll, and the last piece home wins") {
  Game game = ur_game("ur", R"(
    * . . .     W W
    . . . * . . . .
    * . . .     B . )",
                      {5, 0});
  play(game, "r3");
  CHECK(last_events(game) == "rolled 3; passed 3 (bearing off needs the exact roll)");
  play(game, "r0 r2");
  CHECK(refusal(game, "14-off") == "bearing off from square 14 needs exactly 1, and the roll is 2");
  CHECK(refusal(game, "0-2") == "white has no piece waiting to enter");
  play(game, "13-off r0 r1 14-off");
  CHECK(result(game) == "white: home");
}

TEST_CASE("Masters's Ur: there is no roll of 0, and a piece on a rosette can be hit") {
  Game game = ur_game("ur-masters", crowded);
  CHECK(legal(game) == "r1 r2 r3 r4");
  play(game, "r2 6-8");
  CHECK(last_events(game) == "moved 6 8; hit 8; again (landed on a rosette)");
}

TEST_CASE("Masters's Ur: the sides run the loop in opposite directions, and leave at 17") {
  Game game = ur_game("ur-masters", R"(
    * . . .     * B
    . . . * . . W .
    * . . .     B . )");
  play(game, "r1 11-12");
  CHECK(last_events(game) == "moved 11 12; hit 12; again (landed on a rosette)");
  play(game, "r1 12-13 r2 13-15");
  CHECK_MESSAGE(last_events(game) == "moved 15 13; hit 13", "places bear white's numbers");
  play(game, "r1 0-1 r2 15-off");
  CHECK(game.view().black.off == 1);
}

TEST_CASE("Ur: both boards have twenty squares and five rosettes") {
  const auto rosettes = [](const Geometry& board) {
    std::vector<std::string> ids;
    for (const Place& place : board.places) {
      if (place.mark == "rosette") {
        ids.push_back(place.id);
      }
    }
    return sorted(ids);
  };
  const Geometry simple = played("ur").geometry();
  CHECK(simple.places.size() == 20);
  CHECK(rosettes(simple) == "8 b14 b4 w14 w4");
  CHECK(joined(simple.tracks->black) == "b1 b2 b3 b4 5 6 7 8 9 10 11 12 b13 b14");
  const Geometry masters = played("ur-masters").geometry();
  CHECK(masters.places.size() == 20);
  CHECK(rosettes(masters) == "12 16 8 b4 w4");
  CHECK(joined(masters.tracks->black) == "b1 b2 b3 b4 5 6 7 8 9 10 11 16 15 14 13 12");
}
