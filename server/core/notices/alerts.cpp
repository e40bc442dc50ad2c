#include "server/core/notices/alerts.hpp"

namespace ludus::server {
namespace {

using protocol::PushEvent;

}  // namespace

void Alerts::follow(const LiveMatch& live) {
  if (is_on() && live.match.is_between_two()) {
    followed_[&live].told_of_turn = live.match.turns();
    note_change(live);
  }
}

void Alerts::note_change(const LiveMatch& live) {
  const auto found = followed_.find(&live);
  if (found == followed_.end()) {
    return;
  }
  const Match& match = live.match;
  const Side mover = match.game().turn();
  int& told_of_turn = found->second.told_of_turn;
  told_of_turn = std::min(told_of_turn, match.turns());  // After a takeback.
  // One whose link had died unnoticed seemed to be present as their turn came.
  const bool is_fresh =
      context_.now() - match.turn_began() <= limits::dead_link + limits::ping_interval;
  if (!match.is_present(mover) && is_fresh &&
      std::exchange(told_of_turn, match.turns()) != match.turns()) {
    tell(match, mover, PushEvent::turn);
  }
  if (const Millis at = match.deadline() - limits::low_time;
      match.is_correspondence() && at > context_.now()) {
    set_warning(live, found->second, at);
  }
}

void Alerts::forget(const LiveMatch& live) {
  if (auto entry = followed_.extract(&live)) {
    set_warning(live, entry.mapped(), never);
  }
}

void Alerts::set_warning(const LiveMatch& live, Followed& followed, Millis at) {
  warnings_.erase({std::exchange(followed.warning_at, at), live.id()});
  if (at != never) {
    warnings_.emplace(at, live.id());
  }
}

void Alerts::note_beginning(const LiveMatch& live) {
  follow(live);
  const Match& match = live.match;
  if (!is_on() || !match.is_between_two()) {
    return;
  }
  for (const Side side : both_sides) {
    if (matches_.players().connections_of(match.header.players[side]->id).empty()) {
      tell(match, side, PushEvent::began);
    } else if (side == match.game().turn() && match.is_correspondence()) {
      first_turns_.emplace(context_.now() + limits::first_turn_push, live.id());
    }
  }
}

void Alerts::note_challenge(const LiveMatch& live) {
  const MatchHeader& header = live.match.header;
  const Occupant& challenger = header.players.white ? *header.players.white : *header.players.black;
  Players& players = matches_.players();
  if (players.connections_of(header.invited->id).empty() &&
      !players.has_blocked(header.invited->id, challenger.id)) {
    tell(header.invited->id, challenger, live.match, PushEvent::challenge);
  }
}

Millis Alerts::first_of(const Agenda& agenda) {
  return agenda.empty() ? never : agenda.begin()->first;
}

void Alerts::run_due() {
  while (first_of(first_turns_) <= context_.now()) {
    const LiveMatch* live =
        matches_.find(first_turns_.extract(first_turns_.begin()).value().second);
    if (followed_.contains(live) && live->match.turns() == 0 &&
        !live->match.is_present(live->match.game().turn())) {
      tell(live->match, live->match.game().turn(), PushEvent::turn);
    }
  }
  while (first_of(warnings_) <= context_.now()) {
    const Match& match = matches_.find(warnings_.extract(warnings_.begin()).value().second)->match;
    tell(match, match.game().turn(), PushEvent::low_time);
  }
}

void Alerts::tell(const Match& match, Side side, PushEvent event) {
  tell(match.header.players[side]->id, *match.header.players[opponent(side)], match, event);
}

void Alerts::tell(const std::string& player, const Occupant& opponent, const Match& match,
                  PushEvent event) {
  const limits::Rate& rate =
      event == PushEvent::challenge ? limits::pushed_invitations : limits::pushes;
  if (!is_on() || !context_.allowances().take(player, rate)) {
    return;
  }
  protocol::PushPayload payload{match.id(), event, match.header.rules, opponent.name};
  for (const protocol::Notice& notice : inboxes_.of(player)) {
    if (notice.summary && payload.waiting.size() < limits::matches_per_push) {
      payload.waiting.push_back(notice.summary->match);
    }
  }
  context_.emit(Alert{player, std::move(payload), *key_});
}

}  // namespace ludus::server
