#include "engine/search/bot.hpp"

#include <cassert>
#include <vector>

#include "engine/search/random.hpp"
#include "engine/search/run.hpp"

namespace ludus {

search::Plan plan_of(const Game& game, const BotOptions& options) {
  assert(options.level >= 1 && options.level <= max_bot_level);
  const search::Level& level = search::levels_of(game)[options.level - 1];
  const double scale = options.level >= max_bot_level - 1 ? options.budget_scale : 1;
  const auto nodes = static_cast<std::uint64_t>(static_cast<double>(level.nodes) * scale);
  return {
      .limits = {.nodes = nodes, .time = options.time, .stop = options.stop},
      .depth = level.depth,
      .temperature = level.temperature,
      .seed = Random(scramble(options.seed) + game.ply()).next(),
      .tables = options.level == max_bot_level ? options.tables : nullptr,
      .presses = true,
  };
}

Step choose_step(const Game& game, const BotOptions& options) {
  assert(!game.roll_due() && !game.ending());
  const std::vector<Step> steps = game.legal();
  if (options.level == 0 || steps.size() == 1) {
    return steps[Random(scramble(options.seed) + game.ply()).below(steps.size())];
  }
  return search::run(game, plan_of(game, options)).steps.front().step;
}

}  // namespace ludus
