#pragma once

#include <algorithm>
#include <cassert>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/game.hpp"
#include "engine/core/game_model.hpp"
#include "engine/core/line.hpp"
#include "engine/core/perft.hpp"
#include "engine/core/rules.hpp"

namespace ludus {

template <Presented P>
class ModelOf final : public Game::Model {
 public:
  ModelOf(std::string rules, P start) : Model(std::move(rules)), start_(start), line_{start} {}
  ModelOf(const ModelOf& same_rules, P start)
      : Model(same_rules, start.ending(false)), start_(start), line_{start} {}

  std::span<const P> line() const { return line_; }

  std::unique_ptr<Model> clone() const override { return std::make_unique<ModelOf>(*this); }
  Geometry geometry() const override { return start_.geometry(); }
  Side turn() const override { return now().turn(); }
  Action next() const override { return now().next(); }
  View view() const override { return now().view(); }
  std::string write(Step step) const override { return start_.write(step); }

  std::optional<Dice> dice() const override {
    if constexpr (Chance<P>) {
      return start_.dice();
    }
    return std::nullopt;
  }

  Step roll([[maybe_unused]] std::span<const int> faces) const override {
    if constexpr (Chance<P>) {
      assert(std::cmp_equal(faces.size(), start_.dice().count));
      return start_.roll(faces);
    }
    assert(false && "this game has no dice");
    return {};
  }

  std::vector<Step> legal() const override {
    const auto steps = now().steps();
    return {steps.begin(), steps.end()};
  }

  std::vector<Route> routes() const override {
    if constexpr (Combines<P>) {
      return now().routes();
    }
    return {};
  }

  Expected<Step> read(std::string_view text) const override {
    Expected<Step> step = now().parse(text);
    if (step && !now().steps().contains(*step)) {
      return Failure{now().refusal(*step)};
    }
    return step;
  }

  std::uint64_t perft(int depth) const override {
    std::vector<P> line = line_;
    return ludus::perft(line, depth);
  }

  std::optional<Ending> play(Step step, std::vector<Event>& events) override {
    assert(now().steps().contains(step));
    now().narrate(step, events);
    advance(line_, step);
    const int count = occurrences(line());
    if (line_.size() == 1) {
      seen_twice_.clear();
    } else if (count == 2) {
      seen_twice_.push_back(now());
    }
    return now().ending(count >= 3);
  }

  void restart() override {
    line_.assign(1, start_);
    seen_twice_.clear();
  }

  std::optional<Outlook> outlook() const override {
    Outlook outlook;
    if constexpr (LimitsQuietMoves<P>) {
      if (const int left = P::max_quiet_moves - now().quiet_moves();
          left <= Outlook::notice_moves) {
        outlook.moves_left = left;
      }
    }
    if (std::vector<std::string> steps = repeating_steps(); !steps.empty()) {
      outlook.repeating = std::move(steps);
    }
    if (!outlook.moves_left && !outlook.repeating) {
      return std::nullopt;
    }
    // A quiet move takes no piece, so it leaves the verdict as it would be now.
    outlook.winner = now().ending(true).value_or(Ending{}).winner;
    return outlook;
  }

  std::optional<Editor> editor() const override {
    if constexpr (Arranges<P>) {
      return start_.editor();
    }
    return std::nullopt;
  }

  int quiet_moves() const override {
    if constexpr (LimitsQuietMoves<P>) {
      return now().quiet_moves();
    }
    return 0;
  }

  Expected<std::unique_ptr<Model>, SetupError> arranged(
      const Arrangement& arrangement) const override {
    if constexpr (Arranges<P>) {
      if (auto error = check_arrangement(arrangement, start_.editor(), start_.geometry())) {
        return *error;
      }
      const Expected<P, SetupError> start = start_.arranged(arrangement);
      if (!start) {
        return start.error();
      }
      return std::unique_ptr<Model>(std::make_unique<ModelOf>(*this, *start));
    }
    return Model::arranged(arrangement);
  }

 private:
  const P& now() const { return line_.back(); }

  std::vector<std::string> repeating_steps() const {
    std::vector<std::string> steps;
    if constexpr (Repeats<P>) {
      for (const Step step : seen_twice_.empty() ? typename P::Steps() : now().steps()) {
        const P next = after(now(), step);
        const auto is_next = [&](const P& earlier) { return next.repeats(earlier); };
        if (next.quiet_moves() > 0 && std::ranges::any_of(seen_twice_, is_next)) {
          steps.push_back(write(step));
        }
      }
    }
    return steps;
  }

  P start_;
  std::vector<P> line_;
  std::vector<P>
      seen_twice_;  ///< Within the line. A long line has few, so a step is checked quickly.
};

/// A game that begins at `start`, under the canonical id `rules`.
template <Presented P>
Game make_game(std::string rules, P start) {
  return Game(std::make_unique<ModelOf<P>>(std::move(rules), start));
}

/// The game's line if its positions are of type P, or else nothing. Valid until the game changes.
template <Presented P>
std::span<const P> line_of(const Game& game) {
  const auto* model = dynamic_cast<const ModelOf<P>*>(&game.model());
  return model != nullptr ? model->line() : std::span<const P>{};
}

}  // namespace ludus
