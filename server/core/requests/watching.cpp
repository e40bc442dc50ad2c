#include "server/core/requests/watching.hpp"

#include <fmt/core.h>

#include "protocol/describe.hpp"
#include "server/core/requests/chat.hpp"
#include "server/core/tables.hpp"

namespace ludus::server {
namespace {

void note_crowd(World& world, const Table& table) {
  world.crowds_changed.insert(table.match.id());
  world.relist(table);
}

/// Says whether a player has arrived by this.
bool attach(World& world, Connection& connection, Table& table) {
  Match& match = table.match;
  Watching watching{&table};
  bool arrived = false;
  for (const Side side : both_sides) {
    if (match.holds(connection.visitor->id(), side)) {
      watching.seats[side] = true;
      match.presence[side].lag = connection.lag;
      arrived = ++match.presence[side].connections == 1;
    }
  }
  connection.watching.push_back(watching);
  const bool seated = watching.seats.white || watching.seats.black;
  world.effects.outputs.emplace_back(Subscribe{connection.id, Topic::match(match.id()), seated});
  if (!seated) {
    world.effects.outputs.emplace_back(Subscribe{connection.id, Topic::gallery(match.id())});
    ++table.spectators;
    note_crowd(world, table);
  }
  return arrived;
}

/// Says whether a player has left by this.
bool detach(World& world, Connection& connection, Table& table) {
  Match& match = table.match;
  const auto watching = std::ranges::find(connection.watching, &table, &Watching::table);
  const BySide<bool> seats = watching->seats;
  connection.watching.erase(watching);
  world.effects.outputs.emplace_back(Unsubscribe{connection.id, Topic::match(match.id())});
  if (!seats.white && !seats.black) {
    world.effects.outputs.emplace_back(Unsubscribe{connection.id, Topic::gallery(match.id())});
    --table.spectators;
    note_crowd(world, table);
  }
  bool left = false;
  for (const Side side : both_sides) {
    if (seats[side] && --match.presence[side].connections == 0) {
      match.presence[side] = {.absent_since = world.now};
      left = true;
    }
  }
  return left;
}

void unwatch(World& world, Connection& connection, Table& table) {
  if (detach(world, connection, table)) {
    world.relist(table);
    publish(world, table);
  }
  world.release(table);
}

/// Starts whatever was waiting for the players. Says whether anything was.
bool resume_timers(World& world, Table& table) {
  Match& match = table.match;
  const bool released = match.release_clock(world.now);
  if (released) {
    save(world, table);
  }
  const bool both_here = match.is_present(Side::white) && match.is_present(Side::black);
  return (both_here && match.start_first_turn_timer(world.now)) || released;
}

void leave_lobby(World& world, Connection& connection) {
  if (const auto page = std::exchange(connection.lobby_page, std::nullopt)) {
    world.lobby.remove_watcher(*page);
    world.effects.outputs.emplace_back(Unsubscribe{connection.id, Topic::lobby(*page)});
  }
}

}  // namespace

std::optional<Error> check_room_to_watch(const World& world, const Connection& connection) {
  if (!world.settings.rate_limits || connection.watching.size() < limits::watched_per_connection) {
    return std::nullopt;
  }
  return Error{code::rate_limited,
               fmt::format("a connection may watch {} matches; unwatch one first",
                           limits::watched_per_connection)};
}

void watch(World& world, Connection& connection, Table& table, bool changed) {
  if (!connection.watches(table) && attach(world, connection, table)) {
    world.relist(table);
    changed = true;
  }
  const bool seated = table.match.side_of(connection.visitor->id()).has_value();
  if ((seated && resume_timers(world, table)) || changed) {
    publish(world, table);
  } else {
    show(world, table, connection.id);
  }
  if (table.spectators_announced > 0) {
    world.send(connection.id, protocol::Spectators{table.match.id(), table.spectators_announced});
  }
  show_chat(world, connection, table);
}

void promote_watchers(World& world, const Visitor& visitor, Table& table) {
  for (const ConnectionId id : visitor.connections) {
    Connection& connection = world.connections.at(id);
    if (connection.watches(table)) {
      detach(world, connection, table);
      attach(world, connection, table);
    }
  }
}

void stop_watching_everything(World& world, Connection& connection) {
  while (!connection.watching.empty()) {
    unwatch(world, connection, *connection.watching.back().table);
  }
  leave_lobby(world, connection);
}

void note_lag(World& world, Connection& connection, Millis lag) {
  connection.lag = lag;
  for (const Watching& watching : connection.watching) {
    for (const Side side : both_sides) {
      if (watching.seats[side]) {
        watching.table->match.presence[side].lag = lag;
        set_alarm(world, *watching.table);
      }
    }
  }
}

Outcome handle(const Call& call, const protocol::Watch& /*request*/, Table& table) {
  if (auto full = check_room_to_watch(call.world, call.connection);
      full && !call.connection.watches(table)) {
    return *full;
  }
  watch(call.world, call.connection, table, false);
  return Ok{};
}

Outcome handle(const Call& call, const protocol::Unwatch& /*request*/, Table& table) {
  if (call.connection.watches(table)) {
    unwatch(call.world, call.connection, table);
  }
  return Ok{};
}

Outcome handle(const Call& /*call*/, const protocol::History& request, Table& table) {
  const Game& game = table.match.game();
  const std::size_t since = request.since.value_or(0);
  return Ok{.seq = table.match.progress().seq,
            .steps = protocol::played_steps(game, since),
            .sides = protocol::played_sides(game, since)};
}

Outcome handle(const Call& /*call*/, const protocol::ListRoutes& /*request*/, Table& table) {
  const Match& match = table.match;
  return Ok{
      .seq = match.progress().seq,
      .routes = match.status() == Status::playing ? match.game().routes() : std::vector<Route>()};
}

Outcome handle(const Call& call, const protocol::WatchLobby& request) {
  World& world = call.world;
  const std::uint32_t page = request.page.value_or(0);
  leave_lobby(world, call.connection);
  call.connection.lobby_page = page;
  world.effects.outputs.emplace_back(Subscribe{call.connection.id, Topic::lobby(page)});
  world.send(call.connection.id, world.lobby.add_watcher(page));
  return Ok{};
}

Outcome handle(const Call& call, const protocol::UnwatchLobby& /*request*/) {
  leave_lobby(call.world, call.connection);
  return Ok{};
}

}  // namespace ludus::server
