#pragma once

// Watching matches and the lobby, and the presence that follows from it.

#include "server/core/requests/outcome.hpp"

namespace ludus::server {

/// Why this connection may watch no further match, if it may not.
std::optional<Error> check_room_to_watch(const World& world, const Connection& connection);
/// Starts watching, and shows the match. If it has `changed`, everybody is shown it.
void watch(World& world, Connection& connection, Table& table, bool changed);
/// Counts the connections that watched as spectators as present, now that their player has a seat.
void promote_watchers(World& world, const Visitor& visitor, Table& table);
void stop_watching_everything(World& world, Connection& connection);
void note_lag(World& world, Connection& connection, Millis lag);

Outcome handle(const Call& call, const protocol::Watch& request, Table& table);
Outcome handle(const Call& call, const protocol::Unwatch& request, Table& table);
Outcome handle(const Call& call, const protocol::History& request, Table& table);
Outcome handle(const Call& call, const protocol::ListRoutes& request, Table& table);
Outcome handle(const Call& call, const protocol::WatchLobby& request);
Outcome handle(const Call& call, const protocol::UnwatchLobby& request);

}  // namespace ludus::server
