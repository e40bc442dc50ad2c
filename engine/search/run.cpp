#include "engine/search/run.hpp"

#include <cassert>
#include <map>

#include "engine/catalog.hpp"
#include "engine/games/judges.hpp"
#include "engine/games/visit.hpp"
#include "engine/search/duel.hpp"
#include "engine/search/race.hpp"
#include "engine/search/solution.hpp"
#include "engine/solve/solved_table.hpp"

namespace ludus::search {
namespace {

/// Of all that can follow the usual start of the game's rule set.
template <Tiny P>
const Solution<P>& usual_solution(const Game& game) {
  static const auto solutions = [] {
    std::map<std::string, Solution<P>> all;
    for (const GameInfo& info : catalog()) {
      const Game start = *new_game(info.id);
      if (const std::span<const P> line = line_of<P>(start); !line.empty()) {
        all.emplace(info.id, line.back());
      }
    }
    return all;
  }();
  return solutions.at(info_of(game).id);
}

}  // namespace

Analysis run(const Game& game, const Plan& plan) {
  assert(!game.ending());
  if (const SolvedTable* table = plan.tables ? plan.tables->find(game) : nullptr) {
    return table->analyse(game);
  }
  return visit_line(game, [&]<class P>(std::span<const P> line) {
    if constexpr (std::same_as<P, Morris>) {
      const int foresight = plan.survey > 0 ? 1 : 2;
      if (auto known = plan.tables ? plan.tables->endgames().analyse(line, foresight, plan.seed)
                                   : std::nullopt) {
        return std::move(*known);
      }
    }
    if constexpr (Tiny<P>) {
      if (plan.depth == max_depth) {
        // A setup may lie beyond the reach of the usual start.
        const Solution<P>& usual = usual_solution<P>(game);
        return usual.has(line.front()) ? usual.analyse(line, plan.seed)
                                       : Solution<P>(line.front()).analyse(line, plan.seed);
      }
    }
    const Network& network = plan.network ? *plan.network : Judge<P>::network(line.back());
    if constexpr (Race<P>) {
      return RaceSearch<P>(line.back(), network, plan).run();
    } else {
      return DuelSearch<P>(line, network, plan).run();
    }
  });
}

std::optional<std::size_t> tiny_size(const Game& game) {
  return visit_line(game, [&]<class P>(std::span<const P>) -> std::optional<std::size_t> {
    if constexpr (Tiny<P>) {
      return usual_solution<P>(game).size();
    }
    return std::nullopt;
  });
}

const Levels& levels_of(const Game& game) {
  return *visit_line(game, []<class P>(std::span<const P>) { return &Judge<P>::levels; });
}

const Network& network_of(const Game& game) {
  return *visit_line(
      game, []<class P>(std::span<const P> line) { return &Judge<P>::network(line.back()); });
}

std::optional<Features> features_of(const Game& game) {
  return visit_line(game, []<class P>(std::span<const P> line) -> std::optional<Features> {
    const Action next = line.back().next();
    if (Chance<P> ? next != Action::roll : next == Action::remove) {
      return std::nullopt;
    }
    return Judge<P>::features(line.back());
  });
}

}  // namespace ludus::search
