#include "protocol/describe.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "engine/catalog.hpp"
#include "protocol/limits.hpp"

namespace ludus::protocol {
namespace {

/// A diagram is a fence marked `board RULES STEP…`.
void add_diagram_setup(PageBlock& block) {
  std::istringstream words(block.info.value_or(""));
  std::string mark;
  std::string rules;
  if (!(words >> mark >> rules) || mark != "board") {
    return;
  }
  const std::vector<std::string> steps(std::istream_iterator<std::string>(words), {});
  if (const Expected<Game> game = replay(rules, steps)) {
    block.rules = game->rules();
    block.setup = game->setup();
  }
}

Pieces pieces_of(const GivenPieces& given) {
  return {given.places, given.hand.value_or(0), given.hit.value_or(0), 0, given.marks};
}

}  // namespace

Catalogue describe_catalogue() {
  Catalogue catalogue{.families = families()};
  for (const GameInfo& info : catalog()) {
    catalogue.games.push_back({info, new_game(info.id)->geometry()});
  }
  return catalogue;
}

FamilyPage describe_family(const Game& game) {
  const std::string_view page = family_page(game);
  return {*std::ranges::find(families(), info_of(game).family, &Family::id), std::string(page),
          read_page(page)};
}

std::vector<PageBlock> read_rules_page(std::string_view page) {
  std::vector<PageBlock> blocks = read_page(page);
  std::ranges::for_each(blocks, add_diagram_setup);
  return blocks;
}

RuleSet describe_rules(const Game& start) {
  RuleSet rule_set{.rules = start.rules(),
                   .game = {info_of(start), start.geometry()},
                   .start = start.view(),
                   .page = std::string(rules_page(start)),
                   .blocks = read_rules_page(rules_page(start)),
                   .editor = start.editor()};
  if (const auto dice = start.dice(); dice && dice->faces == 2) {
    rule_set.blank_roll = start.write(start.roll(std::vector<int>(dice->count, 0)));
  }
  return rule_set;
}

Arrangement arrangement_of(const GivenArrangement& given) {
  return {{pieces_of(given.white), pieces_of(given.black)},
          given.turn,
          given.action == Action::remove,
          given.dice.value_or(std::vector<int>()),
          given.quiet_moves.value_or(0)};
}

Error describe_error(const SetupError& error) {
  return {.code = code::bad_setup, .message = error.message, .fault = std::string(error.fault)};
}

std::vector<std::string> offered_steps(const Game& game) {
  if (game.roll_due() && !game.ending()) {
    return {std::string(roll_step)};
  }
  const std::vector<Step> legal = game.legal();
  std::vector<std::string> steps;
  steps.reserve(legal.size());
  for (const Step step : legal) {
    steps.push_back(game.write(step));
  }
  return steps;
}

std::vector<std::string> played_steps(const Game& game, std::size_t since) {
  std::vector<std::string> steps;
  for (const PlayedStep& played : game.history().subspan(std::min(since, game.ply()))) {
    steps.push_back(game.write(played.step));
  }
  return steps;
}

std::string played_sides(const Game& game, std::size_t since) {
  std::string sides;
  for (const PlayedStep& played : game.history().subspan(std::min(since, game.ply()))) {
    sides.push_back(name_of(played.side).front());
  }
  return sides;
}

std::optional<Result> result_of(const Game& game) {
  if (const auto ending = game.ending()) {
    return Result::decided(ending->winner, ending->reason);
  }
  return std::nullopt;
}

Frame frame_of(const Game& game) {
  Frame frame{.ply = static_cast<std::uint32_t>(game.ply()),
              .legal = offered_steps(game),
              .position = game.view(),
              .setup = game.setup()};
  if (const int quiet_moves = game.arrangement().quiet_moves; quiet_moves > 0) {
    frame.quiet_moves = quiet_moves;
  }
  if (!game.ending()) {
    frame.turn = game.turn();
  }
  std::ranges::copy_if(game.recent(), std::back_inserter(frame.events),
                       [&](const Event& event) { return event.ply == frame.ply; });
  return frame;
}

std::vector<Frame> frames_of(const Game& game, std::size_t since, std::size_t count) {
  if (since > game.ply() || count == 0) {
    return {};
  }
  Game earlier = game;
  earlier.rewind(since);
  std::vector<Frame> frames{frame_of(earlier)};
  while (frames.size() < count && earlier.ply() < game.ply()) {
    earlier.play(game.history()[earlier.ply()].step);
    frames.push_back(frame_of(earlier));
  }
  return frames;
}

Positions positions_of(const Game& game, std::size_t since) {
  Positions answer{.rules = game.rules(),
                   .steps = played_steps(game),
                   .sides = played_sides(game),
                   .result = result_of(game),
                   .frames = frames_of(game, since, limits::frames_per_answer),
                   .from = game.from()};
  if (std::vector<Route> routes = game.routes(); !routes.empty()) {
    answer.routes = std::move(routes);
  }
  return answer;
}

AnalysisReport describe_analysis(const Game& game, const Analysis& analysis) {
  AnalysisReport report{.rules = game.rules(),
                        .turn = game.turn(),
                        .value = analysis.value,
                        .exact = analysis.exact,
                        .depth = analysis.depth,
                        .nodes = analysis.nodes};
  for (const ValuedStep& valued : analysis.steps) {
    report.steps.push_back({game.write(valued.step), valued.value, valued.exact});
  }
  report.best = game.roll_due() ? roll_step : report.steps.front().step;
  return report;
}

ReviewReport describe_review(const Game& game, const Review& review) {
  ReviewReport report{game.rules(), review.value, review.exact, {}, review.totals, game.from()};
  for (const ReviewedStep& reviewed : review.steps) {
    const auto [step, side] = game.history()[report.steps.size()];
    report.steps.push_back(
        {{game.write(step), reviewed.value, reviewed.exact}, side, reviewed.luck, reviewed.loss});
    if (reviewed.fault) {
      const auto& [severity, better] = *reviewed.fault;
      report.steps.back().fault =
          StepFault{severity, {game.write(better.step), better.value, better.exact}};
    }
  }
  return report;
}

}  // namespace ludus::protocol
