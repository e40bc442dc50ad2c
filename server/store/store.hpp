#pragma once

#include <functional>
#include <span>
#include <string>
#include <utility>

#include "server/core/effects.hpp"
#include "server/store/database.hpp"

namespace ludus::server {

class Sqlite;

/// The journal of a database in any format that has one.
Snapshot read_unmigrated(Sqlite& database);

/// Reads a database's journal without writing anything. Throws StoreError if the file is damaged,
/// not ours or from a newer version. A file that does not exist is an empty one.
Snapshot inspect_database(const std::string& path);

/// The one writer of a database. Its methods throw StoreError.
class Store {
 public:
  using Witness = std::function<void(std::span<const Change>)>;

  /// Creates or migrates the database as needed.
  explicit Store(std::unique_ptr<Database> database);
  /// On a SQLite file.
  explicit Store(const std::string& path);

  /// All or none, and on the disk once this returns.
  void commit(std::span<const Change> changes);
  /// `witness` is shown each commit that succeeds.
  void set_witness(Witness witness) { witness_ = std::move(witness); }
  /// Long deletions are done a slice at a time. These changes go on with those of the last commit.
  std::vector<Change> take_sequels() { return std::exchange(sequels_, {}); }
  /// A failure is in the result, since it concerns one request alone.
  std::vector<LookupResult> look_up_all(std::span<const Lookup> lookups);
  LookupResult look_up(const Lookup& lookup) { return look_up_all({&lookup, 1}).front(); }
  /// Makes sure that this store can and may write, and reads what was really stored.
  Snapshot recover();

 private:
  void apply(const JournalEntry& entry);
  void apply(const MatchArchived& change);
  void apply(const PlayerSaved& change);
  void apply(const PlayerKept& change);
  void apply(const BanChanged& change);
  void apply(const ReceiptSaved& change);
  void apply(const ExerciseSaved& change);
  void apply(const ScorebookArchived& change);
  void apply(const ScorebooksDeleted& change);
  void apply(const Expired& change);
  void apply(const CompactionBegun& change);
  void apply(const CompactionEnded& change);
  void apply(const RatingSaved& change);
  void apply(const PasswordReset& change);
  void apply(const AccountDeleted& change);
  void apply(const ErasureContinued& change);
  void apply(const TrimmingContinued& change);
  void apply(const NameReplaced& change);
  void apply(const RenamingContinued& change);
  /// For the changes that need nothing of the store but its database.
  template <class Simple>
  void apply(const Simple& change);
  /// Runs a DELETE … RETURNING that takes a bound and a limit. Says whether more may be left.
  bool delete_slice(const char* sql, std::int64_t bound);
  void write_entries();
  void mention(const std::string& match, const std::string& player);
  void erase_from(const std::string& match, const std::string& player);
  void add_to_history(const MatchHeader& match, Side side);

  std::unique_ptr<Database> database_;
  Witness witness_;
  std::vector<Change> sequels_;
  std::string entries_;  ///< For the journal, from the commit that is under way.
  std::int64_t compacting_through_ = 0;
};

}  // namespace ludus::server
