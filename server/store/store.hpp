#pragma once

#include <span>
#include <string>

#include "server/core/effects.hpp"
#include "server/store/sqlite.hpp"

namespace ludus::server {

/// Reads a database's journal without writing anything. Throws StoreError if the file is damaged,
/// not ours or from a newer version. A file that does not exist is an empty one.
Snapshot inspect_database(const std::string& path);

/// The one writer of a database. Its methods throw StoreError.
class Store {
 public:
  /// Creates or migrates the database as needed.
  explicit Store(const std::string& path);

  /// All or none, and on the disk once this returns.
  void commit(std::span<const Change> changes);
  /// A failure is in the result, since it concerns one request alone.
  LookupResult look_up(const Lookup& lookup);
  /// After a failed commit: proves that writing works again, and reads what was really stored.
  Snapshot recover();

 private:
  void apply(const JournalEntry& entry);
  void apply(const MatchArchived& change);
  void apply(const PlayerSaved& change);
  void apply(const PlayerKept& change);
  void apply(const BanChanged& change);
  void apply(const ReceiptSaved& change);
  void apply(const Expired& change);
  void apply(const CompactionBegun& change);
  void apply(const CompactionEnded& change);
  void write_entries();

  Database database_;
  std::string entries_;  ///< For the journal, from the commit that is under way.
  std::int64_t compacting_through_ = 0;
};

}  // namespace ludus::server
