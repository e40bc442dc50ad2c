#include "server/store/schema.hpp"

#include <array>

#include <fmt/core.h>

#include "protocol/text.hpp"

namespace ludus::server {
namespace {

constexpr std::int64_t application_id = 0x4c554455;  // "LUDU"

// Entry N takes a database from format N to N + 1. Records are JSON, from row_codec.cpp.
constexpr std::array<const char*, schema_version> migrations{R"sql(
  -- Everything unfinished, in the order in which it happened. A row has one commit's entries, a line
  -- each: a row or an index for each move would cost several times as much.
  CREATE TABLE journal (number INTEGER PRIMARY KEY, entries TEXT NOT NULL) STRICT;

  CREATE TABLE players (
    id TEXT PRIMARY KEY,
    record TEXT NOT NULL,
    seen_at INTEGER NOT NULL,
    kept INTEGER NOT NULL DEFAULT 0,
    banned INTEGER NOT NULL DEFAULT 0
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX expiring_players ON players (seen_at) WHERE NOT kept AND NOT banned;

  CREATE TABLE credentials (
    hash TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX credentials_by_player ON credentials (player);

  CREATE TABLE receipts (
    number INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    receipt TEXT NOT NULL,
    at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX receipts_by_player ON receipts (player);

  -- Finished matches, numbered in the order of their ends.
  CREATE TABLE archive (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    aborted_from INTEGER,  -- When an aborted match was created; null for the others.
    record TEXT NOT NULL
  ) STRICT;
  CREATE INDEX expiring_matches ON archive (aborted_from) WHERE aborted_from IS NOT NULL;

  -- Who played in each archived match that was not aborted.
  CREATE TABLE seats (
    player TEXT NOT NULL,
    match INTEGER NOT NULL,
    listed INTEGER NOT NULL,
    PRIMARY KEY (player, match)
  ) STRICT, WITHOUT ROWID;
)sql"};

}  // namespace

std::int64_t read_version(Database& database) {
  const std::int64_t version = database.number("PRAGMA user_version");
  if (version == 0 && database.number("SELECT count(*) FROM sqlite_schema") == 0) {
    return 0;
  }
  if (version > schema_version) {
    throw StoreError(fmt::format(
        "it was written by a newer Ludus: its format is version {}, and this server reads up to {}",
        version, schema_version));
  }
  if (version <= 0 || database.number("PRAGMA application_id") != application_id) {
    throw StoreError("it is not a Ludus database");
  }
  return version;
}

void check_pages(Database& database, bool whole) {
  Rows rows = database.query(whole ? "PRAGMA quick_check(1)" : "PRAGMA quick_check(journal)");
  if (rows.next() && rows.text(0) != "ok") {
    const std::string_view report = rows.text(0);
    const std::string_view last_line = report.substr(report.find('\n') + 1);
    throw StoreError("it is damaged: " + protocol::printable(last_line, 200));
  }
}

void migrate(Database& database) {
  database.transaction([&] {
    for (auto version = read_version(database); version < schema_version; ++version) {
      database.execute(migrations.at(version));
    }
    const std::string stamp = fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                          application_id, schema_version);
    database.execute(stamp.c_str());
  });
}

}  // namespace ludus::server
