#include "engine/search/arena.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "engine/search/bot.hpp"

namespace ludus {

namespace {

/// Gathers pairs of results into a score.
class Tally {
 public:
  void add_pair(double first, double second) {
    count(first);
    count(second);
    const double mean = (first + second) / 2;
    ++pairs_;
    sum_ += mean;
    squares_ += mean * mean;
    total_.score = sum_ / pairs_;

    // One lost and one won pair are added, after Agresti and Coull, so that a short or one-sided
    // series does not claim certainty.
    const double samples = pairs_ + 2;
    const double centre = (sum_ + 1) / samples;
    const double variance = (squares_ + 1) / samples - centre * centre;
    const double reach = 1.96 * std::sqrt(variance / (samples - 1));
    total_.low = std::clamp(centre - reach, 0.0, total_.score);
    total_.high = std::clamp(centre + reach, total_.score, 1.0);
  }

  const ArenaScore& total() const { return total_; }

 private:
  void count(double result) {
    total_.wins += result > 0.5 ? 1 : 0;
    total_.draws += result == 0.5 ? 1 : 0;
    total_.losses += result < 0.5 ? 1 : 0;
  }

  ArenaScore total_;
  int pairs_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

/// Stops short of any step that would end the game.
Game open_at_random(Game game, int steps, Random& random) {
  for (int played = 0; played < steps && !game.dice(); ++played) {
    game.play(random_step(game, random));
    if (game.ending()) {
      game.rewind(game.ply() - 1);
      break;
    }
  }
  return game;
}

/// Nothing if the game was stopped.
std::optional<Ending> play_out(Game game, BySide<const Player*> players, Luck luck,
                               const std::atomic<bool>* stop) {
  while (!game.ending()) {
    if (stop != nullptr && *stop) {
      return std::nullopt;
    }
    const Side side = game.turn();
    game.play(game.roll_due() ? random_step(game, luck.dice[side])
                              : (*players[side])(game, luck.seeds[side]));
  }
  return game.ending();
}

}  // namespace

Step random_step(const Game& game, Random& random) {
  if (!game.roll_due()) {
    const std::vector<Step> steps = game.legal();
    return steps[random.below(steps.size())];
  }
  const Dice dice = *game.dice();
  std::vector<int> faces(dice.count);
  for (int& face : faces) {
    face = static_cast<int>(random.below(dice.faces)) + (dice.faces == 2 ? 0 : 1);
  }
  return game.roll(faces);
}

double score_of(const Ending& ending, Side side) {
  if (!ending.winner) {
    return 0.5;
  }
  return ending.winner == side ? 1 : 0;
}

ArenaScore play_pairs(const Game& start, const Referee& referee, const SeriesOptions& options,
                      const ArenaProgress& progress) {
  Random random(options.seed);
  Tally tally;
  for (int pair = 0; pair < options.pairs; ++pair) {
    const Game opened = open_at_random(start, options.opening_steps, random);
    Random chance(random.next());
    const Luck luck{{Random(chance.next()), Random(chance.next())}, {chance.next(), chance.next()}};
    const auto as_white = referee(opened, Side::white, luck);
    const auto as_black = as_white ? referee(opened, Side::black, luck) : std::nullopt;
    if (!as_white || !as_black) {
      break;
    }
    tally.add_pair(score_of(*as_white, Side::white), score_of(*as_black, Side::black));
    if (progress) {
      progress(tally.total());
    }
  }
  return tally.total();
}

ArenaScore play_series(const Game& start, const Player& first, const Player& second,
                       const SeriesOptions& options, const ArenaProgress& progress) {
  const auto referee = [&](Game opened, Side side, Luck luck) {
    BySide<const Player*> players{&second, &second};
    players[side] = &first;
    return play_out(std::move(opened), players, luck, options.stop);
  };
  return play_pairs(start, referee, options, progress);
}

ArenaScore run_arena(const Game& start, const ArenaOptions& options,
                     const ArenaProgress& progress) {
  const auto bot = [&options](int level) -> Player {
    return [&options, level](const Game& game, std::uint64_t seed) {
      return choose_step(game, {.level = level,
                                .seed = seed,
                                .stop = options.series.stop,
                                .budget_scale = options.budget_scale});
    };
  };
  return play_series(start, bot(options.first_level), bot(options.second_level), options.series,
                     progress);
}

}  // namespace ludus
