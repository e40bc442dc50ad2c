#include "server/core/requests/offers.hpp"

#include "engine/catalog.hpp"
#include "server/core/requests/seating.hpp"
#include "server/core/tables.hpp"

namespace ludus::server {
namespace {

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
Occupant current(const World& world, const Occupant& occupant) {
  const auto visitor = world.visitors.find(occupant.id);
  return visitor == world.visitors.end() ? occupant : visitor->second.occupant();
}

bool is_here_with_account(const World& world, const std::string& player) {
  const auto visitor = world.visitors.find(player);
  return visitor != world.visitors.end() && !visitor->second.connections.empty() &&
         visitor->second.record.account;
}

Outcome open_rematch(const Call& call, Table& table) {
  World& world = call.world;
  MatchHeader& old = table.match.header;
  if (auto refusal = take_new_match(call)) {
    return *refusal;
  }
  MatchHeader terms{
      .listed = old.listed, .time_control = old.time_control, .club = old.club, .rated = old.rated};
  for (const Side side : both_sides) {
    if (!world.has_room_for_match(old.players[side]->id)) {
      return Error{code::rate_limited, "your opponent has too many unfinished matches"};
    }
    if (world.is_banned(old.players[side]->id)) {
      return Error{code::not_allowed, "your opponent is no longer on this server"};
    }
    if (old.rated && !is_here_with_account(world, old.players[side]->id)) {
      return Error{code::not_allowed, "your opponent has left; challenge them by name instead"};
    }
    terms.players[opponent(side)] = current(world, *old.players[side]);
    terms.muting[opponent(side)] = old.muting[side];
  }
  Table& next = open_table(world, std::move(terms), *new_game(old.rules));
  next.match.start_first_turn_timer(world.now);
  publish(world, next);
  old.rematch = next.match.id();
  old.offers.clear();
  save(world, table);
  return Ok{.match = old.rematch};
}

Outcome carry_out(const Call& call, Table& table, Offer offer) {
  World& world = call.world;
  Match& match = table.match;
  Outcome outcome = Ok{};
  if (offer.kind == OfferKind::draw) {
    finish(world, table, Result::decided(std::nullopt, "agreed"));
  } else if (offer.kind == OfferKind::takeback) {
    match.header.offers.clear();
    match.take_back(match.takeback_ply(offer.by).value(), world.now);
    world.journal(MatchSaved{match.record()});
  } else {
    outcome = open_rematch(call, table);
  }
  if (auto* ok = std::get_if<Ok>(&outcome)) {
    ok->offer = offer.id;
    publish(world, table);
  }
  return outcome;
}

/// With both seats, a takeback undoes the latest step, whoever is to move.
Side offering_side(const Call& call, const Match& match, Side seat) {
  const auto history = match.game().history();
  const bool both = match.holds(call.visitor.id(), opponent(seat));
  return both && !history.empty() ? history.back().side : seat;
}

}  // namespace

Outcome handle(const Call& call, const protocol::MakeOffer& request, Table& table) {
  Match& match = table.match;
  MatchHeader& header = match.header;
  const auto seat = seat_in(call, table);
  if (!seat) {
    return seat.error();
  }
  const Side side = offering_side(call, match, *seat);
  if (auto refusal = check_offer(match, request.kind, side)) {
    return *refusal;
  }
  if (header.rematch) {
    return Ok{.match = header.rematch, .offer = header.offers_made};
  }
  if (!match.is_between_two()) {
    return carry_out(call, table, {header.offers_made, request.kind, side});
  }
  // Each side's takeback undoes different steps, so only the other kinds can meet halfway.
  for (const Offer& offer : header.offers) {
    if (offer.kind == request.kind && offer.by != side && offer.kind != OfferKind::takeback) {
      return carry_out(call, table, offer);
    }
  }
  if (!call.world.allows(call.visitor.offers, limits::offers)) {
    return Error{code::rate_limited, "you are making offers too fast; wait a few seconds"};
  }
  std::erase_if(header.offers, [&](const Offer& offer) { return offer.by == side; });
  header.offers.push_back({++header.offers_made, request.kind, side});
  save(call.world, table);
  publish(call.world, table);
  return Ok{.offer = header.offers_made};
}

Outcome handle(const Call& call, const protocol::Accept& request, Table& table) {
  const MatchHeader& header = table.match.header;
  const auto side = seat_in(call, table);
  if (!side) {
    return side.error();
  }
  const auto offer = std::ranges::find(header.offers, request.offer, &Offer::id);
  if (offer == header.offers.end()) {
    return no_such_offer();
  }
  if (offer->by == *side) {
    return Error{code::not_allowed, "that offer is your own"};
  }
  return carry_out(call, table, *offer);
}

Outcome handle(const Call& call, const protocol::Decline& request, Table& table) {
  if (const auto side = seat_in(call, table); !side) {
    return side.error();
  }
  const auto named = [&](const Offer& offer) { return offer.id == request.offer; };
  if (std::erase_if(table.match.header.offers, named) == 0) {
    return no_such_offer();
  }
  save(call.world, table);
  publish(call.world, table);
  return Ok{};
}

}  // namespace ludus::server
