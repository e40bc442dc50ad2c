#include "tests/engine/support.hpp"

using namespace ludus;
using namespace ludus::testing;

namespace {

/// Who did something at which ply: "w1 b2".
std::string recent_plies(const Game& game) {
  std::vector<std::string> plies;
  for (const Event& event : game.recent()) {
    plies.push_back(name_of(event.side)[0] + std::to_string(event.ply));
  }
  return joined(plies);
}

}  // namespace

TEST_CASE("a copy is independent of its original") {
  const Game original = played("rota", "c");
  Game copy = played("ur");
  copy = original;
  play(copy, "1");
  CHECK(copy.ply() == 2);
  CHECK(original.ply() == 1);
  CHECK(refusal(original, "1") == "legal");
}

TEST_CASE("recent covers the last two turns") {
  CHECK(recent_plies(played("rota")).empty());
  CHECK(recent_plies(played("rota", "c 1 2")) == "b2 w3");
  CHECK(recent_plies(played("ur", "r4 0-4 r1 0-1 r0")) == "w1 w2 w2 w3 w4 b5 b5");
  CHECK(recent_plies(played("ur", "r4 0-4 r1 0-1 r0 r2")) == "b5 b5 w6");
}

TEST_CASE("recent keeps only the newest 32 events of a very long turn") {
  Game game = played("ur-masters");
  for (int piece = 0; piece < 2; ++piece) {
    play(game, "r4 0-4 r4 4-8 r4 8-12");
    play(game, piece == 0 ? "r4 12-16" : "r4 0-4 r4 4-8 r4 0-4 r1 16-off");
  }
  CHECK(game.recent().size() == 32);
  CHECK(last_events(game) == "borne_off 16");
}

TEST_CASE("a finished game offers nothing") {
  const Game game = played("ur:1", "r4 0-4 r4 4-8 r4 8-12 r0 r3 12-off");
  CHECK(result(game) == "white: home");
  CHECK((!game.roll_due() && game.legal().empty()));
  CHECK(refusal(game, "r1") == "the game is over");
  CHECK(game.perft(0) == 1);
  CHECK(game.perft(1) == 0);
}

TEST_CASE("input quoted in a refusal is short, printable and well-formed") {
  const Game game = played("rota");
  CHECK(refusal(game, "9") ==
        "\"9\" is not a step: the places are 1 to 8 and c, and a step now looks like 1");
  CHECK(refusal(game, "\x1b[2J\n\x7f").starts_with("\"?[2J??\" is not"));
  CHECK(refusal(game, "\u202ec\xff").starts_with("\"?c?\" is not"));
  CHECK(refusal(game, std::string("c\0", 2)).starts_with("\"c?\" is not"));
  CHECK(refusal(game, std::string(23, 'a') + "\u20ac" + std::string(5000, 'a'))
            .starts_with("\"" + std::string(23, 'a') + "?...\" is not"));
}

TEST_CASE("only exact notation is read") {
  const Game game = played("ur", "r3");
  for (const char* text : {"", "-", "0-", "-3", "00-3", "0-03", "0 - 3", "0-3-", "0-259", "R3"}) {
    CHECK_MESSAGE(refusal(game, text).find("is not a step") != std::string::npos, text);
  }
  CHECK(refusal(played("scripta"), "r631") ==
        "a roll is written with its dice in ascending order: r136");
}

TEST_CASE("typed steps are tidied") {
  CHECK(tidy_step(" D7 \u2013 g7") == "d7-g7");
  CHECK(tidy_step("d7 g7\r\n") == "d7-g7");
  CHECK(tidy_step("d7 -> g7") == "d7-g7");
  CHECK(tidy_step("X\u00a0a1") == "xa1");
  CHECK(tidy_step("d 7") == "d7");
  CHECK(tidy_step("R 3 5 6") == "r356");
  CHECK(tidy_step("28\tOFF") == "28-off");
  CHECK(tidy_step("  ").empty());
}
