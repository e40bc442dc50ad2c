#include "engine/solve/ur_solver.hpp"

#include <algorithm>
#include <barrier>
#include <cmath>
#include <thread>
#include <utility>

// Captures make cycles, so a layer is solved by value iteration. Each sweep runs from the most
// advanced boards back, so that only a capture reads a value from the sweep before.

namespace ludus::solve {

namespace {

constexpr int longest_roll = 4;
constexpr float tolerance = 1e-6F;  ///< The largest change in the last sweep.
constexpr float no_move = -1;

/// A row of a block, padded to full width so that it is handled in vectors.
struct alignas(64) Row : std::array<float, UrLayout::fillings> {};

void raise_to(Row& __restrict best, const Row& __restrict other) {
  for (std::size_t column = 0; column < best.size(); ++column) {
    best[column] = best[column] > other[column] ? best[column] : other[column];
  }
}

void add_scaled(Row& __restrict sum, const Row& __restrict row, float scale) {
  for (std::size_t column = 0; column < sum.size(); ++column) {
    sum[column] += row[column] * scale;
  }
}

Row filled(float value) {
  Row row;
  row.fill(value);
  return row;
}

Ur::Squares pieces_in(int row) {
  return UrLayout::filling_of_row[row] << 1;
}

Ur rearranged(const Ur& position, Ur::Squares added, Side turn) {
  return {position.variant(),
          position.pieces_each(),
          {position.pieces(Side::white) | added, position.pieces(Side::black)},
          {position.home(Side::white), position.home(Side::black)},
          turn};
}

/// A move to another block.
struct Exit {
  enum class Kind : std::uint8_t { passes_turn, keeps_turn, bears_off, wins };

  std::uint32_t target;  ///< Its first row, or after bearing off its first number in the table.
  Kind kind;
  std::uint8_t from;
  std::uint8_t distance;

  bool stays_in_layer() const { return kind == Kind::passes_turn || kind == Kind::keeps_turn; }
};

struct Node {
  std::uint32_t first_number;
  std::uint32_t first_row;
  std::uint32_t mirror;  ///< The same board with the other side to move.
  std::uint32_t first_exit;
  std::uint8_t exits;
  std::uint8_t rows;
  std::uint8_t columns;
  std::uint8_t spare;  ///< The mover's pieces that are waiting or on squares 1 to 4.
};

/// The best way out of a block, by roll and row.
using Departures = std::array<std::array<Row, UrLayout::fillings>, longest_roll>;

/// The values of one layer while they converge, with white as the side that a row belongs to.
class Estimates {
 public:
  Estimates(const UrLayout& layout, std::span<const Ur> corners, std::span<Chances> values)
      : layout_(layout), values_(values), rosettes_(corners.front().rosettes()) {
    for (int distance = 0; distance <= longest_roll; ++distance) {
      weights_[distance] =
          static_cast<float>(corners.front().weight(make_step(Action::roll, 0, distance))) /
          static_cast<float>(corners.front().total_weight());
    }
    std::uint32_t rows = 0;
    for (const Ur& corner : corners) {
      const UrLayout::Block block = layout.block_of(corner);
      nodes_.push_back({.first_number = static_cast<std::uint32_t>(block.first),
                        .first_row = std::exchange(rows, rows + block.rows),
                        .rows = static_cast<std::uint8_t>(block.rows),
                        .columns = static_cast<std::uint8_t>(block.columns),
                        .spare = static_cast<std::uint8_t>(corner.hand(Side::white))});
    }
    for (std::size_t index = 0; index < corners.size(); ++index) {
      link(nodes_[index], corners[index]);
    }
    to_move_.assign(rows, filled(0.5F));
    waiting_.assign(rows, filled(0.5F));
  }

  std::uint32_t mirror_of(std::uint32_t index) const { return nodes_[index].mirror; }

  /// Starts fetching the first of each run of rows that relax() will read.
  void prefetch(std::uint32_t index) const {
    for (const Node* node : {&nodes_[index], &nodes_[mirror_of(index)]}) {
      __builtin_prefetch(&waiting_[node->first_row]);
      __builtin_prefetch(&to_move_[node->first_row]);
      for (const Exit& exit : exits_of(*node)) {
        if (exit.stays_in_layer()) {
          __builtin_prefetch(rows_after(exit));
        }
      }
    }
  }

  /// Updates a block and its mirror, and returns the largest change.
  float relax(std::uint32_t index) {
    const Node& node = nodes_[index];
    const Node& mirror = nodes_[node.mirror];
    Departures own;
    Departures other;
    weigh_exits(node, own);
    weigh_exits(mirror, other);
    // Play often stays among the first four squares for a few turns, so each side is done twice.
    float change = 0;
    for (int pass = 0; pass < 2; ++pass) {
      change = std::max(change, refresh(node, own));
      change = std::max(change, refresh(mirror, other));
    }
    return change;
  }

  void save() const {
    for (const Node& node : nodes_) {
      std::size_t number = node.first_number;
      for (const Row& row : std::span(to_move_).subspan(node.first_row, node.rows)) {
        for (const float value : std::span(row).first(node.columns)) {
          values_[number++] = static_cast<Chances>(std::lround(value * certain));
        }
      }
    }
  }

 private:
  std::span<const Exit> exits_of(const Node& node) const {
    return std::span(exits_).subspan(node.first_exit, node.exits);
  }

  const Row* rows_after(const Exit& exit) const {
    return &(exit.kind == Exit::Kind::keeps_turn ? to_move_ : waiting_)[exit.target];
  }

  std::uint32_t index_of(const Ur& position) const {
    const auto found =
        std::ranges::lower_bound(nodes_, layout_.block_of(position).first, {}, &Node::first_number);
    return static_cast<std::uint32_t>(found - nodes_.begin());
  }

  void link(Node& node, const Ur& corner) {
    node.mirror = index_of(rearranged(corner, 0, Side::black));
    node.first_exit = static_cast<std::uint32_t>(exits_.size());
    const Ur::Squares starters = node.spare > 0 ? UrLayout::start_area : 0;
    for_each_bit(corner.pieces(Side::white) | starters, [&](int from) {
      const Ur position = rearranged(corner, bit(from), Side::white);
      for (int distance = 1; distance <= longest_roll; ++distance) {
        if (has_bit(position.targets(distance) & ~UrLayout::start_area, from + distance)) {
          exits_.push_back(exit_by(position, make_step(Action::move, from, from + distance)));
          ++node.exits;
        }
      }
    });
  }

  Exit exit_by(const Ur& position, Step step) const {
    const Ur next = after(position, step);
    Exit exit{.kind = Exit::Kind::wins,
              .from = step.from,
              .distance = static_cast<std::uint8_t>(step.to - step.from)};
    if (step.to != position.goal()) {
      exit.kind = next.turn() == Side::white ? Exit::Kind::keeps_turn : Exit::Kind::passes_turn;
      exit.target = nodes_[index_of(rearranged(next, 0, Side::white))].first_row;
    } else if (!next.ending(false)) {
      exit.kind = Exit::Kind::bears_off;
      exit.target = static_cast<std::uint32_t>(layout_.block_of(next).first);
    }
    return exit;
  }

  void weigh_exits(const Node& node, Departures& departures) const {
    for (auto& rows : departures) {
      std::fill_n(rows.begin(), node.rows, filled(no_move));
    }
    for (const Exit& exit : exits_of(node)) {
      auto& best = departures[exit.distance - 1];
      if (!exit.stays_in_layer()) {
        weigh_bearing_off(node, exit, best);
        continue;
      }
      const Row* target = rows_after(exit);
      for (int row = 0; row < node.rows; ++row) {
        if (exit.from > UrLayout::start_squares) {
          raise_to(best[row], target[row]);
        } else if (has_bit(pieces_in(row), exit.from)) {
          raise_to(best[row], target[UrLayout::row_of(pieces_in(row) ^ bit(exit.from))]);
        }
      }
    }
  }

  /// The table has the block that follows from the opponent's side, with rows for columns.
  void weigh_bearing_off(const Node& node, const Exit& exit, std::span<Row> best) const {
    if (exit.kind == Exit::Kind::wins) {
      best[0] = filled(1);
      return;
    }
    std::size_t number = exit.target;
    for (int column = 0; column < node.columns; ++column) {
      for (int row = 0; row < node.rows; ++row) {
        const float value = static_cast<float>(certain - values_[number++]) * (1.0F / certain);
        best[row][column] = std::max(best[row][column], value);
      }
    }
  }

  float refresh(const Node& node, const Departures& departures) {
    Row* const to_move = &to_move_[node.first_row];
    const Row* const waiting = &waiting_[node.first_row];
    for (int row = node.rows - 1; row >= 0; --row) {
      const Ur::Squares pieces = pieces_in(row);
      const Ur::Squares movers = pieces | (count_bits(pieces) < node.spare ? bit(0) : 0);
      Row total{};
      add_scaled(total, waiting[row], weights_[0]);
      for (int distance = 1; distance <= longest_roll; ++distance) {
        Row best = departures[distance - 1][row];
        for_each_bit(movers << distance & UrLayout::start_area & ~pieces, [&](int to) {
          const int next = UrLayout::row_of(pieces ^ bit(to - distance) ^ bit(to));
          raise_to(best, has_bit(rosettes_, to) ? to_move[next] : waiting[next]);
        });
        add_scaled(total, best[0] == no_move ? waiting[row] : best, weights_[distance]);
      }
      to_move[row] = total;
    }
    return tell_mirror(node);
  }

  float tell_mirror(const Node& node) {
    const Row* const to_move = &to_move_[node.first_row];
    Row* const waiting = &waiting_[nodes_[node.mirror].first_row];
    Row changes{};
    for (int column = 0; column < node.columns; ++column) {
      for (int row = 0; row < node.rows; ++row) {
        const float value = 1 - to_move[row][column];
        changes[row] = std::max(changes[row], std::abs(value - waiting[column][row]));
        waiting[column][row] = value;
      }
    }
    return std::ranges::max(std::span(changes).first(node.rows));
  }

  const UrLayout& layout_;
  std::span<Chances> values_;
  Ur::Squares rosettes_;
  std::array<float, longest_roll + 1> weights_{};
  std::vector<Node> nodes_;  ///< In the table's order.
  std::vector<Exit> exits_;
  std::vector<Row> to_move_;
  std::vector<Row> waiting_;  ///< The same rows' values when it is the opponent's turn.
};

/// Blocks that one thread updates in order.
using Task = std::vector<std::uint32_t>;
/// Tasks that can run at once, since none reads what another writes.
using Stage = std::vector<Task>;

/// A stage is the boards whose squares have one sum. Only a capture by a piece that comes from
/// squares 1 to 4 can leave that sum as it was, and such a move leaves the same squares of the
/// middle row taken. So those squares tell the tasks apart.
std::vector<Stage> schedule(std::span<const Ur> corners, const Estimates& estimates) {
  constexpr int first_middle = UrLayout::start_squares + 1;
  constexpr std::size_t tasks = 1 << 7;
  std::vector<Stage> stages;
  for (std::uint32_t index = 0; index < corners.size(); ++index) {
    if (estimates.mirror_of(index) < index) {
      continue;
    }
    std::size_t sum = 0;
    Ur::Squares taken = 0;
    for (const Side side : both_sides) {
      for_each_bit(corners[index].pieces(side), [&](int square) { sum += square; });
      taken |= corners[index].pieces(side);
    }
    stages.resize(std::max(stages.size(), sum + 1));
    stages[sum].resize(tasks);
    stages[sum][(taken >> first_middle) % tasks].push_back(index);
  }
  std::erase(stages, Stage{});
  std::ranges::reverse(stages);
  return stages;
}

/// Sweeps until the estimates settle, with every thread on the same stage.
class Sweeper {
 public:
  Sweeper(Estimates& estimates, std::vector<Stage> stages, const SolveOptions& options)
      : estimates_(estimates), stages_(std::move(stages)), options_(options) {}

  bool run(std::size_t threads) {
    changes_.assign(threads, 0);
    std::barrier stage_done(static_cast<std::ptrdiff_t>(threads), [this]() noexcept { advance(); });
    const auto work = [&](std::size_t thread) {
      while (!settled_ && !stopped_) {
        changes_[thread] = std::max(changes_[thread], take_tasks());
        stage_done.arrive_and_wait();
      }
    };
    std::vector<std::jthread> helpers;
    for (std::size_t thread = 1; thread < threads; ++thread) {
      helpers.emplace_back(work, thread);
    }
    work(0);
    return settled_;
  }

 private:
  float take_tasks() {
    const Stage& stage = stages_[stage_];
    float change = 0;
    for (std::size_t task = next_task_++; task < stage.size(); task = next_task_++) {
      const Task& blocks = stage[task];
      for (std::size_t at = 0; at < blocks.size(); ++at) {
        estimates_.prefetch(blocks[std::min(at + 1, blocks.size() - 1)]);
        change = std::max(change, estimates_.relax(blocks[at]));
      }
    }
    return change;
  }

  void advance() {
    next_task_ = 0;
    stopped_ = options_.stop != nullptr && *options_.stop;
    stage_ = (stage_ + 1) % stages_.size();
    if (stage_ != 0) {
      return;
    }
    const float change = std::ranges::max(changes_);
    std::ranges::fill(changes_, 0);
    settled_ = change <= tolerance;
    if (options_.progress) {
      // The change shrinks by about the same factor in each sweep.
      options_.progress(std::log(std::max(change, tolerance)) / std::log(tolerance));
    }
  }

  Estimates& estimates_;
  std::vector<Stage> stages_;
  const SolveOptions& options_;
  std::vector<float> changes_;  ///< By thread, in this sweep.
  std::atomic<std::size_t> next_task_ = 0;
  std::size_t stage_ = 0;
  bool settled_ = false;
  bool stopped_ = false;
};

}  // namespace

bool solve_layer(const UrLayout& layout, const UrLayout::Layer& layer, std::span<Chances> values,
                 const SolveOptions& options) {
  constexpr std::size_t positions_worth_a_thread = 50'000;
  const std::vector<Ur> corners = layout.corners(layer);
  Estimates estimates(layout, corners, values);
  const std::size_t threads =
      std::clamp<std::size_t>(options.threads, 1, 1 + layer.size / positions_worth_a_thread);
  if (!Sweeper(estimates, schedule(corners, estimates), options).run(threads)) {
    return false;
  }
  estimates.save();
  return true;
}

}  // namespace ludus::solve
