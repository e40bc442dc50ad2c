// What time and the players' fates do to all matches.

#include "server/core/matches/matches.hpp"

namespace ludus::server {

Millis Matches::next_due() const {
  return std::min(alarms_.next(), remembered_.empty() ? never : remembered_.front().first);
}

void Matches::run_due() {
  const Millis now = context().now();
  while (!remembered_.empty() && remembered_.front().first <= now) {
    forget_oldest_remembered();
  }
  while (alarms_.next() <= now) {
    LiveMatch& live = alarms_.take_next();
    if (live.match.deadline() <= now) {
      end_through(live, live.match.result_at_deadline(), live.match.laggard());
    } else if (live.held && !live.match.is_clock_held(now)) {
      publish(live);
    } else {
      set_alarm(live);
    }
  }
}

Millis Matches::heartbeat_interval() const {
  if (alarms_.any_ticking()) {
    return limits::heartbeat_live;
  }
  return unfinished_count() > 0 ? limits::heartbeat_slow : never;
}

void Matches::recover_from_outage() {
  const Millis now = context().now();
  // With many matches this is slow, and would pass for the next outage, and so on for ever.
  // So while it may still be under way, a stall only stops hub time.
  if (now < recovering_until_) {
    return;
  }
  recovering_until_ = now + std::min(Millis(unfinished_count() / limits::matches_recovered_per_ms),
                                     limits::return_after_outage / 2);
  for (auto& [id, live] : by_id_) {
    Match& match = live.match;
    if (match.status() == Status::finished) {
      continue;
    }
    if (match.recover_from_outage(now)) {
      save(live);
    }
    match.resume_first_turn_timer(now);
    publish(live);
  }
}

// A school leaves many matches against bots behind, which must not keep it from playing.
void Matches::sweep() {
  for (auto& [id, live] : by_id_) {
    const Match& match = live.match;
    const bool left_behind = match.status() == Status::playing && !match.is_between_two() &&
                             !match.is_correspondence() && !live.is_watched() &&
                             context().now() - match.progress().active_at > limits::leftover_life;
    if (left_behind && capacity_.is_crowded(match.header.origin)) {
      end(live, match.result_at_deadline());
    }
  }
}

void Matches::publish_news() {
  for (const std::string& id : audience_.take_changed_crowds()) {
    LiveMatch* live = find(id);
    if (live != nullptr && live->spectators != live->spectators_announced) {
      live->spectators_announced = live->spectators;
      context().emit(Publish{Topic::match(id), protocol::Spectators{id, live->spectators}});
    }
  }
}

void Matches::rename(const Identity& player) {
  const auto playing = of(player.id);
  for (LiveMatch* live : std::vector(playing.begin(), playing.end())) {
    // A name is text that the opponent reads, and is pushed.
    const auto& other = live->match.header.players[opponent(*live->match.side_of(player.id))];
    if (!other || !players().has_blocked(other->id, player.id)) {
      rename_in(*live, player);
    }
  }
}

void Matches::rename_in(LiveMatch& live, const Identity& player) {
  MatchHeader& header = live.match.header;
  for (const Side side : both_sides) {
    if (auto& seat = header.players[side]; seat && seat->id == player.id) {
      seat->name = known_in(header, player).name;
      seat->account = player.account;
    }
  }
  save(live);
  relist(live);
  publish(live);
}

void Matches::forfeit(const std::string& player) {
  while (!of(player).empty()) {
    LiveMatch& live = *of(player).front();
    const Side loser = *live.match.side_of(player);
    const bool loses = live.match.would_lose_by_leaving(loser);
    end(live, loses ? Result::decided(opponent(loser), "abandoned") : Result::aborted());
  }
}

void Matches::erase_traces(const std::string& player) {
  rewrite_all([player](auto& header, auto& chat) { return erase_player(header, chat, player); });
}

void Matches::replace_name(const Identity& player) {
  rewrite_all(
      [player](auto& header, auto& chat) { return server::replace_name(header, chat, player); });
}

void Matches::rewrite_all(const Rewrite& rewrite) {
  late_rewrites_.emplace_back(context().lookups_asked(), rewrite);
  for (auto& [id, aside] : set_aside_) {
    if (rewrite(aside.record.header, aside.record.chat)) {
      save_whole(id);
    }
  }
  for (auto& [id, live] : by_id_) {
    if (rewrite(live.match.header, live.match.chat)) {
      live.match.header.result ? save(live) : save_whole(id);
      publish(live);
    }
  }
}

}  // namespace ludus::server
