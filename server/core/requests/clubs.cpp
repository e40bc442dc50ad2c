#include "server/core/requests/clubs.hpp"

#include <fmt/core.h>

namespace ludus::server {
namespace {

constexpr std::size_t club_id_length = 12;

/// Stops the club's messages for one player, or for all.
void show_out(World& world, Club& club, const std::optional<std::string>& player) {
  for (const auto& [id, watcher] : std::map(club.watchers)) {
    if (!player || watcher.player.id == *player) {
      leave_club(world, world.connections.at(id));
      world.send(id, protocol::ClubClosed{club.record.id, player ? "removed" : "closed"});
    }
  }
}

void close(World& world, Club& club) {
  const std::string id = club.record.id;
  show_out(world, club, std::nullopt);
  world.affiliations.erase({club.record.host.id, id});
  for (const MemberRecord& member : club.record.members) {
    world.affiliations.erase({member.player.id, id});
  }
  world.clubs.erase(id);
  world.journal(ClubDeleted{id});
}

std::vector<protocol::ClubSummary> hosted_by(const World& world, const std::string& host) {
  std::vector<protocol::ClubSummary> clubs = clubs_of(world, host);
  std::erase_if(clubs, [&](const auto& club) { return club.host.id != host; });
  return clubs;
}

}  // namespace

Outcome handle(const Call& call, const protocol::OpenClub& request) {
  World& world = call.world;
  const protocol::Player host = call.visitor.player();
  if (world.settings.rate_limits && hosted_by(world, host.id).size() >= limits::clubs_per_host) {
    return Error{code::rate_limited, fmt::format("a player may host {} clubs; close one first",
                                                 limits::clubs_per_host)};
  }
  if (!world.allows(call.visitor.new_matches, limits::new_matches)) {
    return Error{code::rate_limited, "you are opening clubs too fast; wait a few seconds"};
  }
  Club& club = add_club(world, {world.random_word(club_id_length), request.name, host});
  save(world, club);
  return Ok{.club = club.record.id};
}

Outcome handle(const Call& call, const protocol::WatchClub& request, Club& club) {
  World& world = call.world;
  const protocol::Player player = call.visitor.player();
  const bool is_host = player.id == club.record.host.id;
  const bool plays = request.play.value_or(!is_host);
  if (club.has_removed(player.id)) {
    return Error{code::not_allowed, "the host has removed you from this club"};
  }
  if (plays && !club.has_room_for(player.id)) {
    return Error{code::not_allowed,
                 fmt::format("this club is full: it may have {} members", limits::club_members)};
  }
  leave_club(world, call.connection);
  const ConnectionId id = call.connection.id;
  call.connection.club = &club;
  club.watchers[id] = {player, plays};
  world.effects.outputs.emplace_back(Subscribe{id, Topic::club(club.record.id)});
  if (plays) {
    world.effects.outputs.emplace_back(Subscribe{id, Topic::club_players(club.record.id)});
    world.clubs_changed.insert(club.record.id);
  }
  if (is_host && world.wall - club.record.used_at > limits::day.count()) {
    save(world, club);
  }
  world.send(id, club.show());
  return Ok{};
}

Outcome handle(const Call& call, const protocol::UnwatchClub& /*request*/) {
  leave_club(call.world, call.connection);
  return Ok{};
}

Outcome handle(const Call& call, const protocol::RemoveMember& request, Club& club) {
  if (auto refusal = check_host(call, club)) {
    return *refusal;
  }
  const std::string& player = request.player;
  if (club.has_removed(player)) {
    return Ok{};
  }
  if (player == call.visitor.id()) {
    return Error{code::not_allowed, "the host cannot be removed"};
  }
  if (club.find_member(player) == nullptr && !call.world.visitors.contains(player)) {
    return Error{code::not_allowed, "that player is not in this club"};
  }
  ClubRecord& record = club.record;
  if (record.removed.size() == limits::club_removals_kept) {
    record.removed.erase(record.removed.begin());
  }
  record.removed.push_back(player);
  std::erase_if(record.members, [&](const auto& member) { return member.player.id == player; });
  std::erase_if(record.pairings, [&](const protocol::Pairing& pairing) {
    return pairing.players.white.id == player || pairing.players.black.id == player;
  });
  call.world.affiliations.erase({player, record.id});
  show_out(call.world, club, player);
  save(call.world, club);
  return Ok{};
}

Outcome handle(const Call& call, const protocol::CloseClub& /*request*/, Club& club) {
  if (auto refusal = check_host(call, club)) {
    return *refusal;
  }
  close(call.world, club);
  return Ok{};
}

Club& add_club(World& world, ClubRecord record) {
  const std::string id = record.id;
  world.affiliations.emplace(record.host.id, id);
  for (const MemberRecord& member : record.members) {
    world.affiliations.emplace(member.player.id, id);
  }
  return world.clubs.emplace(id, std::move(record)).first->second;
}

void save(World& world, Club& club) {
  club.record.used_at = world.wall;
  world.journal(ClubSaved{club.record});
  world.clubs_changed.insert(club.record.id);
}

std::optional<Error> check_host(const Call& call, const Club& club) {
  if (call.visitor.id() != club.record.host.id) {
    return Error{code::not_allowed, "only the club's host may do that"};
  }
  return std::nullopt;
}

std::vector<protocol::ClubSummary> clubs_of(const World& world, const std::string& player) {
  std::vector<protocol::ClubSummary> clubs;
  auto entry = world.affiliations.lower_bound({player, ""});
  for (; entry != world.affiliations.end() && entry->first == player; ++entry) {
    const ClubRecord& record = world.clubs.at(entry->second).record;
    clubs.push_back({record.id, record.name, record.host});
  }
  return clubs;
}

void leave_club(World& world, Connection& connection) {
  Club* club = std::exchange(connection.club, nullptr);
  if (club == nullptr) {
    return;
  }
  const std::string& id = club->record.id;
  world.effects.outputs.emplace_back(Unsubscribe{connection.id, Topic::club(id)});
  if (club->watchers.extract(connection.id).mapped().plays) {
    world.effects.outputs.emplace_back(Unsubscribe{connection.id, Topic::club_players(id)});
    world.clubs_changed.insert(id);
  }
}

void rename_in_clubs(World& world, const Visitor& visitor) {
  std::set<std::string> ids;
  for (const protocol::ClubSummary& summary : clubs_of(world, visitor.id())) {
    ids.insert(summary.club);
  }
  for (const ConnectionId connection : visitor.connections) {
    if (const Club* watched = world.connections.at(connection).club) {
      ids.insert(watched->record.id);
    }
  }
  for (const std::string& id : ids) {
    Club& club = world.clubs.at(id);
    if (club.rename(visitor.player())) {
      save(world, club);
    }
    world.clubs_changed.insert(id);
  }
}

void close_clubs_of(World& world, const std::string& host) {
  for (const protocol::ClubSummary& summary : hosted_by(world, host)) {
    close(world, world.clubs.at(summary.club));
  }
}

void expire_clubs(World& world) {
  std::vector<Club*> idle;
  for (auto& [id, club] : world.clubs) {
    if (club.watchers.empty() &&
        world.wall - club.record.used_at > limits::idle_club_life.count()) {
      idle.push_back(&club);
    }
  }
  for (Club* club : idle) {
    close(world, *club);
  }
}

}  // namespace ludus::server
