#pragma once

// What the client reads over HTTP, and the gate that all text from a server passes.

#include <string>
#include <string_view>

#include "clients/cli/net/address.hpp"
#include "protocol/documents.hpp"
#include "protocol/messages.hpp"

namespace ludus::cli {

/// The same JSON, in which no string can hold anything that `protocol::printable` would replace,
/// whether written plainly or as an escape. Line breaks stay only with `keep_lines`.
std::string defuse_json(std::string_view json, bool keep_lines = false);

Expected<protocol::RuleSet> fetch_rules(const Address& server, const std::string& rules);
Expected<protocol::MatchReport> fetch_report(const Address& server, const std::string& match);
Expected<protocol::Lobby> fetch_lobby(const Address& server, std::uint32_t page);
Expected<std::string> fetch_record(const Address& server, const std::string& match);
Expected<protocol::PastMatches> fetch_past(const Address& server, const std::string& player,
                                           const std::string& token,
                                           std::optional<std::int64_t> before);
Expected<protocol::ExportPage> fetch_export(const Address& server, const std::string& player,
                                            const std::string& token,
                                            std::optional<std::int64_t> before);
Expected<protocol::Profile> fetch_profile(const Address& server, const std::string& name);
Expected<protocol::RatingHistory> fetch_rating_history(const Address& server,
                                                       const std::string& name,
                                                       const std::string& rules);
Expected<protocol::Leaderboard> fetch_leaderboard(const Address& server, const std::string& rules);

Failure no_such_match(const Address& server);

}  // namespace ludus::cli
