#include <algorithm>
#include <array>
#include <cstdio>
#include <span>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "tests/bench/bench.hpp"

namespace {

struct Benchmark {
  std::string_view name;
  std::string_view summary;
  bool (*run)();
};

constexpr std::array benchmarks{
    Benchmark{"perft", "perft speed in each game", ludus::bench::perft_speed},
    Benchmark{"random-games", "random games a second in each game", ludus::bench::random_games},
    Benchmark{"morris-perft", "the published Morris perft to depth 7", ludus::bench::morris_perft},
    Benchmark{"search-nodes", "the node counts of fixed searches", ludus::bench::search_nodes},
    Benchmark{"search-speed", "nodes a second in each game", ludus::bench::search_speed},
    Benchmark{"duel-ladder", "each level against the one below, and random play",
              ludus::bench::duel_ladder},
    Benchmark{"race-ladder", "the same in the games with dice", ludus::bench::race_ladder},
    Benchmark{"morris-sparring", "analysis against plainer searches",
              ludus::bench::morris_sparring},
    Benchmark{"latrunculi-pressing", "how level 5 wins when it is ahead",
              ludus::bench::latrunculi_pressing},
    Benchmark{"puzzle-difficulty", "how often bots fail easy and hard puzzles",
              ludus::bench::puzzle_difficulty},
    Benchmark{"move-reading", "the short cut for plain moves", ludus::bench::move_reading},
    Benchmark{"takebacks", "a takeback early and late in a game", ludus::bench::takebacks},
};

/// These take files, and so run only when named.
struct Tool {
  std::string_view name;
  std::string_view summary;
  int (*run)(std::span<const std::string_view> arguments);
};

constexpr std::array tools{
    Tool{"tune", "fits an evaluation by self-play", ludus::bench::tune_command},
    Tool{"fit", "fits an evaluation to a solved table", ludus::bench::fit_command},
    Tool{"loss", "measures each level against a solved table", ludus::bench::loss_command},
    Tool{"morris-slips", "measures level 5 against solved endgames", ludus::bench::slips_command},
    Tool{"morris-plain", "holds the solver to a plain one", ludus::bench::plain_command},
};

void list_benchmarks(std::FILE* stream) {
  fmt::print(stream, "Usage: ludus-bench [NAME...]\nWith no name, all of these run:\n");
  for (const Benchmark& benchmark : benchmarks) {
    fmt::print(stream, "  {:<22}{}\n", benchmark.name, benchmark.summary);
  }
  fmt::print(stream, "These take arguments of their own:\n");
  for (const Tool& tool : tools) {
    fmt::print(stream, "  {:<22}{}\n", tool.name, tool.summary);
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string_view> arguments(argv + 1, argv + argc);
  for (const Tool& tool : tools) {
    if (!arguments.empty() && arguments.front() == tool.name) {
      return tool.run(std::span(arguments).subspan(1));
    }
  }
  std::vector<Benchmark> chosen;
  for (const std::string_view name : arguments) {
    if (name == "--help" || name == "-h") {
      list_benchmarks(stdout);
      return 0;
    }
    const auto* found = std::ranges::find(benchmarks, name, &Benchmark::name);
    if (found == benchmarks.end()) {
      fmt::print(stderr, "ludus-bench: there is no benchmark '{}'\n", name);
      list_benchmarks(stderr);
      return 2;
    }
    chosen.push_back(*found);
  }
  if (chosen.empty()) {
    chosen.assign(benchmarks.begin(), benchmarks.end());
  }

  bool all_held = true;
  for (const Benchmark& benchmark : chosen) {
    fmt::print("{}: {}\n", benchmark.name, benchmark.summary);
    std::fflush(stdout);
    const bool held = benchmark.run();
    fmt::print("{}\n", held ? "" : "FAILED\n");
    all_held = all_held && held;
  }
  return all_held ? 0 : 1;
}
