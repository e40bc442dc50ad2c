#pragma once

#include <cstdint>

namespace ludus::server {

/// The format that this server writes, in either kind of database.
inline constexpr std::int64_t schema_version = 2;

/// Throws StoreError for a format that is newer than ours.
void refuse_if_newer(std::int64_t version);

/// The SQL that takes a SQLite database from this format to the next; 0 is an empty one.
const char* sqlite_migration(std::int64_t from);
/// The SQL that makes the current format in an empty PostgreSQL schema. Format 2 was its first.
const char* postgres_schema();

}  // namespace ludus::server
