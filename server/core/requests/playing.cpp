#include "server/core/requests/playing.hpp"

#include <fmt/core.h>

#include "protocol/describe.hpp"
#include "server/core/tables.hpp"

namespace ludus::server {
namespace {

std::optional<Error> check_turn(const Match& match, Side side) {
  if (match.status() == Status::waiting) {
    return Error{code::not_your_turn, "the match begins when an opponent has joined"};
  }
  if (match.game().turn() != side) {
    return Error{code::not_your_turn, fmt::format("it is {}'s turn", name_of(opponent(side)))};
  }
  return std::nullopt;
}

/// Any step but a roll, which only the server may make.
Expected<Step> read_step(const Game& game, const std::string& text) {
  if (game.roll_due()) {
    return Failure{R"(the dice must be rolled first: send "roll" by itself, and the server rolls)"};
  }
  if (text == protocol::roll_step) {
    return Failure{game.dice() ? "the dice that were rolled must be played first"
                               : "this game has no dice"};
  }
  return game.read(text);
}

/// Tries the steps on a copy, so that all are played or none.
Expected<std::vector<Step>> read_steps(Game game, const std::vector<std::string>& texts) {
  const Side mover = game.turn();
  std::vector<Step> steps;
  for (const std::string& text : texts) {
    const bool turn_over = game.ending() || game.turn() != mover;
    const auto step = turn_over ? Failure{"your turn is over by then"} : read_step(game, text);
    if (!step) {
      return Failure{
          fmt::format("step {} of {}: {}", steps.size() + 1, texts.size(), step.error().message)};
    }
    game.play(*step);
    steps.push_back(*step);
  }
  return steps;
}

Outcome play(World& world, Table& table, std::span<const Step> steps) {
  Match& match = table.match;
  const Side mover = match.game().turn();
  for (const Step step : steps) {
    if (match.status() == Status::playing) {  // The limit on steps can end it midway.
      record_step(world, table, mover, match.play(step, world.now));
    }
  }
  publish(world, table);
  return Ok{};
}

Outcome end(World& world, Table& table, Result result) {
  finish(world, table, std::move(result));
  publish(world, table);
  return Ok{};
}

std::string why_no_claim(const Match& match, Side side) {
  if (match.is_correspondence()) {
    return "in correspondence only the clock decides";
  }
  if (!match.both_have_played()) {
    return "both sides have not played yet; abort the match instead";
  }
  if (match.game().turn() == side) {
    return "you cannot claim on your own turn";
  }
  return "your opponent is here";
}

}  // namespace

Outcome handle(const Call& call, const protocol::Move& request, Table& table) {
  World& world = call.world;
  Match& match = table.match;
  const auto side = seat_in_unfinished(call, table);
  if (!side) {
    return side.error();
  }
  if (request.seq != match.progress().seq) {
    show(world, table, call.connection.id);
    return Error{code::stale, fmt::format("this move is for seq {}, but the match is at {}",
                                          request.seq, match.progress().seq)};
  }
  if (auto refusal = check_turn(match, *side)) {
    return *refusal;
  }
  if (request.steps) {
    const auto steps = read_steps(match.game(), *request.steps);
    return steps ? play(world, table, *steps) : Error{code::illegal_move, steps.error().message};
  }
  if (match.game().roll_due() && request.step == protocol::roll_step) {
    record_step(world, table, *side, match.roll(request.nonce, world.now));
    publish(world, table);
    return Ok{};
  }
  const auto step = read_step(match.game(), *request.step);
  return step ? play(world, table, {&*step, 1}) : Error{code::illegal_move, step.error().message};
}

Outcome handle(const Call& call, const protocol::Hint& /*request*/, Table& table) {
  const Match& match = table.match;
  const auto side = seat_in_unfinished(call, table);
  if (!side) {
    return side.error();
  }
  if (!match.is_bot(opponent(*side))) {
    return Error{code::not_allowed, "hints are given only against a bot"};
  }
  if (auto refusal = check_turn(match, *side)) {
    return *refusal;
  }
  const std::uint32_t seq = match.progress().seq;
  if (match.game().roll_due()) {
    return Ok{.seq = seq, .step = std::string(protocol::roll_step)};
  }
  if (!call.world.allows(call.visitor.hints, limits::hints)) {
    return Error{code::rate_limited, "you are asking for hints too fast; wait a few seconds"};
  }
  call.world.effects.outputs.emplace_back(
      AskHint{{call.connection.id, call.id, seq}, call.visitor.id(), match.game()});
  return Deferred{};
}

Outcome handle(const Call& call, const protocol::Resign& /*request*/, Table& table) {
  const auto side = seat_in_unfinished(call, table);
  if (!side) {
    return side.error();
  }
  const bool begun = table.match.status() == Status::playing;
  return end(call.world, table,
             begun ? Result::decided(opponent(*side), "resigned") : Result::aborted());
}

Outcome handle(const Call& call, const protocol::Abort& /*request*/, Table& table) {
  if (const auto side = seat_in_unfinished(call, table); !side) {
    return side.error();
  }
  if (table.match.both_have_played()) {
    return Error{code::not_allowed, "both sides have played; resign or offer a draw instead"};
  }
  return end(call.world, table, Result::aborted());
}

Outcome handle(const Call& call, const protocol::Claim& request, Table& table) {
  World& world = call.world;
  const auto side = seat_in_unfinished(call, table);
  if (!side) {
    return side.error();
  }
  const Millis opens = table.match.claimable_at(world.settings.claim_grace);
  if (opens == never || table.match.game().turn() == *side) {
    return Error{code::not_allowed, why_no_claim(table.match, *side)};
  }
  if (opens > world.now) {
    const auto wait = std::chrono::ceil<std::chrono::seconds>(opens - world.now);
    return Error{code::not_allowed, fmt::format("your opponent has {} s to return", wait.count())};
  }
  const bool wins = request.outcome == protocol::Claimed::win;
  return end(world, table,
             Result::decided(wins ? std::optional(*side) : std::nullopt, "abandoned"));
}

void play_for_bot(World& world, const BotTurn& turn, Step step) {
  Table* table = world.find_table(turn.match);
  if (table != nullptr && table->match.status() == Status::playing &&
      table->match.progress().seq == turn.seq) {
    play(world, *table, {&step, 1});
  }
}

}  // namespace ludus::server
