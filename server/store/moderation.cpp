#include "server/store/moderation.hpp"

#include "server/store/queries.hpp"
#include "server/store/row_codec.hpp"

namespace ludus::server {
namespace {

void rename_in_archive(Database& database, const std::string& match, const Identity& player) {
  try {
    if (auto record = read_archived(database, match);
        record && replace_name(record->header, record->chat, player)) {
      database.run("UPDATE archive SET record = ? WHERE id = ?", encode_row(*record), match);
    }
  } catch (const DamagedRow&) {
    return;  // Nobody can be shown such a match.
  }
}

}  // namespace

void write_change(Database& database, const BlockChanged& change) {
  database.run("DELETE FROM blocks WHERE player = ? AND blocked = ?", change.player,
               change.blocked.id);
  if (change.stands) {
    // By way of `players`, since a guest who has just expired must not fail the commit.
    database.run(
        "INSERT INTO blocks SELECT one.id, other.id, ? FROM players AS one, players AS other "
        "WHERE one.id = ? AND other.id = ?",
        change.blocked.name, change.player, change.blocked.id);
  }
}

void write_change(Database& database, const ReportFiled& change) {
  const ReportRecord& report = change.report;
  database.run("INSERT INTO reports VALUES (?, ?, 0, ?, ?, ?) ON CONFLICT DO NOTHING", report.id,
               report.at, report.reporter.id, report.accused.id, encode_row(report));
}

void write_change(Database& database, const ReportClosed& change) {
  database.run("UPDATE reports SET closed = 1 WHERE id = ?", change.report);
}

void write_change(Database& database, const ActionLogged& change) {
  const ActionRecord& action = change.action;
  database.run("INSERT INTO actions SELECT coalesce(max(number), 0) + 1, ?, ?, ?, ? FROM actions",
               action.at, action.by, action.subject, encode_row(action));
}

void begin_renaming(Database& database, const NameReplaced& change) {
  const Identity& player = change.player;
  database.run("UPDATE blocks SET name = ? WHERE blocked = ?", player.name, player.id);
  database.run("UPDATE scorebook_names SET name = ? WHERE player = ?", player.name, player.id);
  database.run(
      "INSERT INTO renamings VALUES (?, ?, 0) ON CONFLICT (player) DO UPDATE SET name = "
      "excluded.name, done = 0",
      player.id, player.name);
}

bool continue_renaming(Database& database) {
  Identity player;
  std::int64_t done = 0;
  if (const Rows rows = database.query("SELECT player, name, done FROM renamings LIMIT 1");
      rows->next()) {
    player = {std::string(rows->text(0)), std::string(rows->text(1))};
    done = rows->integer(2);
  } else {
    return false;
  }
  std::vector<std::string> matches;
  for (const Rows rows =
           database.query("SELECT id, number FROM archive WHERE number IN ("
                          "SELECT match FROM seats WHERE player = ? AND match > ? UNION "
                          "SELECT match FROM mentions WHERE player = ? AND match > ? ORDER BY 1 "
                          "LIMIT ?) ORDER BY number",
                          player.id, done, player.id, done, limits::erasure_slice);
       rows->next();) {
    matches.emplace_back(rows->text(0));
    done = rows->integer(1);
  }
  for (const std::string& match : matches) {
    rename_in_archive(database, match, player);
  }
  if (matches.size() == limits::erasure_slice) {
    database.run("UPDATE renamings SET done = ? WHERE player = ?", done, player.id);
  } else {
    database.run("DELETE FROM renamings WHERE player = ?", player.id);
  }
  return true;
}

void apply_renamings(Database& database, StoredMatches& matches) {
  for (const Rows rows = database.query("SELECT player, name FROM renamings"); rows->next();) {
    const Identity player{std::string(rows->text(0)), std::string(rows->text(1))};
    for (auto& [id, match] : matches) {
      replace_name(match.header, match.chat, player);
    }
  }
}

}  // namespace ludus::server
