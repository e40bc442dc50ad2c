// What level 5 throws away at Morris without tables, and what it gains by them.

#include <fmt/format.h>

#include "engine/catalog.hpp"
#include "engine/core/model.hpp"
#include "engine/core/notation.hpp"
#include "engine/search/bot.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/tune/table.hpp"

namespace ludus::bench {
namespace {

/// Fitting draws its games from seed 0.
constexpr std::uint64_t slips_seed = 2600;

struct Slips {
  int chances = 0;
  int taken = 0;
};

/// Over a tenth of the positions of careless games in which some step would slip.
void count_slips(const Game& start, const SolvedTables& tables, int positions,
                 double budget_scale) {
  Slips wins;
  Slips draws;
  Random random(slips_seed);
  const auto try_out = [&](const Game& game, const Analysis& truth) {
    if (truth.steps.back().value == truth.value || random.below(10) != 0) {
      return;
    }
    const Step step =
        choose_step(game, {.level = max_bot_level, .seed = 1, .budget_scale = budget_scale});
    Slips& slips = truth.value == 0.5 ? draws : wins;
    ++slips.chances;
    slips.taken +=
        std::ranges::find(truth.steps, step, &ValuedStep::step)->value != truth.value ? 1 : 0;
  };
  while (wins.chances + draws.chances < positions) {
    tune::play_carelessly(start, tables.endgames(), random, try_out);
  }
  fmt::print("  threw away {} of {} wins, and {} of {} draws\n", wins.taken, wins.chances,
             draws.taken, draws.chances);
}

/// Level 2 places the pieces of both sides. Then perfect play meets level 3.
void compare_traps(const Game& start, const SolvedTables& tables) {
  for (const int foresight : {0, 2}) {
    const auto player = [&](bool perfect) -> Player {
      return [&tables, perfect, foresight](const Game& game, std::uint64_t seed) {
        const auto truth = tables.endgames().analyse(line_of<Morris>(game), perfect ? foresight : 0,
                                                     seed + game.ply());
        return truth && perfect ? truth->steps.front().step
                                : choose_step(game, {.level = truth ? 3 : 2, .seed = seed});
      };
    };
    const Stopwatch stopwatch;
    print_score(foresight == 0 ? "any best step" : "setting traps",
                play_series(start, player(true), player(false), {.pairs = 100}), stopwatch);
  }
}

}  // namespace

int slips_command(std::span<const std::string_view> arguments) {
  const bool is_whole = arguments.size() == 4;
  const auto positions = is_whole ? notation::number(arguments[2]) : std::nullopt;
  const auto percent = is_whole ? notation::number_within(arguments[3], 1, 100) : std::nullopt;
  const Expected<SolvedTables> tables =
      positions && percent
          ? tune::open_endgames(arguments[0], arguments[1])
          : Failure{"it takes RULES FOLDER POSITIONS PERCENT, the last of level 5's budget"};
  if (!tables) {
    fmt::print(stderr, "ludus-bench morris-slips: {}\n", tables.error().message);
    return 2;
  }
  count_slips(*new_game(arguments[0]), *tables, *positions, *percent / 100.0);
  compare_traps(*new_game(arguments[0]), *tables);
  return 0;
}

}  // namespace ludus::bench
