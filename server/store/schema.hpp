#pragma once

#include <cstdint>

#include "server/store/sqlite.hpp"

namespace ludus::server {

/// The format that this server writes.
inline constexpr std::int64_t schema_version = 1;

/// The format of a database: 0 if it is empty. Throws if it is not ours, or is newer than ours.
std::int64_t read_version(Database& database);
/// Throws if SQLite finds damage: in any table if `whole`, otherwise in the journal.
void check_pages(Database& database, bool whole);
/// Brings an empty or older database to the current format, in one transaction.
void migrate(Database& database);

}  // namespace ludus::server
