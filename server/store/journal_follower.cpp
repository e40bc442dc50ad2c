#include "server/store/journal_follower.hpp"

#include <limits>
#include <utility>

#include "server/store/queries.hpp"
#include "server/store/row_codec.hpp"

namespace ludus::server {
namespace {

void note_rated_players(const StoredMatches& matches, Keys& ids) {
  for (const auto& [id, match] : matches) {
    for (const Side side : both_sides) {
      if (match.header.rated && match.header.players[side]) {
        ids.insert(match.header.players[side]->id);
      }
    }
  }
}

/// The hub sets aside a match whose player is missing.
void add_rated_players(Database& database, Snapshot& snapshot, PlayerReader read) {
  Keys ids;
  note_rated_players(snapshot.matches, ids);
  note_rated_players(snapshot.set_aside, ids);
  for (const auto& [id, seek] : snapshot.seeks) {
    if (seek.rated && seek.lasts()) {
      ids.insert(seek.player.id);
    }
  }
  for (auto& [id, player] : read(database, ids)) {
    snapshot.rated_players.push_back(std::move(player));
  }
}

std::size_t hash_of_row(std::string_view lines) {
  return std::hash<std::string_view>()(lines);
}

}  // namespace

// A page begins with the last row of the one before. Rows are trimmed oldest first, so while that
// one is there and unchanged, none after it has been missed.
Following JournalFollower::read_page(Database& database) {
  const std::int64_t last =
      rows_.empty() ? std::numeric_limits<std::int64_t>::min() : rows_.back().number;
  const Rows page = database.query(
      "SELECT number, entries, (SELECT min(number) FROM journal) FROM journal "
      "WHERE number >= ? ORDER BY number LIMIT ?",
      last, page_rows_ + 1);
  if (!rows_.empty()) {
    const bool any = page->next();
    if (!any || page->integer(0) != last || hash_of_row(page->text(1)) != last_row_hash_) {
      const bool overtaken = any && page->integer(2) > last;
      *this = JournalFollower(page_rows_);
      return overtaken ? Following::behind : Following::undone;
    }
    while (rows_.front().number < page->integer(2)) {
      rows_.pop_front();
    }
  }
  std::size_t count = 0;
  for (; page->next(); ++count) {
    add(page->integer(0), page->text(1));
  }
  return count < page_rows_ ? Following::level : Following::behind;
}

void JournalFollower::add(std::int64_t number, std::string_view lines) {
  // All are read before any counts, so that a damaged row is not half applied.
  std::vector<JournalEntry> entries;
  std::size_t bytes = 0;
  for (std::string_view rest = lines; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    entries.push_back(decode_row<JournalEntry>(line));
    bytes += line.size();
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
  for (JournalEntry& entry : entries) {
    replay_.add(std::move(entry));
  }
  rows_.push_back({number, entries.size(), bytes});
  last_row_hash_ = hash_of_row(lines);
}

Snapshot JournalFollower::finish(Database& database, PlayerReader read) {
  while (read_page(database) != Following::level) {
  }
  JournalFollower whole = std::exchange(*this, JournalFollower(page_rows_));
  auto snapshot = std::move(whole.replay_).finish();
  if (!snapshot) {
    throw StoreError("it is damaged: " + snapshot.error().message);
  }
  for (const Row& row : whole.rows_) {
    snapshot->entries += row.entries;
    snapshot->bytes += row.bytes;
  }
  add_rated_players(database, *snapshot, read);
  return std::move(*snapshot);
}

}  // namespace ludus::server
