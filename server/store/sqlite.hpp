#pragma once

// Just enough of SQLite, with ownership and errors the C++ way.

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>

struct sqlite3;
struct sqlite3_stmt;

namespace ludus::server {

/// The disk or the database failed, or holds something that cannot be read.
class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A statement that is running. It must not outlive its database.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement) : statement_(statement) {}

  void bind(int index, std::int64_t value);
  void bind(int index, std::string_view text);
  void bind(int index, std::optional<std::int64_t> value);

  /// Moves to the next row, if there is one.
  bool next();
  std::int64_t integer(int column) const;
  /// Valid until `next`.
  std::string_view text(int column) const;

 private:
  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };

  std::unique_ptr<sqlite3_stmt, Reset> statement_;
};

/// One connection, for one thread at a time.
class Database {
 public:
  enum class Access : std::uint8_t {
    write,
    read,
    /// Reads a file that has no write-ahead log, without making one.
    frozen,
  };

  Database(const std::string& path, Access access);

  /// Runs any number of statements.
  void execute(const char* sql);

  /// `sql` must be a literal: it is prepared once, and found again by its address.
  template <class... Values>
  Rows query(const char* sql, const Values&... values) {
    Rows rows(prepared(sql));
    [[maybe_unused]] int index = 0;
    (bind(rows, ++index, values), ...);
    return rows;
  }

  template <class... Values>
  void run(const char* sql, const Values&... values) {
    query(sql, values...).next();
  }

  /// The first column of a query that always has a row.
  template <class... Values>
  std::int64_t number(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    rows.next();
    return rows.integer(0);
  }

  /// Commits all that `work` does, or none of it.
  template <class Work>
  void transaction(const Work& work) {
    run("BEGIN IMMEDIATE");
    try {
      work();
      run("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
  }

 private:
  struct Close {
    void operator()(sqlite3* handle) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  template <class Value>
  static void bind(Rows& rows, int index, const Value& value) {
    if constexpr (std::is_integral_v<Value>) {
      rows.bind(index, static_cast<std::int64_t>(value));
    } else {
      rows.bind(index, value);
    }
  }

  sqlite3_stmt* prepared(const char* sql);
  void roll_back();

  std::unique_ptr<sqlite3, Close> handle_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

}  // namespace ludus::server
