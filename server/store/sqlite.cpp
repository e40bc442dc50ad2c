#include "server/store/sqlite.hpp"

#include <system_error>

#include <fmt/core.h>
#include <sqlite3.h>

#include "protocol/limits.hpp"
#include "protocol/text.hpp"

namespace ludus::server {
namespace {

void check(sqlite3* handle, int status) {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) {
    return;
  }
  std::string message = sqlite3_errmsg(handle);
  const int system_error = sqlite3_system_errno(handle);
  if (system_error != 0 && (status == SQLITE_IOERR || status == SQLITE_CANTOPEN)) {
    message += fmt::format(" ({})", std::generic_category().message(system_error));
  }
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) {
    throw DamagedRow("it is damaged: " + message);
  }
  throw StoreError(message);
}

std::string frozen_uri(const std::string& path) {
  std::string uri = "file:";
  for (const char letter : path) {
    const bool special = letter == '%' || letter == '?' || letter == '#' || letter == '/';
    uri += special ? fmt::format("%{:02x}", static_cast<int>(letter)) : std::string(1, letter);
  }
  return uri + "?immutable=1";
}

class Statement final : public Cursor {
 public:
  explicit Statement(sqlite3_stmt* statement) : statement_(statement) {}
  Statement(const Statement&) = delete;
  Statement& operator=(const Statement&) = delete;
  ~Statement() override { sqlite3_reset(statement_); }

  void bind(std::span<const SqlValue> values) {
    int index = 0;
    for (const SqlValue& value : values) {
      check(sqlite3_db_handle(statement_), bind_one(++index, value));
    }
  }

  bool next() override {
    const int status = sqlite3_step(statement_);
    check(sqlite3_db_handle(statement_), status);
    return status == SQLITE_ROW;
  }

  bool is_null(int column) const override {
    return sqlite3_column_type(statement_, column) == SQLITE_NULL;
  }

  std::int64_t integer(int column) const override {
    return sqlite3_column_int64(statement_, column);
  }

  std::string_view text(int column) const override {
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
  }

 private:
  int bind_one(int index, const SqlValue& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value)) {
      return sqlite3_bind_int64(statement_, index, *number);
    }
    if (const auto* bytes = std::get_if<std::string_view>(&value)) {
      return sqlite3_bind_text64(statement_, index, bytes->empty() ? "" : bytes->data(),
                                 bytes->size(),
                                 SQLITE_TRANSIENT,  // NOLINT(performance-no-int-to-ptr)
                                 SQLITE_UTF8);
    }
    return sqlite3_bind_null(statement_, index);
  }

  sqlite3_stmt* statement_;
};

/// Runs its query for one key after another.
class RowsOfEach final : public Cursor {
 public:
  RowsOfEach(Database& database, const char* sql, const Keys& keys)
      : database_(database), sql_(sql), key_(keys.begin()), end_(keys.end()) {}

  bool next() override {
    while (!rows_ || !rows_->next()) {
      rows_.reset();
      if (key_ == end_) {
        return false;
      }
      rows_ = database_.query(sql_, *key_++);
    }
    return true;
  }

  bool is_null(int column) const override { return rows_->is_null(column); }
  std::int64_t integer(int column) const override { return rows_->integer(column); }
  std::string_view text(int column) const override { return rows_->text(column); }

 private:
  Database& database_;
  const char* sql_;
  Keys::const_iterator key_;
  Keys::const_iterator end_;
  Rows rows_;
};

constexpr std::int64_t application_id = 0x4c554455;  // "LUDU"

}  // namespace

void Sqlite::Close::operator()(sqlite3* handle) const {
  sqlite3_close(handle);
}

void Sqlite::Close::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

Sqlite::Sqlite(const std::string& path, Access access, Migrations migrations)
    : migrations_(migrations) {
  int flags = SQLITE_OPEN_NOMUTEX;
  flags |=
      access == Access::write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
  flags |= access == Access::frozen ? SQLITE_OPEN_URI : 0;
  const std::string name = access == Access::frozen ? frozen_uri(path) : path;
  sqlite3* handle = nullptr;
  const int status = sqlite3_open_v2(name.c_str(), &handle, flags, nullptr);
  handle_.reset(handle);
  check(handle, status);
  sqlite3_busy_timeout(handle, static_cast<int>(limits::storage_busy.count()));
}

void Sqlite::execute(const char* sql) {
  check(handle_.get(), sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr));
}

std::int64_t Sqlite::version() {
  const std::int64_t format = number("PRAGMA user_version");
  if (format == 0 && number("SELECT count(*) FROM sqlite_schema") == 0) {
    return 0;
  }
  refuse_if_newer(format, migrations_);
  if (format <= 0 || number("PRAGMA application_id") != application_id) {
    throw StoreError("it is not a Ludus database");
  }
  return format;
}

void Sqlite::check_pages(bool whole) {
  const Rows rows = query(whole ? "PRAGMA quick_check(1)" : "PRAGMA quick_check(journal)");
  if (rows->next() && rows->text(0) != "ok") {
    const std::string_view report = rows->text(0);
    const std::string_view last_line = report.substr(report.find('\n') + 1);
    throw StoreError("it is damaged: " + protocol::printable(last_line, 200));
  }
}

void Sqlite::migrate() {
  execute(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
      "PRAGMA temp_store = MEMORY; PRAGMA secure_delete = OFF; PRAGMA cache_size = -512");
  // To alter a table SQLite must often drop it, and that must not delete the rows that refer to it.
  execute("PRAGMA foreign_keys = OFF");
  claim();
  execute("PRAGMA foreign_keys = ON");
  files_ = HeldFiles(sqlite3_db_filename(handle_.get(), "main"));
}

// Stamping the version is a real write, even when it changes nothing.
void Sqlite::claim() {
  require_files();
  transaction([this] {
    for (const Migration& migration : migrations_.subspan(version())) {
      execute(migration.sqlite);
      if (migration.then != nullptr) {
        migration.then(*this);
      }
    }
    const std::string stamp = fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                          application_id, migrations_.size());
    execute(stamp.c_str());
  });
}

// A write to a deleted file succeeds, so only a look afterwards shows that it will last.
void Sqlite::commit() {
  run("COMMIT");
  require_files();
}

void Sqlite::tend() {
  require_files();
  if (files_.log_bytes() > limits::write_ahead_log_bytes) {
    empty_log();
  }
}

void Sqlite::require_files() {
  if (const auto loss = files_.loss()) {
    // The files are still open, so nothing that was committed need be lost.
    const bool gathered = empty_log();
    throw StoreError(fmt::format(
        "{}. {}", *loss,
        gathered ? files_.remedy() : "Keep the server running until it has saved its log"));
  }
}

bool Sqlite::empty_log() {
  sqlite3* handle = handle_.get();
  sqlite3_busy_timeout(handle, static_cast<int>(limits::checkpoint_wait.count()));
  const int status =
      sqlite3_wal_checkpoint_v2(handle, "main", SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
  sqlite3_busy_timeout(handle, static_cast<int>(limits::storage_busy.count()));
  return status == SQLITE_OK;
}

Rows Sqlite::query_each(const char* sql, const Keys& keys) {
  return std::make_unique<RowsOfEach>(*this, sql, keys);
}

Rows Sqlite::select(const char* sql, std::span<const SqlValue> values) {
  auto statement = std::make_unique<Statement>(prepared(sql));
  statement->bind(values);
  return statement;
}

void Sqlite::change(const char* sql, std::span<const SqlValue> values) {
  Statement statement(prepared(sql));
  statement.bind(values);
  statement.next();
}

sqlite3_stmt* Sqlite::prepared(const char* sql) {
  auto& statement = statements_[sql];
  if (!statement) {
    sqlite3_stmt* made = nullptr;
    check(handle_.get(), sqlite3_prepare_v2(handle_.get(), sql, -1, &made, nullptr));
    statement.reset(made);
  }
  return statement.get();
}

void Sqlite::roll_back() {
  // Fails harmlessly when the error has already ended the transaction.
  sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace ludus::server
