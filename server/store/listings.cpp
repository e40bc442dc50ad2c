#include "server/store/listings.hpp"

#include "protocol/names.hpp"
#include "protocol/word_list.hpp"
#include "server/core/matches/wire.hpp"
#include "server/core/moderation/records.hpp"
#include "server/store/row_codec.hpp"

namespace ludus::server {
namespace {

constexpr std::size_t page_and_one = limits::moderation_page_size + 1;

std::int64_t offset_of(const Listing& listing) {
  return listing.page * static_cast<std::int64_t>(limits::moderation_page_size);
}

/// The id of the player that a search fits best, or else the search itself.
std::string best_match(Database& database, const std::string& search) {
  const std::vector<std::string> ids = find_players(database, search);
  return ids.empty() ? search : ids.front();
}

}  // namespace

std::vector<protocol::PlayerEntry> list_players(Database& database, const Listing& listing) {
  const std::string key = protocol::folded(listing.search);
  const Rows rows = database.query(
      "SELECT record, banned FROM players WHERE ? = '' OR id = ? OR replace(name_key, ?, '') <> "
      "name_key "
      "ORDER BY name_key = ? DESC, seen_at DESC, id LIMIT ? OFFSET ?",
      listing.search, listing.search, key, key, page_and_one, offset_of(listing));
  std::vector<protocol::PlayerEntry> players;
  while (rows->next()) {
    const auto record = decode_row<PlayerRecord>(rows->text(0));
    const auto kind = record.account ? std::optional(on_wire(record.account->kind)) : std::nullopt;
    players.push_back({{record.id, record.name, kind},
                       record.seen_at,
                       rows->integer(1) != 0,
                       record.moderator.has_value(),
                       record.silenced_until});
  }
  return players;
}

std::vector<std::string> find_players(Database& database, const std::string& search) {
  std::vector<std::string> ids;
  if (!search.empty()) {
    for (const protocol::PlayerEntry& player : list_players(database, {search})) {
      ids.push_back(player.id);
    }
  }
  return ids;
}

std::optional<std::string> accused_in(Database& database, const std::string& report) {
  const Rows rows =
      database.query("SELECT accused FROM reports WHERE id = ? AND closed = 0", report);
  return rows->next() ? std::optional<std::string>(rows->text(0)) : std::nullopt;
}

std::vector<protocol::MatchSummary> list_archive(Database& database, const Listing& listing) {
  const std::string player = best_match(database, listing.search);
  const Rows rows =
      listing.search.empty()
          ? database.query("SELECT record FROM archive ORDER BY number DESC LIMIT ? OFFSET ?",
                           page_and_one, offset_of(listing))
          : database.query(
                "SELECT record FROM archive WHERE number IN (SELECT number FROM archive WHERE id = "
                "? "
                "UNION SELECT match FROM seats WHERE player = ? UNION SELECT match FROM mentions "
                "WHERE player = ?) "
                "ORDER BY number DESC LIMIT ? OFFSET ?",
                listing.search, player, player, page_and_one, offset_of(listing));
  std::vector<protocol::MatchSummary> matches;
  while (rows->next()) {
    matches.push_back(summarize(decode_row<MatchRecord>(rows->text(0)).header));
  }
  return matches;
}

std::vector<protocol::ReportEntry> list_reports(Database& database, const Listing& listing,
                                                bool closed) {
  const std::string player = best_match(database, listing.search);
  const Rows rows = database.query(
      "SELECT record FROM reports WHERE closed = ? AND (? = '' OR ? IN (id, reporter, accused)) "
      "ORDER BY at DESC, id LIMIT ? OFFSET ?",
      closed, player, player, page_and_one, offset_of(listing));
  std::vector<protocol::ReportEntry> reports;
  while (rows->next()) {
    const auto report = decode_row<ReportRecord>(rows->text(0));
    reports.push_back({report.id, report.at, closed, on_wire(report.reporter),
                       on_wire(report.accused), report.note, report.match, report.line});
    for (const ChatLine& line : report.chat) {
      reports.back().chat.push_back(on_wire(line));
    }
  }
  return reports;
}

std::vector<protocol::LogEntry> list_actions(Database& database, const Listing& listing) {
  const std::string player = best_match(database, listing.search);
  const Rows rows = database.query(
      "SELECT record, name FROM actions LEFT JOIN accounts ON player = moderator "
      "WHERE ? = '' OR ? IN (moderator, subject) ORDER BY number DESC LIMIT ? OFFSET ?",
      player, player, page_and_one, offset_of(listing));
  std::vector<protocol::LogEntry> entries;
  while (rows->next()) {
    const auto action = decode_row<ActionRecord>(rows->text(0));
    entries.push_back({.at = action.at, .done = action.done, .note = action.note});
    if (!action.by.empty()) {
      entries.back().by = {action.by,
                           std::string(rows->is_null(1) ? protocol::deleted_name : rows->text(1))};
    }
  }
  return entries;
}

}  // namespace ludus::server
