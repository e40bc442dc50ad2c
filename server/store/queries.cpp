#include "server/store/queries.hpp"

#include "server/store/row_codec.hpp"

namespace ludus::server {
namespace {

template <class Row>
std::optional<Row> first_of(Rows rows) {
  return rows.next() ? std::optional(decode_row<Row>(rows.text(0))) : std::nullopt;
}

std::vector<Receipt> read_receipts(Database& database, const std::string& player) {
  Rows rows =
      database.query("SELECT receipt FROM receipts WHERE player = ? ORDER BY number DESC LIMIT ?",
                     player, limits::keys_per_player);
  std::vector<Receipt> receipts;
  while (rows.next()) {
    receipts.push_back(decode_row<Receipt>(rows.text(0)));
  }
  std::ranges::reverse(receipts);
  return receipts;
}

}  // namespace

Snapshot read_journal(Database& database) {
  JournalReplay replay;
  for (Rows rows = database.query("SELECT entries FROM journal ORDER BY number"); rows.next();) {
    for (std::string_view lines = rows.text(0); !lines.empty();) {
      const std::string_view line = lines.substr(0, lines.find('\n'));
      replay.add(decode_row<JournalEntry>(line));
      lines.remove_prefix(std::min(line.size() + 1, lines.size()));
    }
  }
  auto snapshot = std::move(replay).finish();
  if (!snapshot) {
    throw StoreError("it is damaged: " + snapshot.error().message);
  }
  return std::move(*snapshot);
}

std::optional<MatchRecord> read_archived(Database& database, const std::string& match) {
  return first_of<MatchRecord>(database.query("SELECT record FROM archive WHERE id = ?", match));
}

std::optional<StoredPlayer> read_holder(Database& database, const std::string& hash) {
  Rows rows = database.query(
      "SELECT record, banned FROM credentials JOIN players ON id = player WHERE hash = ?", hash);
  if (!rows.next()) {
    return std::nullopt;
  }
  StoredPlayer player{decode_row<PlayerRecord>(rows.text(0)), rows.integer(1) != 0};
  player.receipts = read_receipts(database, player.record.id);
  return player;
}

std::optional<PlayerRecord> read_player(Database& database, const std::string& id) {
  return first_of<PlayerRecord>(database.query("SELECT record FROM players WHERE id = ?", id));
}

protocol::PastMatches read_past_matches(Database& database, const std::string& player,
                                        std::int64_t before, bool with_unlisted) {
  Rows rows = database.query(
      "SELECT record, number FROM seats JOIN archive ON number = match "
      "WHERE player = ? AND match < ? AND (listed OR ?) ORDER BY match DESC",
      player, before, with_unlisted);
  protocol::PastMatches page;
  std::int64_t oldest = before;
  while (rows.next()) {
    if (page.matches.size() == limits::past_matches_page_size) {
      page.next = oldest;
      break;
    }
    page.matches.push_back(summarize(decode_row<MatchRecord>(rows.text(0)).header));
    oldest = rows.integer(1);
  }
  return page;
}

}  // namespace ludus::server
