#include "engine/solve/morris_endgames.hpp"

#include <algorithm>
#include <tuple>

#include "engine/core/line.hpp"

namespace ludus::solve {
namespace {

Material material_of(const Morris& position) {
  const Side side = position.turn();
  return {count_bits(position.pieces(side)), count_bits(position.pieces(opponent(side)))};
}

bool is_placing(const Morris& position) {
  return position.hand(Side::white) + position.hand(Side::black) > 0;
}

/// Values steps in positions of which every sequel is in the endgames.
class Adviser {
 public:
  explicit Adviser(const Endgames& endgames) : endgames_(endgames) {}

  /// The result for the side that takes the step, and then the more the better.
  std::pair<int, int> worth_of(const Morris& position, Step step) const {
    const Morris next = after(position, step);
    if (next.next() == Action::remove) {
      int best = -1;
      for (const Step removal : next.steps()) {
        best = std::max(best, worth_of(next, removal).first);
      }
      return {best, 0};
    }
    const Fate fate = *endgames_.fate_of(next);
    const int result = -result_of(fate, next.quiet_moves());
    return {result, -result * (distance_of(fate) + 1)};
  }

  /// After a step that keeps a draw: the chance that the opponent loses it within so many turns.
  double danger_after(const Morris& position, Step step, int turns) const {
    const Morris next = after(position, step);
    if (turns == 0 || next.ending(false)) {
      return 0;
    }
    return next.turn() == position.turn() ? most_danger(next, turns) : danger_in(next, turns);
  }

 private:
  double most_danger(const Morris& position, int turns) const {
    double most = 0;
    for (const Step step :
         turns > 0 && !position.ending(false) ? position.steps() : Morris::Steps()) {
      if (worth_of(position, step).first == 0) {
        most = std::max(most, danger_after(position, step, turns));
      }
    }
    return most;
  }

  /// The opponent chooses at random, but seldom overlooks a mill that closes at once.
  double danger_in(const Morris& position, int turns) const {
    constexpr double plain_to_see = 0.05;
    double danger = 0;
    double weights = 0;
    for (const Step reply : position.steps()) {
      const auto [result, moves] = worth_of(position, reply);
      const Morris next = after(position, reply);
      const double weight = result < 0 && moves <= 2 ? plain_to_see : 1;
      weights += weight;
      if (result < 0) {
        danger += weight;
      } else if (next.turn() != position.turn()) {
        danger += most_danger(next, turns - 1);
      }
    }
    return danger / weights;
  }

  const Endgames& endgames_;
};

/// A quickest win passes through no position twice, so only these can spoil it.
bool has_seen_one_twice(std::span<const Morris> line) {
  for (std::size_t length = 1; length <= line.size(); ++length) {
    if (occurrences(line.first(length)) > 1) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::vector<Material> Endgame::parts() const {
  return material.mover == material.waiter ? std::vector{material}
                                           : std::vector{material, material.swapped()};
}

std::size_t Endgame::positions() const {
  std::size_t total = 0;
  for (const Material part : parts()) {
    total += part.positions();
  }
  return total;
}

std::vector<Endgame> endgames_up_to(Morris::Variant variant, int pieces) {
  std::vector<Endgame> all;
  for (int total = 2 * fewest_morris_pieces; total <= pieces; ++total) {
    for (int fewer = std::max(fewest_morris_pieces, total - most_morris_pieces); 2 * fewer <= total;
         ++fewer) {
      all.push_back({variant, {total - fewer, fewer}});
    }
  }
  return all;
}

std::size_t Endgames::slot(Morris::Variant variant, Material material) {
  return (static_cast<std::size_t>(variant) * counts + material.mover) * counts + material.waiter;
}

void Endgames::add(const Endgame& endgame, std::span<const Fate> fates,
                   const std::shared_ptr<const void>& storage) {
  for (const Material part : endgame.parts()) {
    parts_[slot(endgame.variant, part)] =
        std::make_shared<Part>(Part{MorrisLayout(part), fates.first(part.positions()), storage});
    fates = fates.subspan(part.positions());
  }
}

const Endgames::Part* Endgames::find(Morris::Variant variant, Material material) const {
  return parts_[slot(variant, material)].get();
}

std::optional<Fate> Endgames::fate_of(const Morris& position) const {
  if (is_placing(position) || position.next() == Action::remove) {
    return std::nullopt;
  }
  const Material material = material_of(position);
  if (material.mover < fewest_morris_pieces) {
    return loss_in(0);
  }
  const Part* part = find(position.variant(), material);
  if (part == nullptr) {
    return std::nullopt;
  }
  const Side side = position.turn();
  return part
      ->fates[part->layout.number_of(position.pieces(side), position.pieces(opponent(side)))];
}

std::optional<Analysis> Endgames::analyse(std::span<const Morris> line, int foresight,
                                          std::uint64_t seed) const {
  const Morris& position = line.back();
  const auto [mine, theirs] = material_of(position);
  const int staying = theirs - (position.next() == Action::remove ? 1 : 0);
  for (int own = fewest_morris_pieces; own <= mine; ++own) {
    for (int other = fewest_morris_pieces; other <= staying; ++other) {
      if (find(position.variant(), {own, other}) == nullptr) {
        return std::nullopt;
      }
    }
  }
  if (is_placing(position)) {
    return std::nullopt;
  }

  const Adviser adviser(*this);
  // Flying pieces have too many steps to look far ahead.
  const int turns = staying > fewest_morris_pieces ? foresight : std::min(foresight, 1);
  using Rank = std::tuple<std::pair<int, int>, double, std::uint64_t>;
  std::vector<std::pair<Rank, Step>> ranked;
  for (const Step step : position.steps()) {
    const bool repeats = repeats_again(line, step);
    const auto worth = repeats ? std::pair(0, -1) : adviser.worth_of(position, step);
    const double danger =
        worth == std::pair(0, 0) ? adviser.danger_after(position, step, turns) : 0;
    ranked.emplace_back(Rank(worth, danger, scramble(seed + ranked.size())), step);
  }
  std::ranges::sort(ranked, std::greater{}, &std::pair<Rank, Step>::first);

  const bool may_repeat = has_seen_one_twice(line);
  Analysis analysis{.nodes = ranked.size()};
  for (const auto& [rank, step] : ranked) {
    const auto [result, moves] = std::get<0>(rank);
    const bool exact = result == 0 || moves == 0 || !may_repeat;
    analysis.steps.push_back({step, search::for_white(position.turn(), (result + 1) / 2.0), exact});
  }
  search::conclude(analysis, position.turn());
  return analysis;
}

}  // namespace ludus::solve
