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
  // One whose link had died unnoticed seemed to be present as their turn came.
  const bool is_fresh =
      context_.now() - match.turn_began() <= limits::dead_link + limits::ping_interval;
  if (!match.is_present(mover) && is_fresh &&
      std::exchange(found->second.told_of_turn, match.turns()) != match.turns()) {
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
  for (const Side side : both_sides) {
    if (live.match.is_between_two() &&
        matches_.players().connections_of(live.match.header.players[side]->id).empty()) {
      tell(live.match, side, PushEvent::began);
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

void Alerts::run_due() {
  while (next_due() <= context_.now()) {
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
