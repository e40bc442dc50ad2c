#include "server/core/requests/seating.hpp"

#include <fmt/core.h>

#include "engine/catalog.hpp"
#include "server/core/ratings.hpp"
#include "server/core/requests/challenges.hpp"
#include "server/core/requests/watching.hpp"
#include "server/core/tables.hpp"

namespace ludus::server {
namespace {

using protocol::SideChoice;

BySide<Nullable<Occupant>> first_seats(const Call& call, const protocol::Create& request) {
  const Occupant creator = call.visitor.occupant();
  if (request.side == SideChoice::both) {
    return {creator, creator};
  }
  const Side chosen = request.side == SideChoice::white ? Side::white : Side::black;
  const Side side = request.side ? chosen : call.world.random_side();
  BySide<Nullable<Occupant>> seats;
  seats[side] = creator;
  if (request.bot) {
    seats[opponent(side)] = bot_of(*request.bot);
  }
  return seats;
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

/// Why the free seat is not for this player, if it is not.
std::optional<Error> check_welcome(const Visitor& visitor, const Match& match) {
  const MatchHeader& header = match.header;
  if (header.invited && header.invited->id != visitor.id()) {
    return Error{code::not_allowed, "this seat is kept for " + header.invited->name};
  }
  if (visitor.is_bot() && (header.listed || header.club)) {
    return Error{code::not_allowed,
                 "a bot's account may take a seat only by a challenge or a link"};
  }
  return header.rated ? check_rated(visitor, match.game()) : std::nullopt;
}

}  // namespace

Occupant bot_of(int level) {
  return {fmt::format("bot-{}", level), fmt::format("Bot level {}", level), level};
}

std::optional<Error> take_new_match(const Call& call) {
  if (!call.world.has_room_for_match(call.visitor.id())) {
    return Error{code::rate_limited,
                 fmt::format("a player may have {} unfinished matches; finish or abort one first",
                             limits::matches_per_player)};
  }
  if (!call.world.allows(call.visitor.new_matches, limits::new_matches)) {
    return Error{code::rate_limited, "you are starting matches too fast; wait a few seconds"};
  }
  return std::nullopt;
}

std::optional<TimeControl> spelled_out(std::optional<TimeControl> clock) {
  if (clock && clock->initial_ms && !clock->increment_ms) {
    clock->increment_ms = 0;
  }
  return clock;
}

std::optional<bool> only_if_true(std::optional<bool> flag) {
  return flag == true ? flag : std::nullopt;
}

Outcome handle(const Call& call, const protocol::Create& request) {
  auto game = new_game(request.rules);
  if (!game) {
    return Error{code::unknown_rules, game.error().message};
  }
  const Club* watched = call.connection.club;
  if (request.club && (watched == nullptr || watched->record.id != *request.club)) {
    return Error{code::not_allowed, "watch the club before you open a match in it"};
  }
  if (auto refusal = check_rated_terms(call, request, *game)) {
    return *refusal;
  }
  if (auto refusal = request.opponent ? check_challenge(call, *request.opponent) : std::nullopt) {
    return *refusal;
  }
  if (auto refusal = check_room_to_watch(call.world, call.connection)) {
    return *refusal;
  }
  if (auto refusal = take_new_match(call)) {
    return *refusal;
  }
  MatchHeader terms{.listed = request.listed.value_or(false),
                    .time_control = spelled_out(request.clock),
                    .players = first_seats(call, request),
                    .club = request.club,
                    .rated = only_if_true(request.rated)};
  if (request.opponent) {
    terms.invited = call.named->player();
  }
  Table& table = open_table(call.world, std::move(terms), std::move(*game));
  watch(call.world, call.connection, table, true);
  return Ok{.match = table.match.id()};
}

Outcome handle(const Call& call, const protocol::Join& request, Table& table) {
  const Match& match = table.match;
  if (match.side_of(call.visitor.id())) {
    return handle(call, protocol::Watch{request.match}, table);
  }
  const auto& players = match.header.players;
  if (players.white && players.black) {
    return Error{code::match_full, "both seats are taken, but you can watch"};
  }
  if (match.status() == Status::finished) {
    return Error{code::finished, "this invitation was withdrawn, or has expired"};
  }
  if (auto refusal = check_welcome(call.visitor, match)) {
    return *refusal;
  }
  if (auto refusal = check_room_to_watch(call.world, call.connection);
      refusal && !call.connection.watches(table)) {
    return *refusal;
  }
  if (auto refusal = take_new_match(call)) {
    return *refusal;
  }
  seat_player(call.world, table, players.white ? Side::black : Side::white,
              call.visitor.occupant());
  promote_watchers(call.world, call.visitor, table);
  watch(call.world, call.connection, table, true);
  return Ok{};
}

}  // namespace ludus::server
