#include <doctest/doctest.h>

#include "engine/catalog.hpp"
#include "engine/core/model.hpp"
#include "engine/search/analysis.hpp"
#include "engine/search/bot.hpp"
#include "engine/search/random.hpp"
#include "engine/solve/morris_solver.hpp"
#include "engine/solve/solved_table.hpp"

namespace ludus {
namespace {

constexpr solve::Endgame three_each{Morris::Variant::morris, {3, 3}};

const SolvedTables& flying_tables() {
  static const SolvedTables tables = [] {
    SolvedTables made;
    const auto fates = std::make_shared<std::vector<solve::Fate>>(three_each.positions());
    solve::solve_endgame(three_each, made.endgames(), *fates, {.threads = 2});
    made.endgames().add(three_each, *fates, fates);
    return made;
  }();
  return tables;
}

/// White is to move.
Game flying_game_with(solve::Fate fate, int quiet_moves = 0) {
  const std::vector<morris::Points> triples = solve::combinations(morris::point_count, 3);
  for (Random random(1);;) {
    const BySide<morris::Points> pieces{triples[random.below(triples.size())],
                                        triples[random.below(triples.size())]};
    const Morris position(Morris::Variant::morris, pieces, {0, 0}, Side::white);
    if ((pieces.white & pieces.black) == 0 &&
        flying_tables().endgames().fate_of(position) == fate) {
      Arrangement arrangement = make_game("morris", position).arrangement();
      arrangement.quiet_moves = quiet_moves;
      return *game_from("morris", arrangement);
    }
  }
}

Game played_perfectly(Game game) {
  while (!game.ending()) {
    game.play(choose_step(game, {.level = max_bot_level, .seed = 1, .tables = &flying_tables()}));
  }
  return game;
}

TEST_CASE("the check passes a solved endgame, and finds one wrong fate") {
  const solve::Endgames& sound = flying_tables().endgames();
  CHECK(solve::count_wrong_fates(three_each, sound, {}) == 0);
  const std::span<const solve::Fate> stored = sound.find(three_each.variant, {3, 3})->fates;
  std::vector<solve::Fate> fates(stored.begin(), stored.end());
  *std::ranges::find(fates, solve::win_in(25)) = solve::win_in(23);
  solve::Endgames spoilt;
  spoilt.add(three_each, fates, nullptr);
  CHECK(solve::count_wrong_fates(three_each, spoilt, {}) > 0);
}

TEST_CASE("a win is exact only if the limit on quiet moves leaves time for it") {
  const Game in_time = flying_game_with(solve::win_in(21), 79);
  CHECK(analyse(in_time, {}, &flying_tables()).value == 1);
  const Game won = played_perfectly(in_time);
  CHECK(won.ending() == Ending{Side::white, "captured"});
  CHECK(won.ply() == 22);

  const Game too_late = flying_game_with(solve::win_in(21), 80);
  const Analysis analysis = analyse(too_late, {}, &flying_tables());
  CHECK((analysis.exact && analysis.value == 0.5));
  CHECK_FALSE(played_perfectly(too_late).ending()->winner);
}

TEST_CASE("a search and the opening's proof both see into the endgames") {
  const Game goal = flying_game_with(solve::win_in(25));
  Arrangement arrangement = goal.arrangement();
  arrangement.black.places.pop_back();
  arrangement.black.hand = 1;
  arrangement.turn = Side::black;
  const Game placing = *game_from("morris", arrangement);
  const Analysis analysis = analyse(placing, {.nodes = 2000}, &flying_tables());
  CHECK(analysis.steps.size() == 19);
  const auto result =
      solve::solve_opening(line_of<Morris>(placing).back(), flying_tables().endgames(), {});
  CHECK(analysis.value == (result.value() + 1) / 2.0);
}

TEST_CASE("in a drawn position the top level leaves replies that lose") {
  const solve::Endgames& endgames = flying_tables().endgames();
  Game game = flying_game_with(solve::Fate::draw);
  game.play(choose_step(game, {.level = max_bot_level, .seed = 1, .tables = &flying_tables()}));
  const Analysis replies = endgames.analyse(line_of<Morris>(game), 0, 0).value();
  CHECK(replies.value == 0.5);
  CHECK(replies.steps.back().value == 1);
}

}  // namespace
}  // namespace ludus
