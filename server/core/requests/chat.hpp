#pragma once

// A match's two rooms. Only the players read theirs. They read the spectators' once it is over.

#include "server/core/requests/outcome.hpp"

namespace ludus::server {

Outcome handle(const Call& call, const protocol::Say& request, Table& table);
Outcome handle(const Call& call, const protocol::Mute& request, Table& table);

/// Sends a new watcher the lines that they may read.
void show_chat(World& world, const Connection& connection, const Table& table);
/// Sends the players what the spectators said, as the match ends.
void open_gallery_to_players(World& world, const Table& table);

}  // namespace ludus::server
