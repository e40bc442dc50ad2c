#include "server/core/notices/notices.hpp"

namespace ludus::server {

void Notices::add_to(protocol::Welcome& welcome) {
  welcome.inbox = inboxes_.show(welcome.player.id);
  if (alerts_.is_on()) {
    welcome.push_key = alerts_.key()->point;
  }
}

void Notices::note_opening(const LiveMatch& live) {
  alerts_.follow(live);
  if (const auto& invited = live.match.header.invited) {
    inboxes_.touch(invited->id);
  }
}

void Notices::note_change(const LiveMatch& live) {
  const Match& match = live.match;
  if (!match.is_between_two()) {
    return;
  }
  if (!match.header.result) {
    alerts_.note_change(live);
  }
  for (const Side side : both_sides) {
    if (match.header.result) {
      update_unseen(match, side, false);
    }
    inboxes_.touch(match.header.players[side]->id);
  }
}

void Notices::note_ending(const LiveMatch& live) {
  alerts_.forget(live);
  for (const Side side : both_sides) {
    if (live.match.is_between_two()) {
      update_unseen(live.match, side, live.match.header.result != Result::aborted());
    }
  }
}

void Notices::update_unseen(const Match& match, Side side, bool has_just_ended) {
  const Occupant& reader = *match.header.players[side];
  if (match.is_present(side) || reader.account == AccountKind::bot || is_deleted(reader)) {
    unseen_.clear(reader.id, match.id());
    return;
  }
  // Any other offer lapses as its maker leaves.
  const Occupant* offerer = lasting_offerer(match.header);
  const bool is_offered =
      offerer != nullptr && offerer != &reader && !players_.are_apart(reader.id, offerer->id);
  if (has_just_ended || is_offered || unseen_.has(reader.id, match.id())) {
    MatchHeader header = match.header;
    header.seed.reset();
    if (!is_offered) {
      header.offers.clear();
    }
    unseen_.put(reader.id, std::move(header));
  }
}

void Notices::rename(const Identity& player) {
  for (const std::string& reader : unseen_.rename(player)) {
    inboxes_.touch(reader);
  }
}

void Notices::clear(const std::string& player) {
  unseen_.clear_all(player);
  inboxes_.touch(player);
}

void Notices::unsubscribe(const Connection& connection) {
  context().store(SubscriptionDropped{.device = connection.token_hash});
}

void Notices::restore(Snapshot& snapshot) {
  unseen_.restore(std::move(snapshot.notices));
  alerts_.set_key(snapshot.push_key ? snapshot.push_key : context().settings().fresh_push_key);
  if (!snapshot.push_key) {
    save_whole("");
  }
}

std::vector<std::string> Notices::journalled() const {
  std::vector<std::string> ids = unseen_.players();
  ids.emplace_back();
  return ids;
}

void Notices::save_whole(const std::string& player) {
  if (player.empty() && alerts_.key()) {
    context().journal(PushKeySaved{*alerts_.key()});
  }
  unseen_.save_whole(player);
}

std::size_t Notices::live_bytes() const {
  constexpr std::size_t per_notice = 500;
  return per_notice * unseen_.size();
}

void Notices::run_due() {
  inboxes_.run_due();
  alerts_.run_due();
}

}  // namespace ludus::server
