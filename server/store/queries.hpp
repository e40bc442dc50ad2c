#pragma once

// Reads from the database. Each throws StoreError if it fails.

#include <optional>
#include <string>

#include "protocol/documents.hpp"
#include "server/core/effects.hpp"
#include "server/store/sqlite.hpp"

namespace ludus::server {

Snapshot read_journal(Database& database);
std::optional<MatchRecord> read_archived(Database& database, const std::string& match);
/// The player who has a token or a transfer code with this hash.
std::optional<StoredPlayer> read_holder(Database& database, const std::string& hash);
std::optional<PlayerRecord> read_player(Database& database, const std::string& id);

/// One page, newest first, of the matches whose number in the archive is below `before`.
protocol::PastMatches read_past_matches(Database& database, const std::string& player,
                                        std::int64_t before, bool with_unlisted);

}  // namespace ludus::server
