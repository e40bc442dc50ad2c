#pragma once

// Who is on a connection.

#include "server/core/requests/outcome.hpp"

namespace ludus::server {

/// The hash under which the store knows the token or code of a hello, if it has either.
std::optional<std::string> credential_of(const protocol::Hello& hello);

/// `stored` is the player whom the store found for the credential, if any.
Outcome greet(World& world, Connection& connection, const protocol::Hello& hello,
              StoredPlayer* stored, bool replayed);
/// The connection has gone.
void part(World& world, Connection& connection);

Outcome handle(const Call& call, const protocol::Ping& request);
Outcome handle(const Call& call, const protocol::Rename& request);
Outcome handle(const Call& call, const protocol::Transfer& request);
Outcome handle(const Call& call, const protocol::ListMatches& request);

/// A ban ends the player's matches and seeks, and closes their connections.
void set_ban(World& world, const std::string& player, bool banned);
/// Notes that the player was here, so that they do not expire.
void mark_seen(World& world, Visitor& visitor);

}  // namespace ludus::server
