#include "server/core/hub.hpp"

#include <fmt/core.h>

#include "server/core/requests/accounts.hpp"
#include "server/core/requests/clubs.hpp"
#include "server/core/requests/dispatch.hpp"
#include "server/core/requests/identity.hpp"
#include "server/core/requests/playing.hpp"
#include "server/core/requests/seeking.hpp"
#include "server/core/requests/watching.hpp"
#include "server/core/tables.hpp"
#include "server/core/upkeep.hpp"

namespace ludus::server {
namespace {

std::vector<MatchRecord> oldest_first(std::map<std::string, MatchRecord> by_id) {
  std::vector<MatchRecord> records;
  records.reserve(by_id.size());
  for (auto& [id, record] : by_id) {
    records.push_back(std::move(record));
  }
  std::ranges::stable_sort(records, {},
                           [](const auto& record) { return record.header.created_at; });
  return records;
}

Error too_fast(std::optional<protocol::RequestId> id) {
  const auto per_second = std::chrono::seconds(1) / limits::requests.interval;
  return {code::rate_limited, fmt::format("a connection may send {} requests a second", per_second),
          std::move(id)};
}

}  // namespace

Expected<std::unique_ptr<Hub>> Hub::restore(Snapshot snapshot, Settings settings,
                                            RandomBytes random, Time time) {
  auto hub = std::make_unique<Hub>(std::move(settings), std::move(random));
  World& world = *hub->world_;
  hub->steady_ = time.steady;
  world.wall = time.wall;
  world.now = snapshot.now;
  world.last_rev = snapshot.revs_reserved;
  world.revs_reserved = snapshot.revs_reserved;
  world.journal_entries = snapshot.entries;
  for (const StoredPlayer& player : snapshot.rated_players) {
    adopt_player(world, player);
  }
  for (auto& [id, club] : snapshot.clubs) {
    add_club(world, std::move(club));
  }
  for (MatchRecord& record : oldest_first(std::move(snapshot.matches))) {
    auto match = Match::restore(std::move(record), world.now);
    if (!match) {
      return match.error();
    }
    add_table(world, std::move(*match));
  }
  for (auto& [id, seek] : snapshot.seeks) {
    const std::string player = seek.player.id;
    world.seeks.add(std::move(seek));
    seeker_left(world, player);
  }
  hub->recover_from_outage();
  return hub;
}

Hub::Hub(Settings settings, RandomBytes random)
    : world_(std::make_unique<World>(std::move(settings), std::move(random))),
      upkeep_(std::make_unique<Upkeep>()) {}

Hub::~Hub() = default;

void Hub::advance(Time time) {
  const bool stalled = time.steady > wake_at() + limits::stall;
  const Millis passed = time.steady - std::exchange(steady_, time.steady);
  world_->wall = time.wall;
  if (stalled) {
    recover_from_outage();
  } else {
    world_->now += passed;
  }
  upkeep_->run(*world_);
}

void Hub::recover_from_outage() {
  World& world = *world_;
  for (auto& [id, table] : world.tables) {
    Match& match = table.match;
    if (match.status() == Status::finished) {
      continue;
    }
    if (match.recover_from_outage(world.now)) {
      save(world, table);
    }
    if (match.is_present(Side::white) && match.is_present(Side::black)) {
      match.start_first_turn_timer(world.now);
    }
    publish(world, table);
  }
}

Millis Hub::wake_at() const {
  return steady_ + std::max(upkeep_->next_due(*world_) - world_->now, Millis::zero());
}

Effects& Hub::effects() {
  world_->free_released();
  return world_->effects;
}

void Hub::connected(ConnectionId id) {
  world_->connections[id].id = id;
}

void Hub::reconnected(ConnectionId id, const std::string& token, std::span<const Topic> topics) {
  connected(id);
  const auto replay = [&](protocol::RequestBody body) {
    submit(*world_, world_->connections.at(id), {protocol::Request{.body = std::move(body)}, true});
  };
  replay(protocol::Hello{.token = token});
  for (const Topic& topic : topics) {
    if (topic.kind == Topic::Kind::match) {
      replay(protocol::Watch{topic.name});
    } else if (topic.kind == Topic::Kind::lobby) {
      replay(protocol::WatchLobby{static_cast<std::uint32_t>(std::stoul(topic.name))});
    } else if (topic.kind == Topic::Kind::club) {
      replay(protocol::WatchClub{topic.name,
                                 std::ranges::count(topics, Topic::club_players(topic.name)) > 0});
    }
  }
}

void Hub::received(ConnectionId id, Expected<protocol::Request, protocol::Error> request) {
  Connection& connection = world_->connections.at(id);
  if (!world_->allows(connection.requests, limits::requests)) {
    request = too_fast(request ? request->id : request.error().id);
  }
  submit(*world_, connection, {std::move(request)});
}

void Hub::lag_measured(ConnectionId id, Millis round_trip) {
  note_lag(*world_, world_->connections.at(id), round_trip);
}

void Hub::disconnected(ConnectionId id) {
  part(*world_, world_->connections.at(id));
  world_->connections.erase(id);
}

void Hub::looked_up(LookupResult result) {
  resume(*world_, std::move(result));
}

void Hub::bot_chose(const BotTurn& turn, Step step) {
  play_for_bot(*world_, turn, step);
}

void Hub::hint_found(const HintRequest& request, std::optional<std::string> step) {
  Reply reply{request.connection, request.id};
  if (!step) {
    reply.answer = Error{code::rate_limited, "the server is busy thinking; ask again", request.id};
  } else if (request.id) {
    reply.answer = Ok{.id = *request.id, .seq = request.seq, .step = std::move(step)};
  }
  world_->effects.outputs.emplace_back(std::move(reply));
}

void Hub::passwords_done(PasswordsDone done) {
  resume(*world_, std::move(done));
}

void Hub::stopping() {
  world_->store_heartbeat();
}

HubAnswer Hub::answer(const HubCall& call) {
  using Kind = HubCall::Kind;
  switch (call.kind) {
    case Kind::find_match:
      return {.match = find_match(call.subject)};
    case Kind::lobby_page:
      return {.lobby = world_->lobby.page(static_cast<std::uint32_t>(call.number))};
    case Kind::guards_position:
      return {.yes = std::ranges::any_of(call.positions, [this](std::int64_t key) {
                return world_->rated_positions.contains(key);
              })};
    case Kind::end_match:
      return {.yes = end_match(call.subject)};
    case Kind::ban:
    case Kind::unban:
      set_ban(call.subject, call.kind == Kind::ban);
      break;
    case Kind::set_password:
      set_password(*world_, call.subject, call.hash);
      break;
  }
  return {};
}

void Hub::set_ban(const std::string& player, bool banned) {
  server::set_ban(*world_, player, banned);
}

bool Hub::end_match(const std::string& match) {
  Table* table = world_->find_table(match);
  if (table == nullptr || table->match.status() == Status::finished) {
    return false;
  }
  finish(*world_, *table, Result::aborted());
  publish(*world_, *table);
  return true;
}

std::optional<MatchRecord> Hub::find_match(const std::string& match) const {
  const Table* table = world_->find_table(match);
  return table != nullptr ? std::optional(table->match.record()) : std::nullopt;
}

std::optional<ClubRecord> Hub::find_club(const std::string& id) const {
  const Club* club = world_->find_club(id);
  return club != nullptr ? std::optional(club->record) : std::nullopt;
}

HubCounts Hub::counts() const {
  const auto connected = std::ranges::count_if(
      world_->visitors, [](const auto& entry) { return !entry.second.connections.empty(); });
  return {.connections = world_->connections.size(),
          .players = static_cast<std::size_t>(connected),
          .players_in_memory = world_->visitors.size(),
          .unfinished_matches = world_->unfinished,
          .matches_in_memory = world_->tables.size(),
          .seekers = world_->seeks.seekers().size(),
          .clubs = world_->clubs.size()};
}

}  // namespace ludus::server
