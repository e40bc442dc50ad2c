#include <algorithm>
#include <limits>
#include <vector>

#include "engine/games/morris/judge.hpp"
#include "engine/solve/morris_solver.hpp"

namespace ludus::solve {
namespace {

/// Alpha-beta through the placing of the pieces, down to the endgames. Nothing can repeat there.
class OpeningProof {
 public:
  OpeningProof(const Morris& start, const Endgames& known, const SolveOptions& options)
      : known_(known),
        options_(options),
        memo_(std::size_t{1} << std::min(8 + in_hand(start), 26)) {}

  bool stopped() const { return options_.stop != nullptr && options_.stop->load(); }

  /// Whether the side to move gets at least this result, which is 0 or 1.
  bool reaches(const Morris& position, int result) {
    if (const std::optional<Ending> ending = position.ending(false)) {
      return ending->winner == position.turn();
    }
    if (const std::optional<Fate> fate = known_.fate_of(position)) {
      return result_of(*fate) >= result;
    }
    if (in_hand(position) < 2 || position.next() == Action::remove) {
      return tries_each(position, result);
    }
    const std::uint64_t key = key_of(position, result);
    const std::size_t slot = scramble(key) & (memo_.size() - 1);
    if (memo_[slot] >> 1 != key) {
      const bool reached = tries_each(position, result);
      memo_[slot] = key << 1 | (reached ? 1 : 0);
    }
    return (memo_[slot] & 1) != 0;
  }

 private:
  using Judge = search::Judge<Morris>;

  static int in_hand(const Morris& position) {
    return position.hand(Side::white) + position.hand(Side::black);
  }

  /// The same for positions that a symmetry exchanges, and for no others.
  static std::uint64_t key_of(const Morris& position, int result) {
    const PointTables& tables = PointTables::instance();
    const Side side = position.turn();
    std::uint64_t least = ~std::uint64_t{0};
    for (int symmetry = 0; symmetry < PointTables::symmetries; ++symmetry) {
      const std::uint64_t mine = tables.turned(position.pieces(side), symmetry);
      least =
          std::min(least, mine << 24 | tables.turned(position.pieces(opponent(side)), symmetry));
    }
    return least << 6 | in_hand(position) << 1 | result;
  }

  /// By the bots' evaluation, for the side that takes the step.
  static int promise_of(const Morris& position, Step step) {
    const Morris next = after(position, step);
    if (next.next() != Action::remove) {
      return -Judge::network(next).evaluate(Judge::features(next));
    }
    int best = std::numeric_limits<int>::min();
    for (const Step removal : next.steps()) {
      best = std::max(best, promise_of(next, removal));
    }
    return best;
  }

  bool tries_each(const Morris& position, int result) {
    std::vector<std::pair<int, Step>> steps;
    for (const Step step : position.steps()) {
      steps.emplace_back(in_hand(position) > 1 ? promise_of(position, step) : 0, step);
    }
    std::ranges::sort(steps, std::greater{}, &std::pair<int, Step>::first);
    return !stopped() && std::ranges::any_of(steps, [&](const auto& entry) {
      const Morris next = after(position, entry.second);
      return next.turn() == position.turn() ? reaches(next, result) : !reaches(next, 1 - result);
    });
  }

  const Endgames& known_;
  const SolveOptions& options_;
  std::vector<std::uint64_t> memo_;  ///< A key, and then whether its result is reached.
};

}  // namespace

std::optional<int> solve_opening(const Morris& start, const Endgames& known,
                                 const SolveOptions& options) {
  OpeningProof proof(start, known, options);
  int result = -1;
  while (result < 1 && proof.reaches(start, result + 1)) {
    ++result;
  }
  if (proof.stopped()) {
    return std::nullopt;
  }
  return start.turn() == Side::white ? result : -result;
}

}  // namespace ludus::solve
