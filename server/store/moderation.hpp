#pragma once

// Blocks, reports, the moderators' log, and the names that moderators replace.

#include "server/core/effects.hpp"
#include "server/store/database.hpp"

namespace ludus::server {

void write_change(Database& database, const BlockChanged& change);
void write_change(Database& database, const ReportFiled& change);
void write_change(Database& database, const ReportClosed& change);
void write_change(Database& database, const ActionLogged& change);

void begin_renaming(Database& database, const NameReplaced& change);
/// Does one slice. Says whether there may be more.
bool continue_renaming(Database& database);
/// Gives matches that were just read the names which they are yet to get in the archive.
void apply_renamings(Database& database, StoredMatches& matches);

}  // namespace ludus::server
