#include "clients/cli/engines/referee.hpp"

#include <fmt/core.h>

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
    const std::string words = "was late: its clock ran out";
    return player.engine ? player.engine->give_up("timeout", words) : Forfeit{"timeout", words};
  }
  return step;
}

std::optional<RefereedGame> forfeited(Game game, Side loser, const Forfeit& forfeit) {
  if (interruption() != 0) {
    return std::nullopt;
  }
  return RefereedGame{std::move(game), {opponent(loser), forfeit.reason}, forfeit};
}

bool is_out(const Entrant& player) {
  return player.timeouts_in_a_row >= most_timeouts_in_a_row;
}

std::optional<RefereedGame> play_through(Game game, BySide<Entrant*> players, Luck luck, Go terms,
                                         BotOptions as_level) {
  for (const Side side : both_sides) {
    if (const auto forfeit =
            players[side]->engine ? players[side]->engine->new_game(game.rules()) : std::nullopt) {
      return forfeited(std::move(game), side, *forfeit);
    }
  }
  while (!game.ending() && interruption() == 0) {
    const Side side = game.turn();
    as_level.level = players[side]->level;
    as_level.seed = luck.seeds[side];
    as_level.time = terms.time_for(side);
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

}  // namespace

std::optional<RefereedGame> referee_game(Game game, BySide<Entrant*> players, Luck luck, Go terms,
                                         const BotOptions& levels) {
  for (const Side side : both_sides) {
    if (is_out(*players[side])) {
      const std::string words = fmt::format(
          "had been late in {} games in a row, so it played no more", most_timeouts_in_a_row);
      return forfeited(std::move(game), side, {"withdrawn", words});
    }
  }
  auto played = play_through(std::move(game), players, luck, terms, levels);
  for (const Side side : both_sides) {
    Entrant& player = *players[side];
    const bool was_late = played && played->ending.winner != side && player.engine &&
                          played->ending.reason == "timeout";
    player.timeouts_in_a_row = was_late ? player.timeouts_in_a_row + 1 : 0;
  }
  return played;
}

}  // namespace ludus::cli
