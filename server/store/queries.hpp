#pragma once

// Reads from the database. Each throws StoreError if it fails.

#include <optional>
#include <string>

#include "protocol/documents.hpp"
#include "server/core/effects.hpp"
#include "server/store/database.hpp"

namespace ludus::server {

// Those that take `Keys` give what they find under its key, in a few round trips for any number.

using StoredPlayers = std::map<std::string, StoredPlayer>;

StoredMatches read_archived_matches(Database& database, const Keys& ids);
std::optional<MatchRecord> read_archived(Database& database, const std::string& match);

std::optional<PlayerRecord> read_player(Database& database, const std::string& id);
StoredPlayers read_players(Database& database, const Keys& ids);
/// For a database that is read before it is migrated.
StoredPlayers read_players_without_blocks(Database& database, const Keys& ids);
using PlayerReader = decltype(&read_players);
/// The players who have a token or a transfer code with these hashes.
StoredPlayers read_holders(Database& database, const Keys& hashes);
std::optional<StoredPlayer> read_holder(Database& database, const std::string& hash);
/// Of the accounts whose name counts as the same, the one whose name is most alike.
StoredPlayers read_accounts(Database& database, const Keys& names);
std::optional<StoredPlayer> read_account(Database& database, const std::string& name);

struct ArchivePage {
  std::vector<MatchRecord> matches;
  std::optional<std::int64_t> next;
};

/// One page, newest first, of the matches whose number in the archive is below `before`.
ArchivePage read_past_matches(Database& database, const std::string& player, std::int64_t before,
                              bool with_unlisted);

/// By rule set.
std::map<std::string, protocol::Tally> read_results(Database& database, const std::string& player);
/// Oldest first, and thinned evenly if the player has had more `games` than may be shown.
std::vector<protocol::RatingPoint> read_rating_points(Database& database, const std::string& player,
                                                      const std::string& rules,
                                                      std::uint32_t games);
/// As their ratings stand at this wall time.
std::vector<protocol::Leader> read_leaders(Database& database, const std::string& rules,
                                           std::int64_t now);

}  // namespace ludus::server
