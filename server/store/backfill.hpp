#pragma once

// The parts of migrations that SQL cannot do.

#include "server/store/database.hpp"

namespace ludus::server {

/// Gives each account its name's keys, and notes whom each archived match mentions. Accounts that
/// are gone already are put down for erasure.
void index_names(Database& database);

/// Makes the players searchable, and fills the showcase.
void index_for_moderators(Database& database);

}  // namespace ludus::server
