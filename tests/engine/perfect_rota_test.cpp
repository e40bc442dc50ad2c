// Level 5 at Rota, held to a solution that shares no code with the engine's.

#include <map>

#include "engine/games/visit.hpp"
#include "engine/search/analysis.hpp"
#include "engine/search/arena.hpp"
#include "engine/search/bot.hpp"
#include "tests/engine/support.hpp"

using namespace ludus;
using namespace ludus::testing;

namespace {

constexpr int won = 100;

/// Scores every position for the side to move: `won` less the moves to a win, or 0 for a draw.
class Oracle {
 public:
  Oracle() {
    std::vector<bool> seen(scores_.size());
    for (std::size_t index = 0; index < open_.size(); ++index) {
      const Rota position = open_[index];
      for (const Step step : position.steps()) {
        const Rota next = after(position, step);
        if (next.ending(false)) {
          scores_[next.index()] = -won;
        } else if (!seen[next.index()]) {
          seen[next.index()] = true;
          open_.push_back(next);
        }
      }
    }
    while (improve()) {
    }
  }

  const std::vector<Rota>& open_positions() const { return open_; }
  int score(const Rota& position) const { return scores_[position.index()]; }

  int score_by(const Rota& position, Step step) const {
    const int reply = score(after(position, step));
    return reply == 0 ? 0 : -reply + (reply > 0 ? 1 : -1);
  }

  /// How many of the replies to a step lose.
  int traps(const Rota& position, Step step) const {
    const Rota next = after(position, step);
    int count = 0;
    for (const Step reply : next.steps()) {
      count += score_by(next, reply) < 0 ? 1 : 0;
    }
    return count;
  }

 private:
  bool improve() {
    const std::vector<int> before = scores_;
    for (const Rota& position : open_) {
      int best = -won;
      for (const Step step : position.steps()) {
        best = std::max(best, score_by(position, step));
      }
      scores_[position.index()] = best;
    }
    return scores_ != before;
  }

  std::vector<Rota> open_{Rota{}};
  std::vector<int> scores_ = std::vector<int>(1 << 19);
};

const Oracle& oracle() {
  static const Oracle solved;
  return solved;
}

}  // namespace

TEST_CASE("rota: in every position level 5 takes the quickest win, or keeps the draw") {
  REQUIRE(oracle().open_positions().size() == 5550 - 220);
  std::uint64_t seed = 0;
  for (const Rota& position : oracle().open_positions()) {
    CAPTURE(position.index());
    const Step chosen = choose_step(make_game("rota", position), {.level = 5, .seed = ++seed});
    REQUIRE(oracle().score_by(position, chosen) == oracle().score(position));
    for (const Step step : position.steps()) {
      if (oracle().score(position) == 0 && oracle().score_by(position, step) == 0) {
        REQUIRE(oracle().traps(position, chosen) >= oracle().traps(position, step));
      }
    }
  }
}

TEST_CASE("rota: in every position analysis gives each step its exact value") {
  for (const Rota& position : oracle().open_positions()) {
    const Analysis analysis = analyse(make_game("rota", position), {});
    REQUIRE(analysis.steps.size() == position.steps().size());
    for (const auto& [step, value, exact] : analysis.steps) {
      const int score = oracle().score_by(position, step);
      const bool white_wins = (score > 0) == (position.turn() == Side::white);
      REQUIRE(value == (score == 0 ? 0.5 : static_cast<double>(white_wins)));
      REQUIRE(exact);
    }
  }
}

TEST_CASE("rota: after any history, level 5 gets at least what analysis promised") {
  Random random(1);
  std::map<double, int> promises;
  for (int trial = 0; trial < 200; ++trial) {
    // Level 3 wanders long enough to repeat positions, and now and then lets a win slip.
    Game game = played("rota");
    for (std::size_t length = random.below(40); length > 0 && !game.ending(); --length) {
      game.play(choose_step(game, {.level = 3, .seed = random.below(2)}));
    }
    game.rewind(game.ply() - std::min(game.ply(), 1 + random.below(4)));
    const Side side = game.turn();
    const double value = analyse(game, {}).value;
    const double promise = side == Side::white ? value : 1 - value;
    ++promises[promise];
    while (!game.ending()) {
      game.play(choose_step(game, {.level = game.turn() == side ? 5 : 3, .seed = random.next()}));
    }
    REQUIRE(score_of(*game.ending(), side) >= promise);
  }
  CHECK(promises[0.5] > 10);
  CHECK(promises[1] > 10);
}
