// What takes both players: draws, takebacks and rematches.

#include "engine/catalog.hpp"
#include "server/core/matches/requests.hpp"
#include "server/core/matches/seating.hpp"

namespace ludus::server {
namespace {

using OfferAnswer = protocol::MakeOffer::Answer;

Error no_such_offer() {
  return {code::unknown_offer, "that offer no longer stands"};
}

std::optional<Error> check_rematch(const Match& match) {
  if (match.status() != Status::finished) {
    return Error{code::not_allowed, "a rematch can be offered once this match is over"};
  }
  if (!match.header.players.white || !match.header.players.black) {
    return Error{code::not_allowed, "nobody joined this match; create a new one"};
  }
  if (is_deleted(*match.header.players.white) || is_deleted(*match.header.players.black)) {
    return Error{code::not_allowed, "your opponent has deleted their account"};
  }
  return std::nullopt;
}

std::optional<Error> check_offer(const Match& match, OfferKind kind, Side by) {
  if (kind == OfferKind::rematch) {
    return check_rematch(match);
  }
  if (match.status() == Status::finished) {
    return Error{code::finished, "this match is over"};
  }
  if (match.status() == Status::waiting) {
    return Error{code::not_allowed, "the match begins when an opponent has joined"};
  }
  if (kind == OfferKind::draw && match.is_bot(opponent(by))) {
    return Error{code::not_allowed, "the bot declines a draw: it plays every game out"};
  }
  if (kind == OfferKind::takeback && match.header.rated) {
    return Error{code::not_allowed, "a rated match has no takebacks"};
  }
  if (kind == OfferKind::takeback && !match.takeback_ply(by)) {
    return Error{code::not_allowed, match.game().dice()
                                        ? "nothing can be taken back once the dice have been rolled"
                                        : "you have no step to take back"};
  }
  return std::nullopt;
}

/// Under the name that the player has now, if they are here.
Occupant current(Players& players, const Occupant& occupant) {
  const Visitor* visitor = players.roster().find(occupant.id);
  return visitor == nullptr ? occupant : Occupant::of(visitor->identity());
}

bool has_account(Players& players, const std::string& player) {
  const Visitor* visitor = players.roster().find(player);
  return visitor != nullptr && visitor->record.account;
}

bool has_lapsed(Players& players, const Match& match, const Offer& offer) {
  const std::string& maker = match.header.players[offer.by]->id;
  const std::string& other = match.header.players[opponent(offer.by)]->id;
  if (offer.kind == OfferKind::rematch && players.are_apart(maker, other)) {
    return true;
  }
  // An offer is withdrawn as its maker leaves, but one who went in an outage was never seen to.
  return !match.stands(offer) && players.connections_of(maker).empty();
}

/// Gives the refusal, if there is one.
std::optional<Error> open_rematch(Matches& matches, const Call& call, LiveMatch& live) {
  Players& players = matches.players();
  MatchHeader& old = live.match.header;
  if (auto refusal = take_new_match(matches, call)) {
    return refusal;
  }
  MatchHeader terms{.listed = old.listed,
                    .time_control = old.time_control,
                    .club = old.club,
                    .rated = old.rated,
                    .origin = origin_at(call.connection.address),
                    .fleeting = old.fleeting};
  for (const Side side : both_sides) {
    if (!matches.has_room_for(old.players[side]->id)) {
      return Error{code::rate_limited, "your opponent has too many unfinished matches"};
    }
    if (players.check_ban(old.players[side]->id)) {
      return Error{code::not_allowed, "your opponent is no longer on this server"};
    }
    if (matches.is_shut_out(live, old.players[side]->id)) {
      return Error{code::not_allowed, "one of you has been removed from this club"};
    }
    if (old.rated && !has_account(players, old.players[side]->id)) {
      return Error{code::not_allowed, "your opponent has left; challenge them by name instead"};
    }
    terms.players[opponent(side)] = current(players, *old.players[side]);
    terms.muting[opponent(side)] = old.muting[side];
  }
  LiveMatch& next = matches.open(std::move(terms), *replay(old.rules, old.from, {}));
  next.match.start_first_turn_timer(call.context.now());
  matches.publish(next);
  if (next.match.is_between_two()) {
    const Side maker = opponent(*next.match.side_of(call.visitor.id()));
    matches.audience().tell_elsewhere(next, maker, protocol::Happening::began);
  }
  old.rematch = next.match.id();
  old.offers.clear();
  matches.save(live);
  return std::nullopt;
}

Outcome<OfferAnswer> carry_out(Matches& matches, const Call& call, LiveMatch& live, Offer offer) {
  Match& match = live.match;
  if (offer.kind == OfferKind::draw) {
    matches.end(live, Result::decided(std::nullopt, "agreed"));
    return OfferAnswer{.offer = offer.id};
  }
  if (offer.kind == OfferKind::takeback) {
    if (!match.is_between_two() && !call.may(limits::takebacks)) {
      return Error{code::rate_limited, "you are taking back too fast; wait a few seconds"};
    }
    call.context.journal(match.take_back(*match.takeback_ply(offer.by), call.context.now()));
  } else if (auto refusal = open_rematch(matches, call, live)) {
    return *refusal;
  }
  matches.publish(live);
  return OfferAnswer{match.header.rematch, offer.id};
}

/// With both seats, a takeback undoes the latest step, whoever is to move.
Side offering_side(const Call& call, const Match& match, Side seat) {
  const auto history = match.game().history();
  const bool both = match.holds(call.visitor.id(), opponent(seat));
  return both && !history.empty() ? history.back().side : seat;
}

}  // namespace

Outcome<OfferAnswer> handle(Matches& matches, const Call& call, const protocol::MakeOffer& request,
                            LiveMatch& live) {
  Match& match = live.match;
  MatchHeader& header = match.header;
  const auto seat = seat_in(call, live.match);
  if (!seat) {
    return seat.error();
  }
  const OfferKind kind = from_wire(request.kind);
  const Side side = offering_side(call, match, *seat);
  if (auto refusal = check_offer(match, kind, side)) {
    return *refusal;
  }
  if (auto refusal =
          kind == OfferKind::rematch ? check_not_shut_out(matches, call, live) : std::nullopt) {
    return *refusal;
  }
  if (header.rematch) {
    return OfferAnswer{.match = header.rematch, .offer = header.offers_made};
  }
  if (!match.is_between_two()) {
    return carry_out(matches, call, live, {header.offers_made, kind, side});
  }
  // Each side's takeback undoes different steps, so only the other kinds can meet halfway.
  for (const Offer& offer : header.offers) {
    if (offer.kind == kind && offer.by != side && offer.kind != OfferKind::takeback &&
        !has_lapsed(matches.players(), match, offer)) {
      return carry_out(matches, call, live, offer);
    }
  }
  if (!call.may(limits::offers)) {
    return Error{code::rate_limited, "you are making offers too fast; wait a few seconds"};
  }
  if (call.visitor.is_blocked_by(header.players[opponent(side)]->id)) {
    return OfferAnswer{.offer = header.offers_made + 1};  // As if it had been declined at once.
  }
  std::erase_if(header.offers, [&](const Offer& offer) {
    return offer.by == side || has_lapsed(matches.players(), match, offer);
  });
  header.offers.push_back({++header.offers_made, kind, side});
  matches.save(live);
  matches.publish(live);
  matches.audience().tell_elsewhere(live, opponent(side), protocol::Happening::offered);
  return OfferAnswer{.offer = header.offers_made};
}

Outcome<OfferAnswer> handle(Matches& matches, const Call& call, const protocol::Accept& request,
                            LiveMatch& live) {
  const MatchHeader& header = live.match.header;
  const auto side = seat_in(call, live.match);
  if (!side) {
    return side.error();
  }
  const auto offer = std::ranges::find(header.offers, request.offer, &Offer::id);
  if (offer == header.offers.end() || has_lapsed(matches.players(), live.match, *offer)) {
    return no_such_offer();
  }
  if (offer->by == *side) {
    return Error{code::not_allowed, "that offer is your own"};
  }
  return carry_out(matches, call, live, *offer);
}

Outcome<> handle(Matches& matches, const Call& call, const protocol::Decline& request,
                 LiveMatch& live) {
  if (const auto side = seat_in(call, live.match); !side) {
    return side.error();
  }
  const auto named = [&](const Offer& offer) { return offer.id == request.offer; };
  if (std::erase_if(live.match.header.offers, named) == 0) {
    return no_such_offer();
  }
  matches.save(live);
  matches.publish(live);
  return Done{};
}

}  // namespace ludus::server
