#include "server/core/matches/matches.hpp"

#include "protocol/dice.hpp"
#include "protocol/digest.hpp"
#include "server/core/matches/bots.hpp"
#include "server/core/matches/rooms.hpp"
#include "server/core/matches/state.hpp"

namespace ludus::server {
namespace {

constexpr std::size_t match_id_length = 12;  // 60 bits.

}  // namespace

LiveMatch* Matches::find(const std::string& id) {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : &found->second;
}

bool Matches::lacks_offerer(const std::string& id) const {
  const Occupant* offerer = lasting_offerer(by_id_.at(id).match.header);
  return offerer != nullptr && players_.roster().find(offerer->id) == nullptr;
}

std::span<LiveMatch* const> Matches::of(const std::string& player) const {
  const auto found = unfinished_by_player_.find(player);
  return found == unfinished_by_player_.end() ? std::span<LiveMatch* const>() : found->second;
}

bool Matches::has_room_for(const std::string& player) const {
  return !context().settings().rate_limits || of(player).size() < limits::matches_per_player;
}

std::optional<Error> Matches::check_capacity(const std::string& address, std::size_t count) const {
  auto refusal = capacity_.check(address, count);
  return refusal ? refusal : check_archive(address);
}

std::optional<Error> Matches::check_archive(const std::string& address) const {
  if (!context().allowances().has(origin_at(address).value_or(""), context().settings().archived)) {
    return Error{code::rate_limited,
                 "those on your network have stored very many matches today; wait a minute"};
  }
  return std::nullopt;
}

LiveMatch& Matches::open(MatchHeader terms, Game start) {
  terms.id = context().random_word(match_id_length);
  terms.rules = start.rules();
  terms.from = start.from();
  terms.created_at = context().wall();
  if (start.dice()) {
    terms.seed = protocol::to_hex(context().random_bytes(protocol::seed_bytes));
  }
  for (const Side side : both_sides) {
    if (auto& seat = terms.players[side]) {
      seat = known_in(terms, *seat);
    }
    note_strength(players_, terms, side);
  }
  LiveMatch& live = add(Match(std::move(terms), std::move(start), context().now()));
  live.match.resume_first_turn_timer(context().now());
  context().journal(MatchSaved{live.match.record()});
  if (live.match.status() == Status::playing) {
    listener_.match_began(live);
  } else if (live.match.header.invited) {
    listener_.challenged(live);
  }
  return live;
}

LiveMatch& Matches::add(Match match) {
  const std::string id = match.id();
  LiveMatch& live = by_id_.emplace(id, LiveMatch{std::move(match)}).first->second;
  live.serial = ++last_serial_;
  live.rev = context().next_rev();
  if (live.match.status() != Status::finished) {
    capacity_.add(live.match.header.origin);
    reweigh(live);
    for (const Side side : both_sides) {
      index_seat(live, side);
    }
    listener_.match_opened(live);
  }
  return live;
}

void Matches::seat(LiveMatch& live, Side side, Occupant occupant) {
  live.match.seat(side, known_in(live.match.header, std::move(occupant)), context().now());
  note_strength(players_, live.match.header, side);
  index_seat(live, side);
  close_invitation(live);
  save(live);
  relist(live);
  listener_.match_began(live);
}

void Matches::record_step(LiveMatch& live, Side mover, StepPlayed entry) {
  Match& match = live.match;
  context().journal(std::move(entry));
  if (const auto ending = match.game().ending()) {
    finish(live, Result::decided(ending->winner, ending->reason));
    return;
  }
  if (match.game().ply() >= limits::steps_per_match) {
    finish(live, Result::decided(std::nullopt, "too-long"));
    return;
  }
  const bool turn_over = match.game().turn() != mover;
  if (turn_over && match.turns() <= 2 && !match.header.fleeting) {
    context().store(PlayerKept{match.header.players[mover]->id});
    if (match.header.round) {
      relist(live);  // Its club shows who has yet to begin.
    }
  }
  // A takeback was asked for in another position. A draw is declined by playing a whole turn.
  const auto lapses = [&](const Offer& offer) {
    return offer.kind == OfferKind::takeback || (turn_over && offer.by != mover);
  };
  if (std::erase_if(match.header.offers, lapses) > 0) {
    save(live);
  }
}

void Matches::record_line(LiveMatch& live, const ChatLine& line) {
  add_line(live.match.chat, line);
  reweigh(live);
  if (live.match.status() == Status::finished) {
    save(live);
  } else {
    context().journal(LineSaid{live.id(), line});
  }
}

std::size_t Matches::delete_lines(LiveMatch& live,
                                  const std::function<bool(const ChatLine&)>& goes) {
  Match& match = live.match;
  protocol::ChatDeleted deleted{live.id()};
  for (const ChatLine& line : match.chat) {
    if (goes(line)) {
      deleted.lines.push_back(line.n);
    }
  }
  if (!deleted.lines.empty()) {
    match.header.lines_said = last_line_number(match.header, match.chat);
    std::erase_if(match.chat, goes);
    match.header.result ? save(live) : save_whole(live.id());
    context().emit(Publish{Topic::match(live.id()), deleted});
  }
  return deleted.lines.size();
}

void Matches::save(LiveMatch& live) {
  const Match& match = live.match;
  if (match.status() == Status::finished) {
    context().store(MatchArchived{match.record(), true});
    release(live);
  } else {
    context().journal(MatchChanged{match.header, match.progress()});
  }
}

void Matches::end(LiveMatch& live, Result result) {
  finish(live, std::move(result));
  publish(live);
}

void Matches::end_through(LiveMatch& live, Result result, Side culprit) {
  end(live, std::move(result));
  if (live.match.is_between_two() && !live.match.counts()) {
    listener_.walked_out(live, culprit);
  }
}

void Matches::finish(LiveMatch& live, Result result) {
  live.match.finish(std::move(result), context().now());
  const auto origin = std::exchange(live.match.header.origin, std::nullopt);
  capacity_.remove(origin);
  context().allowances().charge(origin.value_or(""), context().settings().archived,
                                1 + (live.match.record_bytes() / limits::kib));
  close_invitation(live);
  rate_match(players_, live.match);
  context().journal(MatchClosed{live.id()});
  context().store(MatchArchived{live.match.record()});
  release(live);
  unindex_seats(live);
  alarms_.clear(live);
  if (context().settings().chat) {
    open_gallery_to_players(audience_, live);
  }
  if (live.match.is_between_two()) {
    for (const Side side : both_sides) {
      audience_.tell_elsewhere(live, side, protocol::Happening::ended);
    }
  }
  listener_.match_ended(live);
}

void Matches::publish(LiveMatch& live) {
  Match& match = live.match;
  publish_state(live);
  while (is_bots_turn(match) && match.game().roll_due()) {
    const Side mover = match.game().turn();
    record_step(live, mover, match.roll(std::nullopt, context().now()));
    publish_state(live);
  }
  const std::uint32_t seq = match.progress().seq;
  if (is_bots_turn(match) && std::exchange(live.bot_asked_at_seq, seq) != seq) {
    AskBot job = job_for_bot(players_, match);
    if (rated_positions_.is_copied_by(match.game())) {
      job.level = 0;  // It plays at random, which tells nothing.
    }
    context().emit(std::move(job));
  }
  if (match.is_correspondence() || !match.is_present(Side::white) ||
      !match.is_present(Side::black)) {
    listener_.changed_unattended(live);
  }
  set_alarm(live);
}

void Matches::publish_state(LiveMatch& live) {
  const Millis now = context().now();
  live.rev = context().next_rev();
  live.held = live.match.is_clock_held(now);
  const MatchHeader& header = live.match.header;
  rated_positions_.update(live, header.rated || (header.round && !switches_in(header).analysis));
  reweigh(live);
  if (live.is_watched()) {
    context().emit(Publish{Topic::match(live.id()), state_to_show(live)});
  }
}

protocol::State Matches::state_to_show(const LiveMatch& live) const {
  protocol::State state =
      state_of(live.match, live.rev, context().now(), context().settings().claim_grace);
  if (live.match.header.club) {
    state.forbids = forbidden_by(switches_in(live.match.header), live.match);
  }
  return state;
}

void Matches::reweigh(LiveMatch& live) {
  const std::size_t bytes = live.match.header.result ? 0 : live.match.record_bytes();
  live_bytes_ += bytes - std::exchange(live.bytes, bytes);
}

void Matches::show(const LiveMatch& live, ConnectionId to) {
  context().send(to, state_to_show(live));
}

void Matches::index_seat(LiveMatch& live, Side side) {
  const Match& match = live.match;
  const auto& player = match.header.players[side];
  const bool indexed_as_white =
      side == Side::black && player && match.holds(player->id, Side::white);
  if (player && !player->bot && !indexed_as_white) {
    unfinished_by_player_[player->id].push_back(&live);
  }
  if (player && match.header.rated) {
    players_.roster().hold(player->id);
  }
}

void Matches::unindex_seats(const LiveMatch& live) {
  for (const Side side : both_sides) {
    const auto& player = live.match.header.players[side];
    auto& index = unfinished_by_player_;
    const auto entry = player ? index.find(player->id) : index.end();
    if (entry != index.end() && std::erase(entry->second, &live) > 0 && entry->second.empty()) {
      index.erase(entry);
    }
    if (player && live.match.header.rated) {
      players_.roster().let_go(player->id);
    }
  }
}

void Matches::close_invitation(LiveMatch& live) {
  if (const auto invited = std::exchange(live.match.header.invited, std::nullopt)) {
    listener_.invitation_closed(live, invited->id);
  }
}

}  // namespace ludus::server
