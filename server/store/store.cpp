#include "server/store/store.hpp"

#include <filesystem>

#include "server/store/queries.hpp"
#include "server/store/row_codec.hpp"
#include "server/store/schema.hpp"

namespace ludus::server {

Snapshot inspect_database(const std::string& path) {
  if (!std::filesystem::exists(path)) {
    return {};
  }
  const bool has_log = std::filesystem::exists(path + "-wal");
  const std::uintmax_t size = std::filesystem::file_size(path);
  // SQLite would take this for a new database, and delete the log.
  if (size == 0 && has_log && std::filesystem::file_size(path + "-wal") > 0) {
    throw StoreError("it is damaged: the file is empty, but its write-ahead log is not");
  }
  Database database(path, has_log ? Database::Access::read : Database::Access::frozen);
  if (read_version(database) == 0) {
    return {};
  }
  // Start-up must not slow down as the archive grows.
  check_pages(database, size <= limits::full_check_bytes);
  return read_journal(database);
}

Store::Store(const std::string& path) : database_(path, Database::Access::write) {
  database_.execute(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
      "PRAGMA temp_store = MEMORY; PRAGMA secure_delete = OFF");
  migrate(database_);
}

void Store::commit(std::span<const Change> changes) {
  if (changes.empty()) {
    return;
  }
  entries_.clear();
  database_.transaction([&] {
    for (const Change& change : changes) {
      std::visit([this](const auto& content) { this->apply(content); }, change);
    }
    write_entries();
  });
}

LookupResult Store::look_up(const Lookup& lookup) {
  LookupResult result{lookup.connection};
  try {
    if (lookup.kind == Lookup::Kind::match) {
      if (auto record = read_archived(database_, lookup.key)) {
        result.found = std::move(*record);
      }
    } else if (auto player = read_holder(database_, lookup.key)) {
      result.found = std::move(*player);
    }
  } catch (const StoreError& error) {
    result.found = Failure{error.what()};
  }
  return result;
}

Snapshot Store::recover() {
  migrate(database_);  // Stamping the version again is a real write that changes nothing.
  return read_journal(database_);
}

void Store::apply(const JournalEntry& entry) {
  append_line(entries_, entry);
}

void Store::write_entries() {
  if (!entries_.empty()) {
    database_.run("INSERT INTO journal (entries) VALUES (?)", entries_);
    entries_.clear();
  }
}

void Store::apply(const MatchArchived& change) {
  const MatchHeader& header = change.record.header;
  const bool aborted = header.result->outcome == Result::aborted().outcome;
  const std::int64_t number = database_.number(
      "INSERT INTO archive (id, aborted_from, record) VALUES (?, ?, ?) "
      "ON CONFLICT (id) DO UPDATE SET record = excluded.record RETURNING number",
      header.id, aborted ? std::optional(header.created_at) : std::nullopt,
      encode_row(change.record));
  for (const Side side : both_sides) {
    if (!aborted && !header.players[side]->bot) {
      const std::string& player = header.players[side]->id;
      database_.run("INSERT OR IGNORE INTO seats VALUES (?, ?, ?)", player, number, header.listed);
      apply(PlayerKept{player});
    }
  }
}

void Store::apply(const PlayerSaved& change) {
  const PlayerRecord& player = change.record;
  database_.run(
      "INSERT INTO players (id, record, seen_at) VALUES (?, ?, ?) "
      "ON CONFLICT (id) DO UPDATE SET record = excluded.record, seen_at = excluded.seen_at",
      player.id, encode_row(player), player.seen_at);
  database_.run("DELETE FROM credentials WHERE player = ?", player.id);
  std::vector<std::string> hashes = player.token_hashes;
  if (player.transfer) {
    hashes.push_back(player.transfer->hash);
  }
  for (const std::string& hash : hashes) {
    database_.run("INSERT OR REPLACE INTO credentials VALUES (?, ?)", hash, player.id);
  }
}

void Store::apply(const PlayerKept& change) {
  database_.run("UPDATE players SET kept = 1 WHERE id = ? AND NOT kept", change.player);
}

void Store::apply(const BanChanged& change) {
  database_.run("UPDATE players SET banned = ? WHERE id = ?", change.banned, change.player);
}

void Store::apply(const ReceiptSaved& change) {
  database_.run("INSERT INTO receipts (player, receipt, at) VALUES (?, ?, ?)", change.player,
                encode_row(change.receipt), change.at);
}

void Store::apply(const Expired& change) {
  database_.run("DELETE FROM players WHERE NOT kept AND NOT banned AND seen_at < ?",
                change.at - limits::unused_guest_life.count());
  database_.run("DELETE FROM archive WHERE aborted_from < ?",
                change.at - limits::aborted_match_life.count());
  database_.run("DELETE FROM receipts WHERE at < ?", change.at - limits::key_life.count());
}

void Store::apply(const CompactionBegun& /*change*/) {
  write_entries();
  compacting_through_ = database_.number("SELECT coalesce(max(number), 0) FROM journal");
}

void Store::apply(const CompactionEnded& /*change*/) {
  write_entries();
  database_.run("DELETE FROM journal WHERE number <= ?", compacting_through_);
}

}  // namespace ludus::server
