// Bots, analysis and the arena, in every game.

#include "engine/search/bot.hpp"

#include <set>

#include "engine/games/visit.hpp"
#include "engine/search/analysis.hpp"
#include "engine/search/arena.hpp"
#include "engine/search/run.hpp"
#include "tests/engine/support.hpp"

using namespace ludus;
using namespace ludus::testing;
using namespace std::chrono_literals;

namespace {

constexpr double small_scale = 0.002;

/// Positions from a random game of every rule set, and of the smallest and largest boards.
std::vector<Game> assorted_positions() {
  std::vector<std::string> ids =
      words("latrunculi:4x4:2 latrunculi:12x12:48 latrunculi-schaedler:12x12:48 ur:1");
  for (const GameInfo& info : catalog()) {
    ids.push_back(info.id);
  }
  std::vector<Game> positions;
  Random random(1);
  for (const std::string& rules : ids) {
    Game game = played(rules);
    while (!game.ending()) {
      game.play(random_step(game, random));
    }
    for (const std::size_t ply : {game.ply() - 1, game.ply() - 2, game.ply() / 2, std::size_t{1}}) {
      game.rewind(ply);
      positions.push_back(game);
    }
  }
  return positions;
}

bool is_legal(const Game& game, Step step) {
  return std::ranges::count(game.legal(), step) == 1;
}

Game morris_position(const std::string& white, const std::string& black) {
  const auto points = [](const std::string& names) {
    morris::Points all = 0;
    for (const std::string& name : words(names)) {
      all |= bit(Morris::find_place(name).value());
    }
    return all;
  };
  return make_game(
      "morris", Morris(Morris::Variant::morris, {points(white), points(black)}, {}, Side::white));
}

}  // namespace

TEST_CASE("a bot that is well ahead at Latrunculi takes the pieces") {
  constexpr int games = 20;
  int captured = 0;
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    Game game = *new_game("latrunculi");
    while (!game.ending()) {
      game.play(choose_step(game, {.level = game.turn() == Side::white ? 2 : 1, .seed = seed}));
    }
    captured += game.ending() == Ending{Side::white, "captured"} ? 1 : 0;
  }
  CHECK(captured > games / 2);
}

TEST_CASE("every level takes a legal step, and the same one for the same seed") {
  for (const Game& game : assorted_positions()) {
    for (int level = 0; level <= max_bot_level && !game.roll_due(); ++level) {
      CAPTURE(game.rules());
      CAPTURE(level);
      const BotOptions options{.level = level, .seed = 7, .budget_scale = small_scale};
      const Step step = choose_step(game, options);
      REQUIRE(is_legal(game, step));
      REQUIRE(choose_step(game, options) == step);
    }
  }
}

TEST_CASE("a bot that is stopped, or has no time, still takes a legal step") {
  const std::atomic<bool> stop = true;
  for (const Game& game : assorted_positions()) {
    if (!game.roll_due()) {
      CHECK(is_legal(game, choose_step(game, {.level = 5, .seed = 1, .stop = &stop})));
      CHECK(is_legal(game, choose_step(game, {.level = 5, .seed = 1, .time = 0ms})));
    }
  }
}

TEST_CASE("every level varies its openings with the seed") {
  for (const std::string& rules : words("rota morris latrunculi")) {
    for (int level = 1; level <= max_bot_level; ++level) {
      std::set<std::string> openings;
      for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Game game = played(rules);
        std::string opening;
        while (game.ply() < 3) {
          game.play(choose_step(game, {.level = level, .seed = seed, .budget_scale = 0.0005}));
          opening += game.write(game.history().back().step);
        }
        openings.insert(opening);
      }
      CHECK_MESSAGE(openings.size() > 2, rules, " level ", level);
    }
  }
}

TEST_CASE("analysis values each legal step once, best first, and repeats exactly") {
  for (const Game& game : assorted_positions()) {
    CAPTURE(game.rules());
    CAPTURE(game.ply());
    const Analysis analysis = analyse(game, {.nodes = 5000});
    std::vector<std::string> steps;
    double ceiling = 1;
    for (const ValuedStep& valued : analysis.steps) {
      steps.push_back(game.write(valued.step));
      const double value = search::for_white(game.turn(), valued.value);
      REQUIRE(value >= 0);
      REQUIRE(value <= ceiling);
      ceiling = value;
    }
    CHECK(sorted(steps) == legal(game));
    const Analysis again = analyse(game, {.nodes = 5000});
    CHECK(again.nodes == analysis.nodes);
    CHECK(again.value == analysis.value);
  }
}

TEST_CASE("a search keeps to its nodes") {
  for (const std::string& rules : words("morris latrunculi ur")) {
    const Analysis analysis = analyse(played(rules), {.nodes = 20'000});
    CHECK(analysis.nodes >= 20'000);
    CHECK(analysis.nodes < 20'500);
    CHECK_FALSE(analysis.exact);
  }
}

TEST_CASE("morris: analysis proves a flying fork, and level 5 plays it out") {
  // Taking a7 threatens both g7 and a1, and black can block only one.
  Game game = morris_position("d7 a4 e3", "b6 f2 d5");
  const Analysis analysis = analyse(game, {.nodes = 50'000});
  CHECK(game.write(analysis.steps.front().step) == "e3-a7");
  CHECK(analysis.value == 1);
  CHECK(analysis.exact);
  while (!game.ending()) {
    game.play(choose_step(game, {.level = 5, .seed = 1, .budget_scale = small_scale}));
  }
  CHECK(result(game) == "white: captured");
  CHECK(game.ply() == 4);
}

TEST_CASE("morris: a third occurrence is taken by the side behind, and shunned by the other") {
  const std::string many = "a7 g7 d6 b4 f4 d2 c5";
  const std::string few = "a1 e3 f2 b6";
  const auto best = [](const Game& game) {
    return game.write(analyse(game, {.nodes = 20'000}).steps.front().step);
  };
  Game behind = morris_position(few, many);
  play(behind, "a1-d1 c5-d5 d1-a1 d5-c5 a1-d1 c5-d5 d1-a1");
  CHECK(best(behind) != "d5-c5");

  Game ahead = morris_position(many, few);
  play(ahead, "c5-d5 a1-d1 d5-c5 d1-a1 c5-d5 a1-d1 d5-c5");
  CHECK(best(ahead) == "d1-a1");
  CHECK(analyse(ahead, {.nodes = 20'000}).value == 0.5);
}

TEST_CASE("ur: a roll's value is the weighted mean of its outcomes") {
  const Game game = played("ur", "r4 0-4");
  const Analysis analysis = analyse(game, {.nodes = 5000});
  constexpr std::array weights{1, 4, 6, 4, 1};
  double total = 0;
  for (const ValuedStep& roll : analysis.steps) {
    total += weights.at(game.write(roll.step)[1] - '0') * roll.value;
  }
  CHECK(analysis.value == doctest::Approx(total / 16));
}

TEST_CASE("an arena repeats, and pairs its games so that equal players score a half") {
  const Player first_step = [](const Game& game, std::uint64_t) { return game.legal().front(); };
  const ArenaScore level = play_series(played("ur:2"), first_step, first_step, {.pairs = 20});
  CHECK(level.wins == 20);
  CHECK(level.losses == 20);
  CHECK(level.low < 0.5);
  CHECK(level.high > 0.5);

  const ArenaOptions options{.first_level = 2, .second_level = 0, .series = {.pairs = 10}};
  const ArenaScore score = run_arena(played("morris"), options);
  CHECK(score.games() == 20);
  CHECK(score.low > 0.5);
  CHECK(run_arena(played("morris"), options).low == score.low);
}

TEST_CASE("in an arena the dice do not depend on the players' seeds or their use") {
  std::vector<std::string> rolls;
  for (const int level : {0, 1}) {
    std::string seen;
    const Player player = [&](const Game& game, std::uint64_t seed) {
      seen += game.ply() == 1 ? game.write(game.history().front().step) : "";
      return choose_step(game, {.level = level, .seed = seed});
    };
    play_series(played("ur:2"), player, player, {.pairs = 10});
    rolls.push_back(seen);
  }
  CHECK(rolls[0].size() > 20);
  CHECK(rolls[0] == rolls[1]);
}
