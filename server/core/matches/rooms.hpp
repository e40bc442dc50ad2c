#pragma once

// A match's two rooms. Only the players read theirs. They read the spectators' once it is over.

#include "server/core/matches/audience.hpp"

namespace ludus::server {

/// Sends each player those of the lines that they may read.
void send_to_players(Audience& audience, const LiveMatch& live, std::span<const ChatLine> lines);
/// Sends a spectator's line to the spectators.
void send_to_gallery(Players& players, const Audience& audience, const LiveMatch& live,
                     const ChatLine& line);
/// Sends a new watcher the lines that they may read.
void show_chat(Context& context, const Connection& connection, const Match& match);
/// Sends the players what the spectators said, as the match ends.
void open_gallery_to_players(Audience& audience, const LiveMatch& live);

/// Tells a player who watches the match if they have muted its other seat.
void repeat_muting(Audience& audience, const LiveMatch& live, Side side);

}  // namespace ludus::server
