#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engine/core/line.hpp"
#include "engine/search/alpha_beta.hpp"
#include "engine/search/random.hpp"

namespace ludus::search {

/// Iterative deepening at the root of a game without chance.
template <Duel P>
class DuelSearch {
 public:
  DuelSearch(std::span<const P> line, const Network& network, const Plan& plan)
      : root_(line.back()), plan_(plan), budget_(plan.limits), tree_(line, network, budget_, plan) {
    Random random(plan.seed);
    for (const Step step : root_.steps()) {
      std::vector<P> next(line.begin(), line.end());
      advance(next, step);
      choices_.push_back({
          .step = step,
          .whim = static_cast<int>(plan.temperature * score::unit * random.gumbel()),
          .score = tree_.score_step(step, 0, -score::infinite, score::infinite),
          .ends = ending_of<P>(next).has_value(),
      });
    }
    sort_choices();
  }

  Analysis run() {
    budget_.allow(plan_.survey);
    while (depth_ < plan_.depth && survey(depth_ + 1)) {
      ++depth_;
    }
    budget_.allow(1);
    while (depth_ < plan_.depth && !settled() && deepen(depth_ + 1)) {
      ++depth_;
      if (plan_.progress) {
        plan_.progress(valued(choices_.front()), depth_, budget_.nodes());
      }
    }
    // With the best step proved, what is left of the budget can go on the others.
    if (plan_.survey > 0) {
      for (int depth = 1; depth <= plan_.depth && survey(depth); ++depth) {
      }
    }
    return report();
  }

 private:
  struct Choice {
    Step step;
    int whim;  ///< Added to the score when choosing, to vary the play.
    int score;
    bool ends;

    int appeal() const { return score::decided(score) ? score : score + whim; }
    bool proved() const { return ends || score::decided(score); }
    /// The score that this step must beat to have more than this appeal.
    int to_beat(int rival) const { return score::decided(rival) ? rival : rival - whim; }
  };

  void sort_choices() { std::ranges::stable_sort(choices_, std::greater{}, &Choice::appeal); }

  /// Whether a win or loss is proved, and deeply enough that a quicker one is unlikely.
  bool settled() const {
    const int best = choices_.front().score;
    return score::decided(best) && depth_ >= score::win - std::abs(best);
  }

  /// Scores every step that is not yet proved. False if none is left, or the budget ran out.
  bool survey(int depth) {
    if (budget_.spent() || std::ranges::all_of(choices_, &Choice::proved)) {
      return false;
    }
    std::vector<Choice> scored = choices_;
    for (Choice& choice : scored) {
      if (!choice.proved()) {
        choice.score = tree_.score_step(choice.step, depth, -score::infinite, score::infinite);
      }
      if (budget_.spent()) {
        return false;
      }
    }
    choices_ = std::move(scored);
    sort_choices();
    return true;
  }

  /// Brings the best step to the front. False if the budget ran out first.
  bool deepen(int depth) {
    if (budget_.spent() || !rescore(choices_.front(), depth, -score::infinite)) {
      return false;
    }
    for (auto choice = choices_.begin() + 1; choice != choices_.end(); ++choice) {
      const int bar = choice->to_beat(choices_.front().appeal());
      const int bound = tree_.score_step(choice->step, depth, bar, bar + 1);
      if (budget_.spent()) {
        return false;
      }
      if (bound <= bar) {
        choice->score = std::min(choice->score, bound);
        continue;
      }
      choice->score = bound;
      const bool finished = rescore(*choice, depth, bar);
      if (choice->score > bar) {
        std::rotate(choices_.begin(), choice, choice + 1);
      }
      if (!finished) {
        return false;
      }
    }
    return true;
  }

  /// Finds a step's score, unless it is at most `floor`, in a window that widens around the last.
  bool rescore(Choice& choice, int depth, int floor) {
    int reach = score::unit / 12;
    int alpha = std::max(choice.score - reach, floor);
    int beta = std::min(choice.score + reach, score::infinite);
    for (;; reach *= 3) {
      const int value = tree_.score_step(choice.step, depth, alpha, beta);
      if (budget_.spent()) {
        return false;
      }
      choice.score = value;
      if (value >= beta) {
        beta = std::min(value + reach, score::infinite);
      } else if (value <= alpha && value > floor) {
        alpha = std::max(value - reach, floor);
      } else {
        return true;
      }
    }
  }

  ValuedStep valued(const Choice& choice) const {
    if (!score::decided(choice.score)) {
      const double log_odds = choice.score == -score::contempt ? 0 : choice.score;
      const double value = expected_score(log_odds / score::unit);
      return {choice.step, for_white(root_.turn(), value), choice.ends};
    }
    // The memo may have brought a win from where fewer quiet moves had been played.
    const int distance = score::win - std::abs(choice.score);
    const bool in_time = root_.quiet_moves() + distance <= Judge<P>::max_quiet_moves;
    return {choice.step, for_white(root_.turn(), choice.score > 0 ? 1 : 0), choice.ends || in_time};
  }

  Analysis report() {
    // Stable, and after a search cut short the leader keeps its place unless it is proved lost.
    const bool leader_lost = choices_.front().proved() && choices_.front().score < -score::unit;
    std::stable_sort(choices_.begin() + (leader_lost ? 0 : 1), choices_.end(),
                     [](const Choice& a, const Choice& b) { return a.score > b.score; });
    Analysis analysis{.depth = depth_, .nodes = budget_.nodes()};
    for (const Choice& choice : choices_) {
      analysis.steps.push_back(valued(choice));
    }
    conclude(analysis, root_.turn());
    return analysis;
  }

  const P& root_;
  const Plan& plan_;
  Budget budget_;
  AlphaBeta<P> tree_;
  std::vector<Choice> choices_;  ///< The best so far is first.
  int depth_ = 0;
};

}  // namespace ludus::search
