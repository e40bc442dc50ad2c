// Whether a bot that is ahead at Latrunculi takes the pieces, and what that costs it.

#include <fmt/format.h>

#include "engine/catalog.hpp"
#include "engine/search/bot.hpp"
#include "engine/search/run.hpp"
#include "tests/bench/bench.hpp"

namespace ludus::bench {
namespace {

struct Contender {
  int level;
  bool presses;
};

/// Gives the score, and how many games the first won by capture.
std::pair<ArenaScore, int> contend(Contender first, Contender second, int pairs) {
  constexpr double budget_scale = 0.01;
  int captured = 0;
  const auto referee = [&](Game game, Side side, Luck luck) {
    while (!game.ending()) {
      const Contender& mover = game.turn() == side ? first : second;
      search::Plan plan = plan_of(
          game,
          {.level = mover.level, .seed = luck.seeds[game.turn()], .budget_scale = budget_scale});
      plan.presses = mover.presses;
      game.play(search::run(game, plan).steps.front().step);
    }
    captured += game.ending() == Ending{side, "captured"} ? 1 : 0;
    return game.ending();
  };
  const Stopwatch stopwatch;
  const ArenaScore score = play_pairs(*new_game("latrunculi"), referee, {.pairs = pairs});
  print_score(fmt::format("{} against {}", first.level, second.level), score, stopwatch);
  fmt::print("    {}: {} won by capture\n", first.presses ? "pressing" : "waiting", captured);
  return {score, captured};
}

}  // namespace

bool latrunculi_pressing() {
  contend({5, false}, {2, true}, 25);
  const auto [easy, captured] = contend({5, true}, {2, true}, 25);
  const ArenaScore even = contend({5, true}, {5, false}, 60).first;
  return 2 * captured > easy.games() && even.high >= 0.5;
}

}  // namespace ludus::bench
