#include "engine/solve/morris_solver.hpp"

#include <cstring>

#include "engine/solve/morris_rows.hpp"

namespace ludus::solve {
namespace {

/// One part of an endgame while it is solved.
struct WorkingPart {
  WorkingPart(Material pieces, std::span<Fate> stored)
      : material(pieces),
        layout(pieces),
        fates(stored),
        settings(pieces),
        ways_out(stored.size()),
        last_settled(layout.shapes().size()) {}

  Material material;
  MorrisLayout layout;
  std::span<Fate> fates;
  Settings settings;  ///< Of the waiter's pieces in a row.
  /// For the same pieces with the waiter to move: how many of its moves are not known to lose.
  /// 0 once that position is settled.
  std::vector<std::uint8_t> ways_out;
  std::vector<std::uint8_t> last_settled;  ///< For each row, the greatest distance in it.
};

/// The numbers of the positions that one thread has settled, and which are still to be stored.
struct alignas(64) Settled {
  std::vector<std::uint32_t> blocked;
  std::vector<std::uint32_t> lost;
  std::vector<std::uint32_t> won;
};

/// Passes the fates in one row on to the positions that lead to them.
class RowWork {
 public:
  RowWork(WorkingPart& part, std::size_t row, const MorrisLayout& earlier, Settled& settled)
      : part_(part),
        earlier_(earlier),
        settled_(settled),
        fixed_(part.layout.shapes()[row].points),
        moves_(part.settings, fixed_),
        settings_(part.settings.all),
        fates_(&part.fates[row * settings_.size()]),
        ways_out_(&part.ways_out[row * settings_.size()]) {}

  void count_moves() {
    for (std::size_t number = 0; number < settings_.size(); ++number) {
      ways_out_[number] = moves_.count(moves_.row.spread(settings_[number]));
      if (ways_out_[number] == 0) {
        settle(number, settled_.blocked);
      }
    }
  }

  void pass_on_mills(const Endgames& known, Morris::Variant variant) {
    const Removals removals(known, variant, fixed_, part_.material.waiter);
    for (const Points setting : settings_) {
      const Points pieces = moves_.row.spread(setting);
      if (const Points milled = morris::in_mills(pieces); milled != 0) {
        pass_on(removals.fate_against(pieces), setting, pieces, milled);
      }
    }
  }

  void pass_on_quiet_moves(Fate fate) {
    const Fate* end = fates_ + settings_.size();
    const auto find_from = [&](const Fate* start) {
      return static_cast<const Fate*>(std::memchr(start, static_cast<int>(fate), end - start));
    };
    for (const Fate* found = find_from(fates_); found != nullptr; found = find_from(found + 1)) {
      const Points setting = settings_[found - fates_];
      const Points pieces = moves_.row.spread(setting);
      pass_on(fate, setting, pieces, pieces & ~morris::in_mills(pieces));
    }
  }

 private:
  /// Takes back each move by which one of `arrived` came.
  void pass_on(Fate fate, Points setting, Points pieces, Points arrived) {
    if (fate == Fate::draw) {
      return;
    }
    // Whether a position is settled cannot be foreseen, so this loop does without branches.
    std::array<std::uint32_t, Morris::Steps::capacity + 1> settled;
    std::size_t count = 0;
    const int closed = is_win(fate) ? 1 : Morris::Steps::capacity;
    moves_.for_each(
        setting, pieces, arrived, [&, ways = ways_out_](std::uint32_t before, int /*to*/) {
          settled[count] = before;
          count += static_cast<unsigned>(ways[before] - 1) < static_cast<unsigned>(closed) ? 1 : 0;
          ways[before] = static_cast<std::uint8_t>(std::max(ways[before] - closed, 0));
        });
    for (const std::uint32_t before : std::span(settled).first(count)) {
      settle(before, is_win(fate) ? settled_.lost : settled_.won);
    }
  }

  void settle(std::size_t setting, std::vector<std::uint32_t>& numbers) const {
    earlier_.for_each_copy(moves_.row.spread(settings_[setting]), fixed_, [&](std::size_t number) {
      numbers.push_back(static_cast<std::uint32_t>(number));
    });
  }

  const WorkingPart& part_;
  const MorrisLayout& earlier_;
  Settled& settled_;
  Points fixed_;
  RowMoves moves_;
  std::span<const Points> settings_;
  const Fate* fates_;
  std::uint8_t* ways_out_;
};

class EndgameSolver {
 public:
  EndgameSolver(const Endgame& endgame, const Endgames& known, std::span<Fate> fates,
                const SolveOptions& options)
      : variant_(endgame.variant), known_(known), options_(options), settled_(options.threads) {
    for (const Material material : endgame.parts()) {
      parts_.emplace_back(material, fates.first(material.positions()));
      fates = fates.subspan(material.positions());
    }
  }

  bool run() {
    bool going = sweep(0, [&](RowWork& work) {
      work.count_moves();
      work.pass_on_mills(known_, variant_);
    });
    // What takes longer than the limit on quiet moves stays a draw.
    for (int distance = 0; going && distance < Morris::max_quiet_moves; ++distance) {
      going = sweep(distance, [distance](RowWork& work) {
        work.pass_on_quiet_moves(loss_in(distance));
        work.pass_on_quiet_moves(win_in(distance));
      });
      if (options_.progress) {
        options_.progress(1 - 8.0 / (distance + 12));  // Most positions are near a mill.
      }
    }
    return going;
  }

 private:
  /// Works on each row that may have fates at this distance, and stores those one move further off.
  template <class Work>
  bool sweep(int distance, Work work) {
    for (WorkingPart& part : parts_) {
      WorkingPart& earlier = &part == &parts_.front() ? parts_.back() : parts_.front();
      const auto work_on_row = [&](std::size_t thread, std::size_t row) {
        if (part.last_settled[row] >= distance) {
          RowWork row_work(part, row, earlier.layout, settled_[thread]);
          work(row_work);
        }
      };
      const auto store_settled = [&](std::size_t /*thread*/, std::size_t index) {
        store(settled_[index].blocked, loss_in(0), earlier);
        store(settled_[index].lost, loss_in(distance + 1), earlier);
        store(settled_[index].won, win_in(distance + 1), earlier);
      };
      if (!share_out(part.last_settled.size(), options_, work_on_row) ||
          !share_out(settled_.size(), options_, store_settled)) {
        return false;
      }
    }
    return true;
  }

  static void store(std::vector<std::uint32_t>& numbers, Fate fate, WorkingPart& part) {
    constexpr std::size_t ahead = 24;
    const auto row_size = static_cast<std::uint32_t>(part.layout.row_size());
    const auto distance = static_cast<std::uint8_t>(distance_of(fate));
    for (std::size_t index = 0; index < numbers.size(); ++index) {
      __builtin_prefetch(&part.fates[numbers[std::min(index + ahead, numbers.size() - 1)]], 1);
      std::atomic_ref(part.fates[numbers[index]]).store(fate, std::memory_order_relaxed);
      const std::atomic_ref last(part.last_settled[numbers[index] / row_size]);
      if (last.load(std::memory_order_relaxed) < distance) {
        last.store(distance, std::memory_order_relaxed);
      }
    }
    numbers.clear();
  }

  Morris::Variant variant_;
  const Endgames& known_;
  const SolveOptions& options_;
  std::vector<WorkingPart> parts_;
  std::vector<Settled> settled_;
};

}  // namespace

bool solve_endgame(const Endgame& endgame, const Endgames& known, std::span<Fate> fates,
                   const SolveOptions& options) {
  return EndgameSolver(endgame, known, fates, options).run();
}

}  // namespace ludus::solve
