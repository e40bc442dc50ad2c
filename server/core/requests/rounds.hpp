#pragma once

// A club's rounds.

#include "server/core/requests/outcome.hpp"

namespace ludus::server {

Outcome handle(const Call& call, const protocol::StartRound& request, Club& club);
Outcome handle(const Call& call, const protocol::EndRound& request, Club& club);

/// Counts a match that has just finished, if it belongs to a round.
void score_in_club(World& world, const MatchHeader& match);

}  // namespace ludus::server
