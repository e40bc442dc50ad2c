// Making a match: for a link, a list, a club, one account or a bot.

#include "server/core/lobby/requests.hpp"
#include "server/core/matches/bots.hpp"
#include "server/core/matches/seating.hpp"
#include "server/core/matches/watching.hpp"
#include "server/core/players/names.hpp"
#include "server/core/players/ratings.hpp"

namespace ludus::server {
namespace {

using protocol::SideChoice;

BySide<Nullable<Occupant>> first_seats(const Call& call, const protocol::Create& request) {
  const Occupant creator = Occupant::of(call.visitor.identity());
  if (request.side == SideChoice::both) {
    return {creator, creator};
  }
  const Side chosen = request.side == SideChoice::white ? Side::white : Side::black;
  const Side side = request.side ? chosen : call.context.random_side();
  BySide<Nullable<Occupant>> seats;
  seats[side] = creator;
  if (request.bot) {
    seats[opponent(side)] = bot_of(*request.bot);
  }
  return seats;
}

std::optional<Error> check_club(Clubs& clubs, const Call& call, const std::string& id) {
  if (!clubs.is_in(call.connection.id, id)) {
    return Error{code::not_allowed, "watch the club before you open a match in it"};
  }
  const Club& club = *clubs.find(id);
  if (club.record.tournament) {
    return Error{code::not_allowed, "a tournament has only the matches that it pairs"};
  }
  if (!club.admits(call.visitor.id())) {
    return Error{code::not_allowed, "the host has not let you into this club yet"};
  }
  return std::nullopt;
}

std::optional<Error> check_rated_terms(const Call& call, const protocol::Create& request,
                                       const Game& game) {
  if (request.rated != true) {
    return std::nullopt;
  }
  if (request.bot) {
    return Error{code::not_allowed, "matches against the built-in bots are not rated"};
  }
  if (request.side) {
    return Error{code::not_allowed, "the sides of a rated match are drawn by lot; choose none"};
  }
  return check_rated(call.visitor, game);
}

std::optional<Error> check_opponent(Lobby& lobby, const Call& call,
                                    const protocol::Create& request) {
  if (!request.opponent) {
    return std::nullopt;
  }
  if (call.named == nullptr || lobby.matches().players().check_ban(call.named->id())) {
    return no_such_account(*request.opponent);
  }
  return lobby.challenges().check(call.visitor, *call.named);
}

}  // namespace

Outcome<protocol::Create::Answer> handle(Lobby& lobby, const Call& call,
                                         const protocol::Create& request) {
  Matches& matches = lobby.matches();
  if (request.from && request.rated == true) {
    return Error{code::not_allowed, "a match from a setup is never rated"};
  }
  auto game = first_position(matches, request.rules, request.from);
  if (!game) {
    return game.error();
  }
  if (auto refusal = request.club ? check_club(lobby.clubs(), call, *request.club) : std::nullopt) {
    return *refusal;
  }
  if (auto refusal = check_rated_terms(call, request, *game)) {
    return *refusal;
  }
  if (auto refusal = check_opponent(lobby, call, request)) {
    return *refusal;
  }
  if (auto refusal = check_room_to_watch(matches, call.connection)) {
    return *refusal;
  }
  if (auto refusal = take_new_match(matches, call)) {
    return *refusal;
  }
  MatchHeader terms{.listed = request.listed.value_or(false),
                    .time_control = from_wire(request.clock),
                    .players = first_seats(call, request),
                    .club = request.club,
                    .rated = only_if_true(request.rated),
                    .origin = origin_at(call.connection.address),
                    .fleeting = only_if_true(request.fleeting)};
  if (request.opponent) {
    terms.invited = call.named->identity();
  }
  LiveMatch& live = matches.open(std::move(terms), std::move(*game));
  watch(matches, call.connection, live, true);
  return protocol::Create::Answer{live.id()};
}

Outcome<> handle(Lobby& lobby, const Call& call, const protocol::DeclineChallenge& /*request*/,
                 LiveMatch& live) {
  const auto& invited = live.match.header.invited;
  if (live.match.status() == Status::finished) {
    return Error{code::finished, "this challenge is over"};
  }
  if (!invited || invited->id != call.visitor.id()) {
    return Error{code::not_allowed, "this match is not a challenge that waits for you"};
  }
  lobby.challenges().decline(live);
  return Done{};
}

}  // namespace ludus::server
