#include "engine/search/review.hpp"

#include <cmath>

#include "engine/search/arena.hpp"
#include "engine/search/bot.hpp"
#include "tests/engine/solved.hpp"

using namespace ludus;
using namespace ludus::testing;

namespace {

Review review_of(const Game& game, const SolvedTables* tables = nullptr) {
  Reviewer reviewer(game, {.nodes = 500'000, .tables = tables});
  while (!reviewer.finished()) {
    reviewer.advance();
  }
  REQUIRE(reviewer.review().steps.size() == game.ply());
  return reviewer.review();
}

/// Each blunder's number, with the better step: "4: 5 exact".
std::string blunders_in(const Game& game, const SolvedTables* tables = nullptr) {
  std::vector<std::string> found;
  int number = 0;
  for (const ReviewedStep& step : review_of(game, tables).steps) {
    ++number;
    if (step.fault && step.fault->severity == Severity::blunder) {
      const ValuedStep& better = step.fault->better;
      found.push_back(std::to_string(number) + ": " + game.write(better.step) +
                      (better.exact ? " exact" : ""));
    }
  }
  return joined(found, ", ");
}

}  // namespace

TEST_CASE("a review finds a blunder in Rota, exactly") {
  const Game game = played("rota", "c 2 1 3 5");
  CHECK(blunders_in(game) == "4: 5 exact");
  const Review review = review_of(game);
  CHECK(review.value == 0.5);
  CHECK(review.steps[3].loss == 0.5);
  CHECK(review.steps[3].value == 1);
  CHECK(review.totals.black.blunders == 1);
  CHECK(review.totals.white.loss == 0);
  CHECK_FALSE(review.totals.white.luck);
}

TEST_CASE("a review finds a blunder in Morris") {
  // White threatens g4, and black looks away.
  const Game game = played("morris", "d6 d2 f4 b4 e4 a1 g4 xd2");
  CHECK(blunders_in(game) == "6: g4");
  CHECK_FALSE(review_of(game).steps.back().exact);
}

TEST_CASE("a review finds a blunder in Ur, with a table or without") {
  // Perfect play, up to the first chance to throw away 15 points.
  const SolvedTables tables = tables_with("ur:2");
  Game game = played("ur:2");
  std::string planted;
  for (Random random(1); planted.empty();) {
    REQUIRE_FALSE(game.ending());
    const std::vector<ValuedStep> steps = analyse(game, {}, &tables).steps;
    if (game.roll_due()) {
      game.play(random_step(game, random));
    } else if (std::abs(steps.front().value - steps.back().value) < 0.15) {
      game.play(steps.front().step);
    } else {
      game.play(steps.back().step);
      planted = std::to_string(game.ply()) + ": " + game.write(steps.front().step);
    }
  }
  CHECK(blunders_in(game) == planted);
  CHECK(blunders_in(game, &tables) == planted + " exact");
}

TEST_CASE("with a table, luck and skill add up to the result") {
  const SolvedTables tables = tables_with("ur:2");
  Game game = played("ur:2");
  for (Random random(3); !game.ending();) {
    const int level = game.turn() == Side::white && !game.roll_due() ? 5 : 0;
    game.play(level == 0 ? random_step(game, random)
                         : choose_step(game, {.level = level, .seed = 1, .tables = &tables}));
  }
  const Review review = review_of(game, &tables);
  const auto& [white, black] = review.totals;
  CHECK(white.loss == 0);
  CHECK(black.loss > 0);
  const double swing = *white.luck - *black.luck - white.loss + black.loss;
  CHECK(std::abs(review.value + swing - score_of(*game.ending(), Side::white)) < 0.001);
  CHECK(std::ranges::all_of(review.steps, &ReviewedStep::exact));
}

TEST_CASE("any game can be reviewed, with no steps or to its end") {
  for (const std::string& rules : words("rota merils latrunculi:5x4:4 scripta ur-masters:2")) {
    CAPTURE(rules);
    Game game = played(rules);
    CHECK(std::abs(review_of(game).value - 0.5) < 0.5);
    for (Random random(1); !game.ending() && (rules != "scripta" || game.ply() < 12);) {
      game.play(random_step(game, random));
    }
    const Review review = review_of(game);
    CHECK(review.totals.white.choices > 0);
    CHECK(review.totals.white.luck.has_value() == game.dice().has_value());
    CHECK(review.steps.back().exact == game.ending().has_value());
  }
}
