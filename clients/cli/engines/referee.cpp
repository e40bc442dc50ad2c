#include "clients/cli/engines/referee.hpp"

#include "engine/search/bot.hpp"

namespace ludus::cli {
namespace {

Expected<Step, Forfeit> timed_step(const Game& game, Entrant& player, Go& terms,
                                   const BotOptions& as_level) {
  const Instant began = now();
  Expected<Step, Forfeit> step =
      player.engine ? player.engine->choose(game, terms) : choose_step(game, as_level);
  if (!step || !terms.clocks) {
    return step;
  }
  Millis& left = terms.clocks->left[game.turn()];
  left -= std::chrono::duration_cast<Millis>(now() - began);
  if (left < Millis(0)) {
    return Forfeit{"timeout", "was late: its clock ran out"};
  }
  return step;
}

std::optional<RefereedGame> forfeited(Game game, Side loser, const Forfeit& forfeit) {
  if (interruption() != 0) {
    return std::nullopt;
  }
  return RefereedGame{std::move(game), {opponent(loser), forfeit.reason}, forfeit};
}

}  // namespace

std::optional<RefereedGame> referee_game(Game game, BySide<Entrant*> players, Luck luck, Go terms,
                                         double budget_scale) {
  for (const Side side : both_sides) {
    if (const auto forfeit =
            players[side]->engine ? players[side]->engine->new_game(game.rules()) : std::nullopt) {
      return forfeited(std::move(game), side, *forfeit);
    }
  }
  while (!game.ending() && interruption() == 0) {
    const Side side = game.turn();
    const BotOptions as_level{.level = players[side]->level,
                              .seed = luck.seeds[side],
                              .time = terms.time_for(side),
                              .stop = &interrupt_flag(),
                              .budget_scale = budget_scale};
    const Expected<Step, Forfeit> step = game.roll_due()
                                             ? random_step(game, luck.dice[side])
                                             : timed_step(game, *players[side], terms, as_level);
    if (!step) {
      return forfeited(std::move(game), side, step.error());
    }
    game.play(*step);
    if (terms.clocks && game.turn() != side) {
      terms.clocks->left[side] += terms.clocks->increments[side];
    }
  }
  const std::optional<Ending> ending = game.ending();
  return ending ? std::optional(RefereedGame{std::move(game), *ending}) : std::nullopt;
}

}  // namespace ludus::cli
