#pragma once

// What moderators can look up in the store.

#include "protocol/moderation.hpp"
#include "server/store/database.hpp"

namespace ludus::server {

/// The ids of the players that a search finds: by an id, or by a part of a name.
std::vector<std::string> find_players(Database& database, const std::string& search);
/// The id of the accused, if that report is open.
std::optional<std::string> accused_in(Database& database, const std::string& report);

// Each list is newest first, and has one entry more than a page if there is another. But for that
// of the players, a search is for an id, or for the player whom it fits best.

struct Listing {
  std::string search;  ///< Empty for all.
  std::int64_t page = 0;
};

std::vector<protocol::PlayerEntry> list_players(Database& database, const Listing& listing);
std::vector<protocol::MatchSummary> list_archive(Database& database, const Listing& listing);
std::vector<protocol::ReportEntry> list_reports(Database& database, const Listing& listing,
                                                bool closed);
std::vector<protocol::LogEntry> list_actions(Database& database, const Listing& listing);

}  // namespace ludus::server
