#include "clients/cli/commands/search.hpp"

#include <cstdio>

#include <fmt/core.h>

#include "clients/cli/commands/shelf.hpp"
#include "clients/cli/commands/solve.hpp"
#include "clients/cli/draw/board.hpp"
#include "clients/cli/draw/words.hpp"
#include "clients/cli/term/style.hpp"
#include "engine/search/analysis.hpp"
#include "protocol/codec.hpp"
#include "protocol/describe.hpp"

namespace ludus::cli {
namespace {

Expected<Game> unfinished_game(const Options& options) {
  Expected<Game> game = game_for(options);
  if (game && game->ending()) {
    return Failure{game->ply() == 0 ? "the game is already over in that position"
                                    : "the game is over after these steps; leave out the last one"};
  }
  return game;
}

std::string draw_analysis(const Game& game, const protocol::AnalysisReport& report) {
  const Style& style = terminal_style();
  std::vector<std::vector<std::string>> rows{{style.dim("Step"), style.dim("White's score")}};
  for (const protocol::StepValue& step : report.steps) {
    rows.push_back(
        {step.step, fmt::format("{:>6}{}", percent(step.value), step.exact ? " exact" : "")});
  }
  return fmt::format(
      "{}\n\n{}\n\n{}\n\nBest for {}: {}. White's expected score is {} {} (depth {}, {} nodes).",
      draw_board(game.geometry(), game.view(), game.recent(), game.turn(), style),
      style.dim("Setup: " + game.setup()), tabulate(rows, "  "), name_of(report.turn),
      style.bold(report.best), report.exact ? "exactly" : "about", percent(report.value),
      report.depth, report.nodes);
}

}  // namespace

Outcome analyse(const Options& options) {
  const Expected<Game> game = unfinished_game(options);
  if (!game) {
    return game.error();
  }
  const SolvedTables tables = tables_for(options, *game);
  const protocol::AnalysisReport report = protocol::describe_analysis(
      *game, ludus::analyse(*game, {.time = Millis(options.ms)}, &tables));
  put_line(options.json ? protocol::encode_document(report) : draw_analysis(*game, report));
  return Exit::done;
}

}  // namespace ludus::cli
