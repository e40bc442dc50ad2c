#pragma once

// The finished matches that the home page offers.

#include "protocol/documents.hpp"
#include "server/core/matches/records.hpp"
#include "server/store/database.hpp"

namespace ludus::server {

/// For a match that has just been archived. It goes in if it is public and was played in earnest.
void offer_to_showcase(Database& database, const MatchRecord& match);
void trim_showcase(Database& database);
/// Without the matches of banned players.
protocol::Showcase read_showcase(Database& database);

}  // namespace ludus::server
