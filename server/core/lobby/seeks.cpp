#include "server/core/lobby/seeks.hpp"

#include "engine/catalog.hpp"

namespace ludus::server {
namespace {

/// Each must be within the window of the other, which widens as that one waits.
bool are_close(const SeekRecord& one, const SeekRecord& other, Millis now) {
  if (!one.rating || !other.rating || one.lasts()) {
    return true;
  }
  const Millis waited = now - std::max(*one.since, *other.since);
  return std::abs(*one.rating - *other.rating) <=
         limits::rating_window +
             (waited / std::chrono::seconds(1) * limits::rating_window_per_second);
}

}  // namespace

std::vector<protocol::OwnSeek> Seeks::of(const std::string& player) const {
  std::vector<protocol::OwnSeek> seeks;
  for (const SeekRecord& seek : book_.of(player)) {
    seeks.push_back({seek.id, seek.rules, on_wire(seek.clock), seek.rated});
  }
  return seeks;
}

const SeekRecord* Seeks::find_like(const SeekRecord& seek) const {
  return book_.find(seek.player.id, seek);
}

void Seeks::enter(const SeekRecord& seek) {
  book_.add(seek);
  if (seek.lasts()) {
    lasting_.add(seek.origin);
  }
  if (seek.lasts() && seek.rated) {  // Their rating must be at hand when it is paired.
    players_.roster().hold(seek.player.id);
  }
}

void Seeks::restore(const SeekRecord& seek) {
  if (seek.lasts() && seek.rated && players_.roster().find(seek.player.id) == nullptr) {
    context_.journal(SeekClosed{seek.id});
    return;
  }
  enter(seek);
  seeker_left(seek.player.id);
}

void Seeks::add(const SeekRecord& seek) {
  enter(seek);
  context_.journal(SeekSaved{seek});
  if (!try_to_pair(seek)) {
    announce(seek.player.id);
  }
}

bool Seeks::withdraw(const std::string& player, const std::string& id) {
  const auto seeks = book_.of(player);
  const auto seek = std::ranges::find(seeks, id, &SeekRecord::id);
  if (seek == seeks.end()) {
    return false;
  }
  close(*seek);
  announce(player);
  return true;
}

void Seeks::withdraw_all(const std::string& player) {
  if (book_.of(player).empty()) {
    return;
  }
  while (!book_.of(player).empty()) {
    close(book_.of(player).back());
  }
  announce(player);
}

// An untimed game with a bot is a way to pass the wait. A pairing sees to the seeks itself.
void Seeks::make_way_for(const Match& match) {
  const bool is_live = match.header.time_control || match.is_between_two();
  if (is_live && !match.is_correspondence() && !match.is_paired()) {
    for (const Side side : both_sides) {
      withdraw_live_ones(match.header.players[side]->id);
    }
  }
}

void Seeks::withdraw_live_ones(const std::string& player) {
  const auto open = book_.of(player);
  const std::size_t before = open.size();
  for (const SeekRecord& seek : std::vector(open.begin(), open.end())) {
    if (!seek.lasts()) {
      close(seek);
    }
  }
  if (book_.of(player).size() != before) {
    announce(player);
  }
}

void Seeks::rename(const Identity& player) {
  book_.rename(player);
  for (const SeekRecord& seek : book_.of(player.id)) {
    context_.journal(SeekSaved{seek});
  }
}

void Seeks::seeker_arrived(const Connection& connection) {
  const std::string& player = connection.visitor->id();
  for (const LiveMatch* live : matches_.of(player)) {
    const Match& match = live->match;
    const auto& seek = match.header.seeks[*match.side_of(player)];
    if (seek && !match.both_have_played()) {
      context_.send(connection.id, protocol::Paired{*seek, match.id()});
    }
  }
  book_.set_away(player, never);
  if (!book_.of(player).empty()) {
    listings_.seeks_changed();
    try_those_of(player);
  }
}

void Seeks::seeker_left(const std::string& player) {
  if (!book_.of(player).empty()) {
    book_.set_away(player, context_.now());
    absences_.emplace_back(context_.now() + limits::absent_seek_life, player);
    listings_.seeks_changed();
  }
}

Millis Seeks::next_due() const {
  return std::min(pairing_due_, absences_.empty() ? never : absences_.front().first);
}

void Seeks::run_due() {
  const Millis now = context_.now();
  for (; !absences_.empty() && absences_.front().first <= now; absences_.pop_front()) {
    const std::string& player = absences_.front().second;
    const auto seeker = book_.seekers().find(player);
    if (seeker != book_.seekers().end() &&
        seeker->second.away_since + limits::absent_seek_life <= now) {
      withdraw_live_ones(player);
    }
  }
  if (pairing_due_ <= now) {
    pair_again();
  }
}

void Seeks::sweep() {
  std::vector<SeekRecord> old;
  for (const auto& [player, seeker] : book_.seekers()) {
    std::ranges::copy_if(seeker.seeks, std::back_inserter(old),
                         [&, away = seeker.away_since != never](const SeekRecord& seek) {
                           return away && context_.now() - seek.since.value_or(Millis()) >=
                                              limits::lasting_seek_life;
                         });
  }
  for (const SeekRecord& seek : old) {
    withdraw(seek.player.id, seek.id);
  }
}

void Seeks::close(const SeekRecord& seek) {
  context_.journal(SeekClosed{seek.id});
  if (seek.lasts()) {
    lasting_.remove(seek.origin);
  }
  if (seek.lasts() && seek.rated) {
    players_.roster().let_go(seek.player.id);
  }
  book_.remove(seek);
}

void Seeks::announce(const std::string& player) {
  listings_.seeks_changed();
  players_.send_to(player, protocol::Seeks{of(player)});
}

bool Seeks::try_to_pair(const SeekRecord& seek) {
  const std::string address = players_.asker(seek.player.id).address;
  const auto look_again_soon = [this] {
    pairing_due_ = std::min(pairing_due_, context_.now() + limits::pairing_retry);
    return false;
  };
  if (!matches_.has_room_for(seek.player.id) || matches_.check_capacity(address)) {
    return look_again_soon();
  }
  const auto suits = [&](const SeekRecord& other) {
    if (players_.are_apart(seek.player.id, other.player.id)) {
      return false;
    }
    return (are_close(seek, other, context_.now()) && matches_.has_room_for(other.player.id)) ||
           look_again_soon();
  };
  const SeekRecord* other = book_.find_opponent(seek, suits);
  if (other == nullptr) {
    return false;
  }
  const bool takes_white = context_.random_side() == Side::white;
  pair(takes_white ? BySide<SeekRecord>{seek, *other} : BySide<SeekRecord>{*other, seek}, address);
  return true;
}

void Seeks::try_those_of(const std::string& player) {
  // A pairing changes the list, so the search begins afresh after each.
  const auto is_paired = [this](const SeekRecord& seek) { return try_to_pair(seek); };
  while (std::ranges::any_of(book_.of(player), is_paired)) {
  }
}

void Seeks::pair(const BySide<SeekRecord>& seeks, const std::string& address) {
  MatchHeader terms{.listed = true,
                    .time_control = seeks.white.clock,
                    .rated = seeks.white.rated,
                    .origin = origin_at(address)};
  for (const Side side : both_sides) {
    terms.players[side] = Occupant::of(seeks[side].player);
    terms.seeks[side] = seeks[side].id;
  }
  LiveMatch& live = matches_.open(std::move(terms), *new_game(seeks.white.rules));
  live.match.start_first_turn_timer(context_.now());
  matches_.publish(live);
  for (const Side side : both_sides) {
    players_.send_to(seeks[side].player.id, protocol::Paired{seeks[side].id, live.id()});
    if (seeks[side].lasts()) {
      withdraw(seeks[side].player.id, seeks[side].id);
    } else {
      withdraw_live_ones(seeks[side].player.id);
    }
  }
}

void Seeks::pair_again() {
  pairing_due_ = never;
  std::vector<std::string> here;
  for (const auto& [player, seeker] : book_.seekers()) {
    if (seeker.away_since == never) {
      here.push_back(player);
    }
  }
  for (const std::string& player : here) {
    try_those_of(player);
  }
}

}  // namespace ludus::server
