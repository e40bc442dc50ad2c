#pragma once

// Quick pairing. A seek belongs to a player, not to a connection: it waits out a short absence, and
// is paired only while its player is here.

#include "server/core/requests/outcome.hpp"

namespace ludus::server {

Outcome handle(const Call& call, const protocol::Seek& request);
Outcome handle(const Call& call, const protocol::Unseek& request);

std::vector<protocol::OwnSeek> own_seeks(const World& world, const std::string& player);
void withdraw_seeks(World& world, const std::string& player);
void rename_seeker(World& world, const protocol::Player& player);

/// Repeats the pairings that a new connection may have missed, and tries its player's seeks.
void seeker_arrived(World& world, const Connection& connection);
void seeker_left(World& world, const std::string& player);
/// Tries every seek again, now that the rating windows are wider.
void pair_again(World& world);
void expire_seeks(World& world);

}  // namespace ludus::server
