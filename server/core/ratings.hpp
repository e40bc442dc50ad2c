#pragma once

// What is special about a rated match. Its players stay in memory until it ends, so that their
// ratings can change in the same commit as its result.

#include "server/core/world.hpp"

namespace ludus::server {

/// Why this player cannot play this game rated, if they cannot.
std::optional<protocol::Error> check_rated(const Visitor& visitor, const Game& game);
/// A whole number, for pairing; empty for a guest, or a game that is not rated.
std::optional<int> rating_for(const Visitor& visitor, const Game& game);

/// Shows a seated player's rating beside their name, if the match is rated.
void note_strength(World& world, MatchHeader& match, Side side);
/// Changes the players' ratings by the result that the match has just been given.
void rate(World& world, MatchHeader& match);

/// Keeps `World::rated_positions` up to date with a table that has changed.
void note_position(World& world, Table& table);

}  // namespace ludus::server
