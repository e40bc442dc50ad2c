#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/search/analysis.hpp"

namespace ludus {

enum class Severity : std::uint8_t { inaccuracy, mistake, blunder };

/// A step that gave up enough to be worth telling.
struct Fault {
  Severity severity;
  ValuedStep better;  ///< Exact if the loss is too.
};

/// Luck and loss are in expected score, for the side that took the step.
struct ReviewedStep {
  double value;  ///< White's expected score after the step.
  bool exact;
  std::optional<double> luck;  ///< For a roll: what it was worth over the mean roll.
  std::optional<double> loss;  ///< Where there was a choice: what the best step was worth over it.
  std::optional<Fault> fault;
};

/// One side's sums over a game.
struct ReviewTotals {
  std::optional<double> luck;  ///< In a game with dice.
  double loss = 0;
  int choices = 0;
  int inaccuracies = 0;
  int mistakes = 0;
  int blunders = 0;
};

struct Review {
  double value = 0;  ///< At the start.
  bool exact = false;
  std::vector<ReviewedStep> steps;
  BySide<ReviewTotals> totals;
};

struct ReviewOptions {
  /// Shared out among the steps, each of which gets at most a hundredth.
  std::uint64_t nodes = 30'000'000;
  const SolvedTables* tables = nullptr;
  const std::atomic<bool>* stop = nullptr;  ///< Cuts searches short, which spoils the review.
};

/// Reviews a game a step at a time, so that the caller can show progress and share its thread.
/// The same game always gets the same review.
class Reviewer {
 public:
  /// Does no search yet. The game need not have ended.
  Reviewer(Game game, const ReviewOptions& options);

  const Game& game() const { return game_; }
  bool finished() const { return now_ && review_.steps.size() == game_.ply(); }
  void advance();
  /// Of the steps so far.
  const Review& review() const { return review_; }

 private:
  Analysis appraise(const Game& position) const;
  void judge(Step step, const Analysis& next, ReviewedStep& reviewed) const;

  Game game_;
  Game position_;  ///< Before the next step to review.
  ReviewOptions options_;
  std::optional<Analysis> now_;  ///< Of position_.
  Review review_;
};

}  // namespace ludus
