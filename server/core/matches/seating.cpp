#include "server/core/matches/seating.hpp"

#include <fmt/core.h>

#include "engine/catalog.hpp"
#include "protocol/describe.hpp"
#include "server/core/matches/position_key.hpp"
#include "server/core/matches/requests.hpp"
#include "server/core/matches/rooms.hpp"
#include "server/core/matches/state.hpp"
#include "server/core/matches/watching.hpp"
#include "server/core/players/ratings.hpp"

namespace ludus::server {
namespace {

/// Why the free seat is not for this player, if it is not.
std::optional<Error> check_welcome(const Visitor& visitor, const Match& match) {
  const MatchHeader& header = match.header;
  if (header.invited && header.invited->id != visitor.id()) {
    return Error{code::not_allowed, "this seat is kept for " + header.invited->name};
  }
  const std::string& host =
      (header.players.white ? header.players.white : header.players.black)->id;
  if (visitor.has_blocked(host)) {
    return Error{code::not_allowed, "you have blocked this player"};
  }
  if (visitor.is_blocked_by(host) && !header.invited) {
    return Error{code::not_allowed, "this seat cannot be taken; try another"};
  }
  if (visitor.is_bot() && (header.listed || header.club)) {
    return Error{code::not_allowed,
                 "a bot's account may take a seat only by a challenge or a link"};
  }
  return header.rated ? check_rated(visitor, match.game()) : std::nullopt;
}

std::optional<Error> take_seat(const Matches& matches, const Call& call) {
  if (!matches.has_room_for(call.visitor.id())) {
    return Error{code::rate_limited,
                 fmt::format("a player may have {} unfinished matches; finish or abort one first",
                             limits::matches_per_player)};
  }
  if (!call.may(limits::new_matches)) {
    return Error{code::rate_limited, "you are starting matches too fast; wait a few seconds"};
  }
  return std::nullopt;
}

}  // namespace

Expected<Side, Error> seat_in(const Call& call, const Match& match) {
  if (const auto side = match.side_of(call.visitor.id())) {
    return *side;
  }
  return Error{code::not_a_player, "you are not playing in this match"};
}

Expected<Side, Error> seat_in_unfinished(const Call& call, const Match& match) {
  auto side = seat_in(call, match);
  if (side && match.status() == Status::finished) {
    return Error{code::finished, "this match is over"};
  }
  return side;
}

std::optional<Error> check_not_shut_out(const Matches& matches, const Call& call,
                                        const LiveMatch& live) {
  if (matches.is_shut_out(live, call.visitor.id())) {
    return Error{code::not_allowed,
                 "the host has removed you from this club, or not yet let you in"};
  }
  return std::nullopt;
}

std::optional<Error> take_new_match(const Matches& matches, const Call& call) {
  auto refusal = matches.check_capacity(call.connection.address);
  return refusal ? refusal : take_seat(matches, call);
}

Expected<Game, Error> first_position(const Matches& matches, const std::string& rules,
                                     const std::optional<std::string>& from) {
  auto usual = new_game(rules);
  if (!usual) {
    return Error{code::unknown_rules, usual.error().message};
  }
  if (!from) {
    return std::move(*usual);
  }
  auto game = game_from(rules, *from);
  if (!game) {
    return protocol::describe_error(game.error());
  }
  if (game->ending()) {
    return Error{code::finished, "the game is already over in that position"};
  }
  if (matches.rated_positions().is_copied_by(*game)) {
    return in_rated_play();
  }
  return std::move(*game);
}

Outcome<> handle(Matches& matches, const Call& call, const protocol::Join& request,
                 LiveMatch& live) {
  const Match& match = live.match;
  if (match.side_of(call.visitor.id())) {
    return handle(matches, call, protocol::Watch{request.match}, live);
  }
  const auto& players = match.header.players;
  if (players.white && players.black) {
    return Error{code::match_full, "both seats are taken, but you can watch"};
  }
  if (match.status() == Status::finished) {
    return Error{code::finished, "this invitation was withdrawn, or has expired"};
  }
  if (auto refusal = check_not_shut_out(matches, call, live)) {
    return *refusal;
  }
  if (auto refusal = check_welcome(call.visitor, match)) {
    return *refusal;
  }
  if (auto refusal = check_room_to_watch(matches, call.connection, &live)) {
    return *refusal;
  }
  if (auto refusal = take_seat(matches, call)) {
    return *refusal;
  }
  const Side host = players.white ? Side::white : Side::black;
  matches.seat(live, opponent(host), Occupant::of(call.visitor.identity()));
  matches.audience().tell_elsewhere(live, host, protocol::Happening::began);
  repeat_muting(matches.audience(), live, host);
  promote_watchers(matches, call.visitor, live);
  watch(matches, call.connection, live, true);
  return Done{};
}

Outcome<protocol::ListMatches::Answer> handle(Matches& matches, const Call& call,
                                              const protocol::ListMatches& /*request*/) {
  protocol::ListMatches::Answer answer;
  for (const LiveMatch* live : matches.of(call.visitor.id())) {
    answer.matches.push_back(own_summary(*live));
  }
  return answer;
}

}  // namespace ludus::server
