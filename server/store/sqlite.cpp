#include "server/store/sqlite.hpp"

#include <system_error>

#include <fmt/core.h>
#include <sqlite3.h>

#include "protocol/limits.hpp"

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
  const bool damaged = status == SQLITE_CORRUPT || status == SQLITE_NOTADB;
  throw StoreError(damaged ? "it is damaged: " + message : message);
}

std::string frozen_uri(const std::string& path) {
  std::string uri = "file:";
  for (const char letter : path) {
    const bool special = letter == '%' || letter == '?' || letter == '#' || letter == '/';
    uri += special ? fmt::format("%{:02x}", static_cast<int>(letter)) : std::string(1, letter);
  }
  return uri + "?immutable=1";
}

}  // namespace

void Rows::Reset::operator()(sqlite3_stmt* statement) const {
  sqlite3_reset(statement);
}

void Rows::bind(int index, std::int64_t value) {
  check(sqlite3_db_handle(statement_.get()), sqlite3_bind_int64(statement_.get(), index, value));
}

void Rows::bind(int index, std::string_view text) {
  check(sqlite3_db_handle(statement_.get()),
        sqlite3_bind_text64(statement_.get(), index, text.empty() ? "" : text.data(), text.size(),
                            SQLITE_TRANSIENT, SQLITE_UTF8));  // NOLINT(performance-no-int-to-ptr)
}

void Rows::bind(int index, std::optional<std::int64_t> value) {
  if (value) {
    bind(index, *value);
  } else {
    check(sqlite3_db_handle(statement_.get()), sqlite3_bind_null(statement_.get(), index));
  }
}

bool Rows::next() {
  const int status = sqlite3_step(statement_.get());
  check(sqlite3_db_handle(statement_.get()), status);
  return status == SQLITE_ROW;
}

std::int64_t Rows::integer(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

std::string_view Rows::text(int column) const {
  const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Database::Close::operator()(sqlite3* handle) const {
  sqlite3_close(handle);
}

void Database::Close::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

Database::Database(const std::string& path, Access access) {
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

void Database::execute(const char* sql) {
  check(handle_.get(), sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr));
}

sqlite3_stmt* Database::prepared(const char* sql) {
  auto& statement = statements_[sql];
  if (!statement) {
    sqlite3_stmt* made = nullptr;
    check(handle_.get(), sqlite3_prepare_v2(handle_.get(), sql, -1, &made, nullptr));
    statement.reset(made);
  }
  return statement.get();
}

void Database::roll_back() {
  // Fails harmlessly when the error has already ended the transaction.
  sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace ludus::server
