#pragma once

// A challenge is a match whose free seat is kept for one account, which is told of it.

#include "server/core/requests/outcome.hpp"

namespace ludus::server {

/// Why the account that the call names cannot be challenged, if it cannot.
std::optional<Error> check_challenge(const Call& call, const std::string& name);
Outcome handle(const Call& call, const protocol::DeclineChallenge& request, Table& table);

// These do nothing to a match that is no challenge.
void open_challenge(World& world, const Table& table);
void close_challenge(World& world, Table& table);

std::vector<protocol::MatchSummary> challenges_to(const World& world, const std::string& player);
void decline_challenges(World& world, const std::string& player);

}  // namespace ludus::server
