#pragma once

// What the Morris solver and its check share. Both work a row at a time: one side's pieces stand
// still, so that all which the other's moves lead to lies together in the processor's cache.

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

#include "engine/solve/chances.hpp"
#include "engine/solve/morris_endgames.hpp"

namespace ludus::solve {

/// Calls `work(thread, index)` for each index below `count`. False if it was stopped.
template <class Work>
bool share_out(std::size_t count, const SolveOptions& options, Work work) {
  const auto stopped = [&] { return options.stop != nullptr && options.stop->load(); };
  const std::size_t run = std::max<std::size_t>(count / (64 * options.threads), 1);
  std::atomic<std::size_t> next = 0;
  const auto serve = [&](std::size_t thread) {
    for (std::size_t first = next.fetch_add(run); first < count; first = next.fetch_add(run)) {
      for (std::size_t index = first; index < std::min(first + run, count) && !stopped(); ++index) {
        work(thread, index);
      }
    }
  };
  std::vector<std::jthread> helpers;
  for (std::size_t thread = 1; thread < std::min(options.threads, count); ++thread) {
    helpers.emplace_back(serve, thread);
  }
  serve(0);
  helpers.clear();
  return !stopped();
}

/// The ways to set out the moving side's pieces in any row.
struct Settings {
  explicit Settings(Material fixed_and_moving)
      : flies(fixed_and_moving.waiter == fewest_morris_pieces),
        all(combinations(morris::point_count - fixed_and_moving.mover, fixed_and_moving.waiter)),
        numbers(all.back() + 1) {
    for (std::uint32_t number = 0; number < all.size(); ++number) {
      numbers[all[number]] = number;
    }
  }

  bool flies;
  std::vector<Points> all;
  std::vector<std::uint32_t> numbers;  ///< By combination.
};

/// The moves within one row. A move is its own reverse.
class RowMoves {
 public:
  RowMoves(const Settings& settings, Points fixed)
      : row(PointTables::instance(), fixed),
        settings_(settings),
        free_(morris::all_points ^ fixed) {
    for_each_bit(morris::slides(free_, free_), [&](int slide) {
      const Step step = morris::slide_steps[slide];
      changes_[slide] = row.squeezed(bit(step.from) | bit(step.to));
    });
  }

  int count(Points pieces) const {
    const Points empty = free_ ^ pieces;
    return settings_.flies ? fewest_morris_pieces * count_bits(empty)
                           : count_bits(morris::slides(pieces, empty));
  }

  /// Calls `visit` with the number of each setting that a move of one of `movers` leads to, and the
  /// point where it lands.
  template <class Visit>
  void for_each(Points setting, Points pieces, Points movers, Visit visit) const {
    const std::uint32_t* numbers = settings_.numbers.data();
    if (!settings_.flies) {
      for_each_bit(morris::slides(movers, free_ ^ pieces), [&](int slide) {
        visit(numbers[setting ^ changes_[slide]], morris::slide_steps[slide].to);
      });
      return;
    }
    for_each_bit(movers, [&](int from) {
      const Points staying = setting ^ row.squeezed(bit(from));
      for_each_bit(free_ ^ pieces, [&](int to) {
        visit(numbers[staying | bit(count_bits(free_ & (bit(to) - 1)))], to);
      });
    });
  }

  const Row row;

 private:
  const Settings& settings_;
  Points free_;
  std::array<Points, 64> changes_{};  ///< To a combination, by each slide.
};

/// What becomes of a side with these pieces when the other closes a mill and takes the best one.
class Removals {
 public:
  Removals(const Endgames& known, Morris::Variant variant, Points victims, int attackers) {
    const int left = count_bits(victims) - 1;
    if (left < fewest_morris_pieces) {
      return;
    }
    const Endgames::Part& part = *known.find(variant, {left, attackers});
    const Morris position(variant, {0, victims}, {0, 0}, Side::white);
    for_each_bit(position.removable(), [&](int point) {
      const Shapes::Found found = part.layout.shapes().find(victims ^ bit(point));
      const Row row(tables_, part.layout.shapes()[found.number].points);
      sequels_.push_back({row, &part.fates[found.number * part.layout.row_size()],
                          static_cast<std::uint8_t>(found.symmetry)});
    });
  }

  /// The distance is 0, since the count of quiet moves begins again.
  Fate fate_against(Points attackers) const {
    Fate worst = sequels_.empty() ? loss_in(0) : win_in(0);
    for (const auto& [row, fates, symmetry] : sequels_) {
      const Fate fate = fates[row.number_of(tables_.turned(attackers, symmetry))];
      if (fate == Fate::draw) {
        worst = fate;
      } else if (!is_win(fate)) {
        return loss_in(0);
      }
    }
    return worst;
  }

 private:
  struct Sequel {
    Row row;
    const Fate* fates;
    std::uint8_t symmetry;
  };

  const PointTables& tables_ = PointTables::instance();
  std::vector<Sequel> sequels_;
};

}  // namespace ludus::solve
