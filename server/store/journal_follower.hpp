#pragma once

#include <deque>

#include "protocol/limits.hpp"
#include "server/core/journal.hpp"
#include "server/store/database.hpp"
#include "server/store/queries.hpp"

namespace ludus::server {

enum class Following : std::uint8_t {
  behind,
  level,
  /// Rows that it had read were taken off the journal's end, so it has started afresh.
  undone,
};

/// Reads a journal a page at a time while another writes and trims it, and keeps what it amounts
/// to. Its methods throw StoreError, and can then be tried again.
class JournalFollower {
 public:
  explicit JournalFollower(std::size_t page_rows = limits::journal_page) : page_rows_(page_rows) {}

  Following read_page(Database& database);
  /// Reads the rest, and gives up all that it has kept.
  Snapshot finish(Database& database, PlayerReader read = read_players);

 private:
  struct Row {
    std::int64_t number = 0;
    std::size_t entries = 0;
    std::size_t bytes = 0;
  };

  void add(std::int64_t number, std::string_view lines);

  std::size_t page_rows_;
  JournalReplay replay_;
  std::deque<Row> rows_;  ///< Those read and not yet trimmed.
  std::size_t last_row_hash_ = 0;
};

/// All of it at once.
inline Snapshot read_journal(Database& database) {
  return JournalFollower().finish(database);
}

}  // namespace ludus::server
