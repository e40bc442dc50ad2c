#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

#include "engine/core/game.hpp"
#include "engine/search/random.hpp"

namespace ludus {

/// A series is made of pairs of games. Both games of a pair have the same random opening and the
/// same dice for each colour, and the players swap colours.
struct SeriesOptions {
  int pairs = 100;
  std::uint64_t seed = 1;
  int opening_steps = 2;                    ///< Played at random, in games without dice.
  const std::atomic<bool>* stop = nullptr;  ///< Ends the series; an unfinished pair is left out.
};

/// From the first player's view.
struct ArenaScore {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  double score = 0.5;  ///< The mean, with a draw as a half.
  double low = 0;      ///< The 95% interval, which takes each pair as one sample.
  double high = 1;

  int games() const { return wins + draws + losses; }
};

/// Called after each pair with the score so far.
using ArenaProgress = std::function<void(const ArenaScore&)>;

struct ArenaOptions {
  int first_level = 1;  ///< 0 plays at random.
  int second_level = 0;
  double budget_scale = 1;  ///< As in BotOptions.
  SeriesOptions series;
};

/// Plays two levels against each other from `start`. The same options give the same score.
ArenaScore run_arena(const Game& start, const ArenaOptions& options,
                     const ArenaProgress& progress = {});

/// Chooses a step, given a seed that stays the same through a game.
using Player = std::function<Step(const Game&, std::uint64_t seed)>;

/// run_arena for any two players.
ArenaScore play_series(const Game& start, const Player& first, const Player& second,
                       const SeriesOptions& options, const ArenaProgress& progress = {});

/// What chance has in store for each side in one game.
struct Luck {
  BySide<Random> dice;
  BySide<std::uint64_t> seeds;
};

/// Plays one game on from its opening, with the first player on this side. Nothing if it was
/// stopped.
using Referee = std::function<std::optional<Ending>(Game opened, Side first, Luck luck)>;

/// play_series for a caller that runs the games itself.
ArenaScore play_pairs(const Game& start, const Referee& referee, const SeriesOptions& options,
                      const ArenaProgress& progress = {});

/// A fair throw of the dice if a roll is due, or else any legal step with equal chance.
Step random_step(const Game& game, Random& random);

/// 1, a half or 0.
double score_of(const Ending& ending, Side side);

}  // namespace ludus
