#include "tests/bench/tune/table.hpp"

#include "engine/catalog.hpp"
#include "engine/core/model.hpp"
#include "engine/disk/endgame_file.hpp"
#include "engine/games/morris/judge.hpp"
#include "engine/search/arena.hpp"
#include "engine/search/bot.hpp"
#include "engine/search/run.hpp"

namespace ludus::tune {

std::vector<Sample> sample_table(const SolvedTable& table, std::size_t count, Random& random) {
  constexpr double most_careless = 0.5;
  std::vector<Sample> samples;
  while (samples.size() < count) {
    const BySide<double> carelessness{most_careless * random.fraction() * random.fraction(),
                                      most_careless * random.fraction() * random.fraction()};
    for (Game game = *new_game(table.layout.rules()); !game.ending();) {
      if (game.roll_due()) {
        game.play(random_step(game, random));
        continue;
      }
      const Analysis analysis = table.analyse(game);
      for (const ValuedStep& valued : analysis.steps) {
        Game next = game;
        next.play(valued.step);
        if (!next.ending()) {
          const double target = search::for_white(next.turn(), valued.value);
          samples.push_back({search::features_of(next).value(), static_cast<float>(target)});
        }
      }
      const bool careless = random.fraction() < carelessness[game.turn()];
      game.play(careless ? random_step(game, random) : analysis.steps.front().step);
    }
  }
  return samples;
}

Expected<SolvedTables> open_endgames(std::string_view rules, std::string_view folder) {
  const Expected<Game> game = new_game(rules);
  if (!game || line_of<Morris>(*game).empty()) {
    return Failure{"only morris and merils have endgames"};
  }
  const Morris::Variant variant = line_of<Morris>(*game).back().variant();
  SolvedTables tables;
  if (const auto failures = disk::open_endgames(folder, variant, tables.endgames());
      !failures.empty()) {
    return failures.front();
  }
  if (tables.endgames().find(variant, {3, 3}) == nullptr) {
    return Failure{"that folder has no endgames of the game; make them with ludus solve"};
  }
  return tables;
}

void play_carelessly(Game game, const solve::Endgames& endgames, Random& random,
                     const std::function<void(const Game&, const Analysis&)>& visit) {
  constexpr std::size_t most_steps = 100;
  const int level = 2 + static_cast<int>(random.below(2));
  const double carelessness = 0.02 + 0.2 * random.fraction() * random.fraction();
  while (!game.ending() && game.ply() < most_steps) {
    const auto truth = endgames.analyse(line_of<Morris>(game), 0, random.next());
    if (truth) {
      visit(game, *truth);
    }
    if (random.fraction() < carelessness) {
      game.play(random_step(game, random));
    } else if (truth && random.below(2) == 0) {
      game.play(truth->steps.front().step);
    } else {
      game.play(choose_step(game, {.level = truth ? 2 : level, .seed = random.next()}));
    }
  }
}

std::vector<Sample> sample_endgames(const Game& start, const solve::Endgames& endgames,
                                    std::size_t count, Random& random) {
  using Judge = search::Judge<Morris>;
  std::vector<Sample> samples;
  const auto add_sequels = [&](const Game& game, const Analysis& truth) {
    for (int drawn = 0; drawn < 4; ++drawn) {
      const Morris next =
          after(line_of<Morris>(game).back(), truth.steps[random.below(truth.steps.size())].step);
      const std::optional<solve::Fate> fate = endgames.fate_of(next);
      if (!fate || next.ending(false)) {
        continue;
      }
      const search::Features features = Judge::features(next);
      const double guess = search::expected_score(Judge::network(next).evaluate(features) /
                                                  double{search::logit_unit});
      // A nearer win counts for a little more, so that the search makes progress.
      const double score =
          0.5 + solve::result_of(*fate) * (0.5 - solve::distance_of(*fate) / 500.0);
      samples.push_back({features, static_cast<float>(0.85 * score + 0.15 * guess)});
    }
  };
  while (samples.size() < count) {
    play_carelessly(start, endgames, random, add_sequels);
  }
  return samples;
}

}  // namespace ludus::tune
