#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "server/store/database.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace ludus::server {

class Sqlite final : public Database {
 public:
  enum class Access : std::uint8_t {
    write,
    read,
    /// Reads a file that has no write-ahead log, without making one.
    frozen,
  };

  Sqlite(const std::string& path, Access access);

  /// Runs any number of statements.
  void execute(const char* sql);
  /// The format: 0 if the database is empty. Throws if it is not ours, or is newer than ours.
  std::int64_t version();
  /// Throws if SQLite finds damage: in any table if `whole`, otherwise in the journal.
  void check_pages(bool whole);

  void migrate() override;
  void claim() override;
  Rows select(const char* sql, std::span<const SqlValue> values) override;
  void change(const char* sql, std::span<const SqlValue> values) override;

 private:
  struct Close {
    void operator()(sqlite3* handle) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  void begin() override { run("BEGIN IMMEDIATE"); }
  void commit() override { run("COMMIT"); }
  void roll_back() override;
  sqlite3_stmt* prepared(const char* sql);

  std::unique_ptr<sqlite3, Close> handle_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

}  // namespace ludus::server
