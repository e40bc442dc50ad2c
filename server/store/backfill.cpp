#include "server/store/backfill.hpp"

#include "protocol/names.hpp"
#include "protocol/word_list.hpp"
#include "server/store/row_codec.hpp"
#include "server/store/showcase.hpp"

namespace ludus::server {
namespace {

/// Visits the records that `sql` selects beside their ids, a slice at a time. It takes the last id
/// and a limit. A damaged row is passed over, since it must not keep the server from starting.
template <class Record, class Visit>
void for_each_record(Database& database, const char* sql, const Visit& visit) {
  constexpr std::size_t slice = 500;
  std::vector<std::pair<std::string, std::string>> found;
  std::string last;
  do {
    found.clear();
    for (const Rows rows = database.query(sql, last, slice); rows->next();) {
      found.emplace_back(rows->text(0), rows->text(1));
    }
    for (const auto& [id, text] : found) {
      last = id;
      try {
        visit(decode_row<Record>(text));
      } catch (const DamagedRow&) {
        continue;
      }
    }
  } while (found.size() == slice);
}

void index_account(Database& database, const PlayerRecord& player) {
  const protocol::NameKeys keys = protocol::keys_of(player.name);
  database.run("UPDATE accounts SET name = ?, caseless = ?, shape = ? WHERE player = ?",
               player.name, keys.caseless, keys.shape, player.id);
}

void index_mentions(Database& database, const MatchRecord& match) {
  for (const Identity& player : mentioned_in(match)) {
    database.run("INSERT INTO mentions SELECT ?, number FROM archive WHERE id = ?", player.id,
                 match.header.id);
    if (player.account) {
      database.run(
          "INSERT INTO erasures SELECT ? WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE player = "
          "?) "
          "ON CONFLICT DO NOTHING",
          player.id, player.id);
    }
  }
}

}  // namespace

void index_names(Database& database) {
  for_each_record<PlayerRecord>(
      database,
      "SELECT id, record FROM accounts JOIN players ON id = player WHERE player > ? "
      "ORDER BY player LIMIT ?",
      [&](const PlayerRecord& player) { index_account(database, player); });
  for_each_record<MatchRecord>(
      database,
      "SELECT id, record FROM archive WHERE id > ? "
      "AND (aborted_from IS NOT NULL OR record LIKE '%spectators%') ORDER BY id LIMIT ?",
      [&](const MatchRecord& match) { index_mentions(database, match); });
}

void index_for_moderators(Database& database) {
  for_each_record<PlayerRecord>(database,
                                "SELECT id, record FROM players WHERE id > ? ORDER BY id LIMIT ?",
                                [&](const PlayerRecord& player) {
                                  database.run("UPDATE players SET name_key = ? WHERE id = ?",
                                               protocol::folded(player.name), player.id);
                                });
  for_each_record<MatchRecord>(
      database,
      "SELECT id, record FROM (SELECT id, record FROM archive ORDER BY number DESC LIMIT 2000) "
      "AS latest WHERE id > ? ORDER BY id LIMIT ?",
      [&](const MatchRecord& match) { offer_to_showcase(database, match); });
}

}  // namespace ludus::server
