#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include "engine/search/budget.hpp"
#include "engine/search/memo.hpp"
#include "engine/search/ordering.hpp"
#include "engine/search/search_plan.hpp"
#include "engine/solve/solved_table.hpp"

namespace ludus::search {

/// Scores are log-odds in units of 1/256 for the side to move, and beyond those, wins by distance.
namespace score {

inline constexpr int unit = 256;
inline constexpr int max_evaluation = 20 * unit;
/// A win that rests on repetition or the move limit. The memo cannot prove these, since they
/// depend on the way to a position.
inline constexpr int stalled_win = 24 * unit;
inline constexpr int win = 30'000;
inline constexpr int infinite = win + 1;
/// What the side at the root gives up rather than settle for a draw.
inline constexpr int contempt = 24;
/// What a hunter gives up rather than win by a stalemate.
inline constexpr int waiting = 2 * unit;

constexpr bool decided(int value) {
  return value > win - 1000 || value < 1000 - win;
}

/// The same result, this many steps further away.
constexpr int delayed(int value, int steps) {
  if (!decided(value)) {
    return value;
  }
  return value > 0 ? value - steps : value + steps;
}

}  // namespace score

/// Principal variation search below the root. A step after which the same side moves or removes
/// costs no depth, so a mill and its removal are one move.
template <Duel P>
class AlphaBeta {
 public:
  AlphaBeta(std::span<const P> line, const Network& network, Budget& budget, const Plan& plan)
      : network_(network),
        budget_(budget),
        memo_(plan.depth > 0 ? budget.expected_nodes() : 0),
        line_(line.begin(), line.end()),
        root_(static_cast<int>(line.size()) - 1),
        extends_(plan.depth > 5),
        tables_(plan.tables),
        hunts_(plan.presses && can_hunt(line.back())) {
    line_.resize(line.size() + max_ply + 1, line.back());
  }

  /// The score of a step at the root, for the side that takes it. It means nothing if the budget
  /// is spent meanwhile. Depth 0 sees no reply, and ignores the budget.
  int score_step(Step step, int depth, int alpha, int beta) {
    play(0, step);
    return depth == 0 ? seen_from(0, glance(1)) : descend(0, depth, alpha, beta);
  }

 private:
  using Pick = typename StepPicker<P>::Pick;

  static constexpr int max_ply = 128;
  /// In place of a score. It is faster here than an empty std::optional.
  static constexpr int unknown = score::infinite;

  /// What one call of search() knows about its position.
  struct Node {
    int ply;
    int depth;
    int alpha;
    int beta;
    int evaluation = 0;
    int best = -score::infinite;
    const Memo::Entry* known = nullptr;  ///< Valid until the first step is searched.
    Step best_step{};
  };

  const P& at(int ply) const { return line_[root_ + ply]; }
  bool keeps_turn(int ply) const { return at(ply + 1).turn() == at(ply).turn(); }
  int seen_from(int ply, int child_score) const {
    return keeps_turn(ply) ? child_score : -child_score;
  }

  void play(int ply, Step step) {
    P& child = line_[root_ + ply + 1];
    child = at(ply);
    child.play(step);
    arrivals_[ply + 1] = step;
    budget_.count_node();
  }

  /// A cycle within the search is as good as a third occurrence, since it can be gone round again.
  bool repeated(int ply) const {
    const P& position = at(ply);
    const int reach = std::min(position.quiet_moves(), root_ + ply);
    int earlier = 0;
    for (int back = 4; back <= reach; back += 2) {
      if (position.repeats(at(ply - back)) && (back < ply || ++earlier == 2)) {
        return true;
      }
    }
    return false;
  }

  static bool can_hunt(const P& position) {
    if constexpr (Hunts<P>) {
      return Judge<P>::is_well_ahead(position);
    }
    return false;
  }

  int draw_score(const P& position) const {
    return position.turn() == at(0).turn() ? -score::contempt : score::contempt;
  }

  /// An endgame is entered by a placement or a removal, so no repetition bears on it.
  int solved_score(int ply) const {
    if constexpr (std::same_as<P, Morris>) {
      if (tables_ == nullptr || at(ply).quiet_moves() > 0) {
        return unknown;
      }
      if (const auto fate = tables_->endgames().fate_of(at(ply))) {
        const int result = solve::result_of(*fate);
        return result == 0 ? draw_score(at(ply)) : result * (score::win - ply);
      }
    }
    return unknown;
  }

  int ending_score(int ply) const {
    const P& position = at(ply);
    const bool repeats = repeated(ply);
    const std::optional<Ending> ending = position.ending(repeats);
    if (!ending) {
      return solved_score(ply);
    }
    if (!ending->winner) {
      return draw_score(position);
    }
    if (hunts_ && ending->winner == at(0).turn() && ending->reason == "stalemate") {
      const int value = evaluate(position);
      return position.turn() == at(0).turn() ? value - score::waiting : value + score::waiting;
    }
    const bool stalled = repeats || position.quiet_moves() >= Judge<P>::max_quiet_moves;
    const int size = (stalled && ply > 1 ? score::stalled_win : score::win) - ply;
    return ending->winner == position.turn() ? size : -size;
  }

  int evaluate(const P& position) const {
    int value = network_.evaluate(Judge<P>::features(position)) / (logit_unit / score::unit);
    if constexpr (Hunts<P>) {
      if (hunts_) {
        const int sign = position.turn() == at(0).turn() ? 1 : -1;
        value = sign * Judge<P>::worth_to_hunter(position, at(0), sign * value);
      }
    }
    return std::clamp(value, -score::max_evaluation, score::max_evaluation);
  }

  /// The evaluation, after the best removal if one is due.
  int glance(int ply) {
    if (const int ending = ending_score(ply); ending != unknown) {
      return ending;
    }
    if (at(ply).next() != Action::remove) {
      return evaluate(at(ply));
    }
    int best = -score::infinite;
    for (const Step step : at(ply).steps()) {
      play(ply, step);
      best = std::max(best, seen_from(ply, glance(ply + 1)));
    }
    return best;
  }

  /// Searches the step just played from `ply`, where `depth` was left.
  int descend(int ply, int depth, int alpha, int beta) {
    if (!keeps_turn(ply)) {
      return -search(ply + 1, depth - 1, -beta, -alpha);
    }
    const bool free = depth > 0 && at(ply + 1).next() != Action::place;
    return search(ply + 1, free ? depth : depth - 1, alpha, beta);
  }

  /// Follows captures alone. Far below the horizon it tries one in each position, or chains of
  /// captures on a large board would be tried in every order.
  int quiesce(int ply, int depth, int alpha, int beta) {
    constexpr int narrow_depth = -4;
    const P& position = at(ply);
    const bool removing = position.next() == Action::remove;
    int best = removing ? -score::infinite : evaluate(position);
    if (best >= beta) {
      return best;
    }
    for (const Step step : removing ? position.steps() : Judge<P>::captures(position)) {
      play(ply, step);
      best = std::max(best, descend(ply, depth, std::max(alpha, best), beta));
      if (best >= beta || budget_.spent() || (depth <= narrow_depth && !removing)) {
        break;
      }
    }
    return best;
  }

  /// Near the move limit, the count of quiet moves is part of a position.
  static std::uint64_t key_of(const P& position) {
    constexpr int horizon = 24;
    const int late = position.quiet_moves() + horizon - Judge<P>::max_quiet_moves;
    return late > 0 ? position.key() ^ scramble(late) : position.key();
  }

  int search(int ply, int depth, int alpha, int beta) {
    if (ply >= max_ply - 1) {
      return glance(ply);
    }
    const std::uint64_t key = depth > 0 ? key_of(at(ply)) : 0;
    memo_.prefetch(key, depth);
    if (const int ending = ending_score(ply); ending != unknown) {
      return ending;
    }
    if (depth <= 0) {
      return quiesce(ply, depth, alpha, beta);
    }
    if (alpha >= score::win - ply) {
      return alpha;  // A quicker win is known.
    }

    Node node{.ply = ply, .depth = depth, .alpha = alpha, .beta = beta};
    if (const int known = consult(node, key); known != unknown) {
      return known;
    }
    expand(node);
    if (!budget_.spent()) {
      record(node, key, alpha);
    }
    return node.best;
  }

  /// Fills in the node's evaluation and likely step, and gives its score if it needs no search.
  int consult(Node& node, std::uint64_t key) const {
    const P& position = at(node.ply);
    const bool scout = node.beta - node.alpha == 1;
    const bool removing = position.next() == Action::remove;
    if (const Memo::Entry* entry = memo_.find(key, node.depth)) {
      const int known = score::delayed(entry->score, node.ply);
      const Bound useless = known >= node.beta ? Bound::upper : Bound::lower;
      if (scout && entry->depth >= node.depth && entry->bound != useless) {
        return known;
      }
      node.known = entry;
      node.evaluation = entry->evaluation;
    } else if (!removing) {
      node.evaluation = evaluate(position);
    }
    const int margin = 40 * node.depth;
    if (scout && !removing && node.depth <= 6 && !score::decided(node.beta) &&
        node.evaluation - margin >= node.beta) {
      return node.evaluation - margin;
    }
    return unknown;
  }

  void record(const Node& node, std::uint64_t key, int first_alpha) {
    Bound bound = node.best > first_alpha ? Bound::both : Bound::upper;
    bound = node.best >= node.beta ? Bound::lower : bound;
    memo_.store({.key = key,
                 .score = static_cast<std::int16_t>(score::delayed(node.best, -node.ply)),
                 .evaluation = static_cast<std::int16_t>(node.evaluation),
                 .from = node.best_step.from,
                 .to = node.best_step.to,
                 .depth = static_cast<std::uint8_t>(node.depth),
                 .bound = bound});
  }

  void expand(Node& node) {
    StepPicker<P> steps(at(node.ply), history_, arrivals_[node.ply], node.known);
    const int first_depth = node.depth + (cornered(node, steps.size()) ? 1 : 0);
    for (std::size_t index = 0; index < steps.size() && !budget_.spent(); ++index) {
      const Pick pick = steps.next();
      if (pick.quiet() && too_late(node, index)) {
        break;
      }
      play(node.ply, pick.step);
      const int value = index == 0 ? descend(node.ply, first_depth, node.alpha, node.beta)
                                   : scout(node, reduction(node, pick, index));
      node.best = std::max(node.best, value);
      if (value > node.alpha || index == 0) {
        node.best_step = pick.step;
      }
      node.alpha = std::max(node.alpha, value);
      if (value >= node.beta) {
        learn(node, steps, index);
        break;
      }
    }
  }

  /// With so few moves the likeliest costs no depth, so that a run of threats is seen to its end.
  /// The lower levels go without, since they are meant to be short-sighted.
  bool cornered(const Node& node, std::size_t choices) const {
    return extends_ && choices <= 3 && node.ply < max_ply / 2 &&
           at(node.ply).next() == Action::move;
  }

  /// Near the horizon, late quiet steps are left out, unless all the others lose.
  bool too_late(const Node& node, std::size_t index) const {
    return static_cast<int>(index) >= 6 + 2 * node.depth * node.depth &&
           node.beta - node.alpha == 1 && node.best > -score::max_evaluation;
  }

  int reduction(const Node& node, const Pick& pick, std::size_t index) const {
    if (node.depth < 2 || !pick.quiet()) {
      return 0;
    }
    const auto lateness = static_cast<int>(std::bit_width(index));
    const auto height = static_cast<int>(std::bit_width(static_cast<unsigned>(node.depth)));
    const int sixteenths =
        3 * lateness * height - pick.merit / 512 - (node.beta - node.alpha > 1 ? 12 : 0);
    return std::clamp(sixteenths / 16, 0, node.depth - 1);
  }

  /// Tries to show cheaply that the step just played is no better than the best so far.
  int scout(const Node& node, int reduction) {
    int value = descend(node.ply, node.depth - reduction, node.alpha, node.alpha + 1);
    if (value > node.alpha && reduction > 0) {
      value = descend(node.ply, node.depth, node.alpha, node.alpha + 1);
    }
    if (value > node.alpha && value < node.beta) {
      value = descend(node.ply, node.depth, node.alpha, node.beta);
    }
    return value;
  }

  void learn(const Node& node, const StepPicker<P>& steps, std::size_t refuter) {
    const int bonus = std::min(32 * node.depth * node.depth, 1536);
    for (std::size_t index = 0; index <= refuter; ++index) {
      history_.reward(at(node.ply).turn(), arrivals_[node.ply], steps.picked(index),
                      index == refuter ? bonus : -bonus);
    }
  }

  const Network& network_;
  Budget& budget_;
  Memo memo_;
  History<P> history_;
  std::vector<P> line_;  ///< The game's positions up to the root, then those being searched.
  int root_;
  bool extends_;
  const SolvedTables* tables_;
  bool hunts_;
  std::array<Step, max_ply + 1> arrivals_{};  ///< The step that led to each ply.
};

}  // namespace ludus::search
