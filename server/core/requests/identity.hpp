#pragma once

// Who is on a connection.

#include "server/core/requests/outcome.hpp"

namespace ludus::server {

/// The hash under which the store knows the token or code of a hello, if it has either.
std::optional<std::string> credential_of(const protocol::Hello& hello);

/// `stored` is the player whom the store found for the credential, and `named` the account that has
/// the name which the hello asks for.
Outcome greet(World& world, Connection& connection, const protocol::Hello& hello,
              const std::optional<StoredPlayer>& stored, const Visitor* named, bool replayed);
/// The connection has gone.
void part(World& world, Connection& connection);

Outcome handle(const Call& call, const protocol::Ping& request);
Outcome handle(const Call& call, const protocol::Rename& request);
Outcome handle(const Call& call, const protocol::Transfer& request);
Outcome handle(const Call& call, const protocol::ListMatches& request);

void save(World& world, Visitor& visitor);
/// Takes a player from a lookup into memory, unless a copy that may be newer is there.
Visitor& adopt_player(World& world, const StoredPlayer& stored);
std::optional<Error> check_ban(const World& world, const Visitor& visitor);
Error name_is_taken(const Visitor& holder);
/// For one more device.
std::string issue_token(World& world, Visitor& visitor);
/// Stores the change, and shows it wherever the player appears.
void change_identity(World& world, Visitor& visitor, std::string name,
                     std::optional<AccountRecord> account);
/// Gives a new name to a guest whose own has been registered.
void take_name_away(World& world, Visitor& guest);
void expel(World& world, ConnectionId id, std::string reason);
/// Ends a player's matches, seeks, challenges and clubs.
void forfeit_everything(World& world, const std::string& player);

/// A ban ends the player's matches and seeks, and closes their connections.
void set_ban(World& world, const std::string& player, bool banned);
/// Notes that the player was here, so that they do not expire.
void mark_seen(World& world, Visitor& visitor);

}  // namespace ludus::server
