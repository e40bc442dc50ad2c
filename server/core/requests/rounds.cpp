#include "server/core/requests/rounds.hpp"

#include "engine/catalog.hpp"
#include "server/core/pairing.hpp"
#include "server/core/requests/clubs.hpp"
#include "server/core/requests/seating.hpp"
#include "server/core/tables.hpp"

namespace ludus::server {
namespace {

constexpr int usual_bot_level = 2;

std::vector<protocol::Player> free_players(const World& world, const Club& club) {
  const auto busy = club.round_matches();
  std::vector<protocol::Player> players;
  for (const auto& [id, player] : club.present()) {
    if (!busy.contains(id) && player.account != AccountKind::bot && world.has_room_for_match(id)) {
      players.push_back(player);
    }
  }
  return players;
}

/// Their rows of the score table, which newcomers get now, in an order drawn by lot.
std::vector<MemberRecord*> enrol(World& world, Club& club,
                                 const std::vector<protocol::Player>& players) {
  for (const protocol::Player& player : players) {
    if (club.find_member(player.id) == nullptr) {
      club.record.members.push_back({player});
      world.affiliations.emplace(player.id, club.record.id);
    }
  }
  std::multimap<std::string, MemberRecord*> by_lot;
  for (const protocol::Player& player : players) {
    by_lot.emplace(world.random(4), club.find_member(player.id));
  }
  std::vector<MemberRecord*> members;
  members.reserve(by_lot.size());
  for (const auto& [lot, member] : by_lot) {
    members.push_back(member);
  }
  return members;
}

protocol::Pairing open_board(World& world, const Board& board, MatchHeader terms, const Game& start,
                             int bot_level) {
  protocol::Pairing pairing;
  for (const Side side : both_sides) {
    const MemberRecord* member = board[side];
    pairing.players[side] =
        member != nullptr ? world.visitors.at(member->player.id).occupant() : bot_of(bot_level);
    terms.players[side] = pairing.players[side];
  }
  Table& table = open_table(world, std::move(terms), start);
  publish(world, table);
  pairing.match = table.match.id();
  return pairing;
}

}  // namespace

Outcome handle(const Call& call, const protocol::StartRound& request, Club& club) {
  World& world = call.world;
  if (auto refusal = check_host(call, club)) {
    return *refusal;
  }
  const auto start = new_game(request.rules);
  if (!start) {
    return Error{code::unknown_rules, start.error().message};
  }
  const std::vector<protocol::Player> players = free_players(world, club);
  if (players.empty()) {
    return Error{code::not_allowed, club.present().empty()
                                        ? "nobody is here to be paired yet"
                                        : "everyone here is still playing; wait, or end the round"};
  }
  if (!world.allows(call.visitor.new_matches, limits::new_matches)) {
    return Error{code::rate_limited, "you are starting rounds too fast; wait a few seconds"};
  }
  ClubRecord& record = club.record;
  const MatchHeader terms{
      .time_control = spelled_out(request.clock), .club = record.id, .round = ++record.round};
  record.pairings.clear();
  for (const Board& board : pair_members(enrol(world, club, players))) {
    remember(board);
    record.pairings.push_back(
        open_board(world, board, terms, *start, request.bot.value_or(usual_bot_level)));
  }
  save(world, club);
  return Ok{.round = record.round};
}

Outcome handle(const Call& call, const protocol::EndRound& request, Club& club) {
  if (auto refusal = check_host(call, club)) {
    return *refusal;
  }
  for (const auto& [player, match] : club.round_matches()) {
    if (match->status() != Status::finished && *match->header.round <= request.round) {
      Table& table = *call.world.find_table(match->id());
      finish(call.world, table, Result::aborted());
      publish(call.world, table);
    }
  }
  return Ok{};
}

void score_in_club(World& world, const MatchHeader& match) {
  if (Club* club = world.find_club(match.club); club != nullptr && match.round) {
    club->score(match);
    save(world, *club);
  }
}

}  // namespace ludus::server
