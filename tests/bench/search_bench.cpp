#include <array>
#include <vector>

#include <fmt/core.h>

#include "engine/catalog.hpp"
#include "engine/search/arena.hpp"
#include "engine/search/bot.hpp"
#include "engine/search/run.hpp"
#include "tests/bench/bench.hpp"

namespace ludus::bench {
namespace {

/// Positions with a choice, spread evenly over one game of level 2 against itself.
std::vector<Game> sample_positions(std::string_view rules, std::size_t count) {
  std::vector<Game> all;
  Random dice(1);
  for (Game game = *new_game(rules); !game.ending();) {
    if (game.roll_due()) {
      game.play(random_step(game, dice));
      continue;
    }
    if (game.legal().size() > 1) {
      all.push_back(game);
    }
    game.play(choose_step(game, {.level = 2, .seed = 1}));
  }
  std::vector<Game> chosen;
  chosen.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    chosen.push_back(all[index * all.size() / count]);
  }
  return chosen;
}

struct Signature {
  std::string_view rules;
  int depth;
  std::uint64_t nodes;
};

/// A change that is meant to alter search or an evaluation must bring these up to date.
constexpr std::array signatures{
    Signature{"rota", 9, 18551},
    Signature{"rota-rim", 9, 22072},
    Signature{"merils", 9, 91104},
    Signature{"morris", 9, 72985},
    Signature{"latrunculi", 4, 17744},
    Signature{"latrunculi:12x12:36", 2, 7190},
    Signature{"latrunculi-piso", 4, 12794},
    Signature{"latrunculi-schaedler", 4, 11310},
    Signature{"latrunculi-kowalski", 3, 11271},
    Signature{"scripta", 1, 434988},
    Signature{"scripta:5", 1, 70167},
    Signature{"scripta-murray", 1, 510425},
    Signature{"ur", 3, 8402},
    Signature{"ur-masters", 3, 18775},
    Signature{"ur-blitz", 3, 18233},
    Signature{"aseb", 3, 17619},
};

}  // namespace

bool search_nodes() {
  bool all_match = true;
  for (const auto& [rules, depth, expected] : signatures) {
    std::uint64_t nodes = 0;
    for (const Game& game : sample_positions(rules, 6)) {
      nodes += search::run(game, {.depth = depth}).nodes;
    }
    fmt::print("  {:<20} depth {} {:>9} nodes{}\n", rules, depth, nodes,
               nodes == expected ? "" : fmt::format(", should be {}", expected));
    all_match = all_match && nodes == expected;
  }
  return all_match;
}

bool search_speed() {
  constexpr std::size_t positions = 10;
  fmt::print("  {:<20} {:>14} {:>15} {:>11}\n", "", "million/CPU s", "million/wall s",
             "mean depth");
  for (const Signature& signature : signatures) {
    const std::vector<Game> games = sample_positions(signature.rules, positions);
    double nodes = 0;
    double depths = 0;
    const Stopwatch stopwatch;
    for (const Game& game : games) {
      // The limit on depth makes Rota search, where it would otherwise look up.
      const Analysis analysis = search::run(game, {.depth = search::max_depth - 1, .survey = 0.04});
      nodes += static_cast<double>(analysis.nodes);
      depths += analysis.depth;
    }
    fmt::print("  {:<20} {:>14.1f} {:>15.1f} {:>11.1f}\n", signature.rules,
               nodes / stopwatch.cpu_seconds() / 1e6, nodes / stopwatch.seconds() / 1e6,
               depths / positions);
  }
  return true;
}

}  // namespace ludus::bench
