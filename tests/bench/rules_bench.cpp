#include <random>

#include <fmt/core.h>

#include "engine/catalog.hpp"
#include "engine/games/visit.hpp"
#include "tests/bench/bench.hpp"
#include "tests/engine/morris_perft.hpp"

namespace ludus::bench {
namespace {

constexpr double min_seconds = 0.3;

std::vector<std::string> rule_sets() {
  std::vector<std::string> ids;
  for (const GameInfo& info : catalog()) {
    ids.push_back(info.id);
  }
  ids.emplace_back("latrunculi:12x12:36");
  return ids;
}

/// Any legal step, or a roll by its weight.
template <Rules P>
Step random_step(const P& position, std::mt19937_64& random) {
  const auto below = [&](std::uint64_t bound) { return (random() >> 32) * bound >> 32; };
  const auto steps = position.steps();
  if constexpr (Chance<P>) {
    if (position.next() == Action::roll) {
      auto left = static_cast<int>(below(position.total_weight()));
      return *std::ranges::find_if(steps, [&](Step roll) {
        left -= position.weight(roll);
        return left < 0;
      });
    }
  }
  return steps[below(steps.size())];
}

template <Rules P>
std::vector<Step> random_game(const P& start, std::mt19937_64& random) {
  std::vector<Step> steps;
  for (std::vector<P> line{start}; !ending_of<P>(line);) {
    steps.push_back(random_step(line.back(), random));
    advance(line, steps.back());
  }
  return steps;
}

std::vector<Step> random_game(const Game& start, std::mt19937_64& random) {
  return visit_line(start, [&](auto line) { return random_game(line.back(), random); });
}

/// Deepens until a run is long enough to time.
void time_perft(const Game& game) {
  for (int depth = 1;; ++depth) {
    const Stopwatch stopwatch;
    const std::uint64_t leaves = game.perft(depth);
    const double seconds = stopwatch.seconds();
    if (seconds >= min_seconds / 3 || leaves == 0) {
      fmt::print("  {:>5} {:>8.0f}", depth, static_cast<double>(leaves) / seconds / 1e6);
      return;
    }
  }
}

/// The seconds that one step costs a server: read, play, and the next state's steps and view.
double seconds_per_checked_step(const Game& start, std::mt19937_64& random) {
  double seconds = 0;
  double count = 0;
  while (seconds < min_seconds) {
    const std::vector<Step> steps = random_game(start, random);
    Game game = start;
    const Stopwatch stopwatch;
    for (const Step step : steps) {
      game.play(*game.read(game.write(step)));
      game.legal();
      game.view();
    }
    seconds += stopwatch.seconds();
    count += static_cast<double>(steps.size());
  }
  return seconds / count;
}

}  // namespace

bool perft_speed() {
  fmt::print("  Millions of leaves a second, from the start and from half-way through a game.\n");
  fmt::print("  {:<20}  {:>5} {:>8}  {:>5} {:>8}\n", "", "depth", "start", "depth", "half-way");
  for (const std::string& rules : rule_sets()) {
    fmt::print("  {:<20}", rules);
    Game game = *new_game(rules);
    time_perft(game);
    std::mt19937_64 random(1);
    const std::vector<Step> steps = random_game(game, random);
    for (const Step step : std::span(steps).first(steps.size() / 2)) {
      game.play(step);
    }
    time_perft(game);
    fmt::print("\n");
  }
  return true;
}

bool random_games() {
  fmt::print("  {:<20} {:>10} {:>12} {:>18}\n", "", "games/s", "steps a game", "ns a checked step");
  for (const std::string& rules : rule_sets()) {
    const Game start = *new_game(rules);
    std::mt19937_64 random(1);
    double games = 0;
    double steps = 0;
    const Stopwatch stopwatch;
    while (stopwatch.seconds() < min_seconds) {
      steps += static_cast<double>(random_game(start, random).size());
      ++games;
    }
    const double rate = games / stopwatch.seconds();
    fmt::print("  {:<20} {:>10.0f} {:>12.0f} {:>18.0f}\n", rules, rate, steps / games,
               seconds_per_checked_step(start, random) * 1e9);
  }
  return true;
}

bool morris_perft() {
  bool all_match = true;
  int depth = 0;
  for (const std::uint64_t published : testing::published_morris_perft) {
    const Stopwatch stopwatch;
    const std::uint64_t leaves = testing::perft_by_turns(Morris(Morris::Variant::morris), ++depth);
    fmt::print("  depth {} {:>12} {:>7.2f} s  {}\n", depth, leaves, stopwatch.seconds(),
               leaves == published ? "as published" : fmt::format("should be {}", published));
    all_match = all_match && leaves == published;
  }
  return all_match;
}

}  // namespace ludus::bench
