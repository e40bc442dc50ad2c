#include "engine/games/visit.hpp"
#include "tests/engine/support.hpp"

using namespace ludus;
using namespace ludus::testing;

namespace {

Game morris_game(const std::string& rules, const std::string& drawing, BySide<int> hands = {},
                 Side turn = Side::white) {
  const Game start = played(rules);
  BySide<Morris::Points> pieces;
  for (const Drawn& drawn : read_drawing(start, drawing)) {
    pieces[drawn.side] |= bit(*Morris::find_place(drawn.place.id));
  }
  return make_game(rules, Morris(line_of<Morris>(start).back().variant(), pieces, hands, turn));
}

/// White can close the top line at g7. Black has a mill, and a loose piece on c4.
const std::string open_mill = R"(
    W-----W-----.
    | .---.---. |
    | | .-.-W | |
    .-.-B   .-.-W
    | | .-.-. | |
    | B---B---B |
    .-----.-----. )";

}  // namespace

TEST_CASE("Morris: a piece slides along a line to an empty neighbour") {
  const Game game = morris_game("morris", open_mill);
  CHECK(legal(game) == "a7-a4 d7-d6 d7-g7 e5-d5 e5-e4 g4-f4 g4-g1 g4-g7");
  CHECK(refusal(game, "a7-b6") ==
        "b6 is not next to a7 along a line, and only a side that is down to three pieces may fly");
  CHECK(refusal(game, "xc4") ==
        "a piece is removed only straight after closing a mill (three in a line)");
  CHECK(refusal(game, "d4").starts_with("\"d4\" is not a step: the points are where lines meet"));
}

TEST_CASE("Morris: a mill must remove a piece, and one outside a mill") {
  Game game = morris_game("morris", open_mill);
  play(game, "g4-g7");
  CHECK(last_events(game) == "moved g4 g7; again (closed a mill)");
  CHECK(legal(game) == "xc4");
  CHECK(refusal(game, "e5-e4") ==
        "white has closed a mill, and must remove a black piece, as in xc4");
  CHECK(refusal(game, "xd2") ==
        "the piece on d2 is in a mill, and is safe while black has a piece outside one");
  CHECK(refusal(game, "xe5") == "there is no black piece on e5");
  play(game, "xc4");
  CHECK(last_events(game) == "captured c4");
  CHECK(game.turn() == Side::black);
}

TEST_CASE("Merils: a mill may remove any piece, but none while placing") {
  Game game = morris_game("merils", open_mill);
  play(game, "g4-g7");
  CHECK(legal(game) == "xb2 xc4 xd2 xf2");

  game = morris_game("merils", open_mill, {1, 1});
  play(game, "g7");
  CHECK(game.turn() == Side::black);
  CHECK(refusal(game, "xa7") == "in Merils nothing is removed until all the pieces are placed");
}

TEST_CASE("Morris: a piece that slides along its own line closes no mill") {
  Game game = morris_game("morris", open_mill);
  play(game, "d7-g7");
  CHECK(game.turn() == Side::black);
}

TEST_CASE("Morris: when the last placement closes a mill, its maker removes, then moving begins") {
  Game game = morris_game("morris", R"(
    W-----W-----.
    | W---.---. |
    | | .-.-W | |
    .-.-B   .-.-W
    | | .-.-. | |
    | B---.---B |
    .-----.-----. )",
                          {0, 1}, Side::black);
  play(game, "d2");
  CHECK(legal(game) == "xa7 xb6 xd7 xe5 xg4");
  play(game, "xg4");
  CHECK(game.turn() == Side::white);
  CHECK(game.view().action == Action::move);
}

TEST_CASE("Morris: if every enemy is in a mill any may go, and two mills at once remove one") {
  Game game = morris_game("morris", R"(
    W-----W-----.
    | .---.---. |
    | | .-.-. | |
    .-.-.   .-.-W
    | | .-.-. | |
    | B---B---B |
    .-----.-----W )",
                          {2, 2});
  play(game, "g7");
  CHECK(legal(game) == "xb2 xd2 xf2");
  play(game, "xd2");
  CHECK(game.turn() == Side::black);
  CHECK_MESSAGE(result(game) == "playing", "pieces in hand count");
}

TEST_CASE("Morris and Merils: three pieces fly, and two lose") {
  for (const std::string rules : {"morris", "merils"}) {
    Game game = morris_game(rules, R"(
      W-----W-----B
      | .---B---. |
      | | .-.-. | |
      B-.-.   .-.-.
      | | .-.-. | |
      | .---.---. |
      .-----.-----W )");
    CHECK(game.legal().size() == 3 * 18);
    play(game, "g1-c3 g7-e3 c3-g7");
    CHECK(result(game) == "playing");
    play(game, "xa4");
    CHECK(result(game) == "white: captured");
  }
}

TEST_CASE("Morris and Merils: white loses at once with no move as placing ends") {
  for (const std::string rules : {"morris", "merils"}) {
    Game game = morris_game(rules, R"(
      W-----B-----W
      | .---.---. |
      | | .-.-. | |
      B-.-.   .-.-B
      | | .-.-. | |
      | .---.---. |
      W-----.-----W )",
                            {0, 1}, Side::black);
    play(game, "d1");
    CHECK(result(game) == "black: blocked");
  }
}

TEST_CASE("Morris: the third occurrence of a position draws") {
  Game game = morris_game("morris", open_mill);
  play(game, "e5-e4 c4-c5 e4-e5 c5-c4 a7-a4 c4-c3 a4-a7");
  CHECK(result(game) == "playing");
  play(game, "c3-c4");
  CHECK(result(game) == "draw: repetition");
}

TEST_CASE("Morris: 100 moves since the last removal draw") {
  Game game = morris_game("morris", open_mill);
  play(game, "e5-e4 c4-c5 g4-g7 xc5");
  wander(game);
  CHECK(result(game) == "draw: no-progress");
  CHECK(game.ply() == 4 + 100);
}

TEST_CASE("Morris: the board has 16 straight lines, each listed from end to end") {
  const Geometry board = played("morris").geometry();
  std::vector<std::string> lines;
  lines.reserve(board.lines.size());
  for (const std::vector<std::string>& line : board.lines) {
    lines.push_back(joined(line, ""));
  }
  CHECK(sorted(lines) ==
        "a1a4a7 a1d1g1 a4b4c4 a7d7g7 b2b4b6 b2d2f2 b6d6f6 c3c4c5 c3d3e3 c5d5e5 d1d2d3 d5d6d7 "
        "e3e4e5 e4f4g4 f2f4f6 g1g4g7");
}
