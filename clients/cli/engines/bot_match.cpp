#include "clients/cli/engines/bot_match.hpp"

#include <fmt/format.h>

#include "engine/catalog.hpp"
#include "protocol/describe.hpp"

namespace ludus::cli {
namespace {

constexpr Millis pause_after_refusal{1000};

}  // namespace

void BotMatch::update(const protocol::State& state) {
  state_ = state;
  shown_at_ = now();
  for (const protocol::Offer& offer : state.offers.value_or(std::vector<protocol::Offer>{})) {
    if (offer.by != own_side()) {
      session_.ask(protocol::Decline{state.match, offer.id});
    }
  }
}

bool BotMatch::is_deserted() const {
  const auto is_away = [this](Side side) {
    return side != own_side() && state_.players[side] && !state_.players[side]->present;
  };
  return state_.abortable == true && std::ranges::any_of(both_sides, is_away);
}

void BotMatch::advance() {
  if (thought_.valid() && thought_.wait_for(Millis(0)) == std::future_status::ready) {
    play(thought_.get());
  }
  if (state_.status != protocol::Status::playing || now() < retry_at_) {
    return;
  }
  // An opponent who has gone must not hold one of the bot's places.
  if (state_.claim && state_.claim->by == own_side() &&
      now() > shown_at_ + Millis(state_.claim->in_ms)) {
    session_.ask(protocol::Claim{state_.match});
    retry_at_ = now() + pause_after_refusal;
  } else if (state_.turn == own_side() && handled_seq_ != state_.seq && !thought_.valid()) {
    handled_seq_ = state_.seq;
    state_.position.action == Action::roll ? send_move(std::string(protocol::roll_step)) : think();
  }
}

std::optional<Side> BotMatch::own_side() const {
  for (const Side side : both_sides) {
    if (state_.players[side] && state_.players[side]->id == session_.welcome().player.id) {
      return side;
    }
  }
  return std::nullopt;
}

Go BotMatch::terms() const {
  if (!state_.clock || !state_.time_control || !state_.time_control->initial_ms) {
    return {.step_time = Millis(options_.ms)};
  }
  const Millis increment(state_.time_control->increment_ms.value_or(0));
  return {.clocks = Clocks{{Millis(state_.clock->white_ms), Millis(state_.clock->black_ms)},
                           {increment, increment}}};
}

void BotMatch::think() {
  const auto history = session_.ask(protocol::History{state_.match});
  if (!history.ok || history.ok->seq != state_.seq) {
    handled_seq_.reset();
    retry_at_ = now() + pause_after_refusal;
    return;
  }
  const auto choose = [this, game = ludus::replay(state_.rules, state_.from, history.ok->steps),
                       go = terms()]() -> Expected<std::string, Forfeit> {
    if (!game || game->ending()) {
      return Forfeit{"illegal", "cannot play a match whose rules this version of ludus lacks"};
    }
    if (auto forfeit =
            std::exchange(has_begun_, true) ? std::nullopt : engine_.new_game(game->rules())) {
      return *forfeit;
    }
    const Expected<Step, Forfeit> step = engine_.choose(*game, go);
    has_begun_ = static_cast<bool>(step);
    if (!step) {
      return step.error();
    }
    return game->write(*step);
  };
  std::packaged_task<Expected<std::string, Forfeit>()> task(choose);
  thought_ = task.get_future();
  thinker_ = std::jthread([task = std::move(task)]() mutable {
    task();
    main_bell().ring();
  });
}

void BotMatch::play(const Expected<std::string, Forfeit>& step) {
  if (!step) {
    fmt::print(stderr, "{}: {}\n", state_.match, tell_forfeit(engine_.name(), step.error()));
    if (!session_.ask(protocol::Resign{state_.match}).ok) {
      session_.ask(protocol::Abort{state_.match});
    }
  } else if (handled_seq_ == state_.seq) {
    send_move(*step);
  }
}

void BotMatch::send_move(const std::string& step) {
  protocol::Move move{.match = state_.match, .seq = state_.seq, .step = step};
  if (step == protocol::roll_step) {
    move.nonce = random_hex();
  }
  if (session_.ask(move).error.code == protocol::code::rate_limited) {
    handled_seq_.reset();
    retry_at_ = now() + pause_after_refusal;
  }
}

}  // namespace ludus::cli
