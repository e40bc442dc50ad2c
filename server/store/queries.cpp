#include "server/store/queries.hpp"

#include "protocol/names.hpp"
#include "protocol/text.hpp"
#include "server/core/players/glicko.hpp"
#include "server/store/row_codec.hpp"

namespace ludus::server {
namespace {

template <class Row>
std::optional<Row> first_of(const Rows& rows) {
  return rows->next() ? std::optional(decode_row<Row>(rows->text(0))) : std::nullopt;
}

std::uint32_t count_in(const Rows& rows, int column) {
  return static_cast<std::uint32_t>(rows->integer(column));
}

/// The rows that `sql` selects for these players, by their ids.
template <class Row>
std::map<std::string, std::vector<Row>> rows_by_player(Database& database, const char* sql,
                                                       const StoredPlayers& players) {
  Keys ids;
  for (const auto& [key, player] : players) {
    ids.insert(player.record.id);
  }
  std::map<std::string, std::vector<Row>> found;
  for (const Rows rows = database.query_each(sql, ids); rows->next();) {
    found[std::string(rows->text(0))].push_back(decode_row<Row>(rows->text(1)));
  }
  return found;
}

void add_receipts(Database& database, StoredPlayers& players) {
  auto receipts = rows_by_player<Receipt>(
      database, "SELECT player, receipt FROM receipts WHERE player IN (?) ORDER BY number",
      players);
  for (auto& [key, player] : players) {
    const std::span<const Receipt> all = receipts[player.record.id];
    const auto newest = all.last(std::min(all.size(), limits::keys_per_player));
    player.receipts.assign(newest.begin(), newest.end());
  }
}

void add_exercises(Database& database, StoredPlayers& players) {
  auto exercises = rows_by_player<ExerciseRecord>(
      database, "SELECT player, record FROM exercises WHERE player IN (?) ORDER BY number",
      players);
  for (auto& [key, player] : players) {
    player.exercises = exercises[player.record.id];
  }
}

void add_ratings(Database& database, StoredPlayers& players) {
  Keys ids;
  for (const auto& [key, player] : players) {
    if (player.record.account) {
      ids.insert(player.record.id);
    }
  }
  std::map<std::string, decltype(StoredPlayer::ratings)> ratings;
  const Rows rows =
      database.query_each("SELECT player, rules, record FROM ratings WHERE player IN (?)", ids);
  while (rows->next()) {
    ratings[std::string(rows->text(0))].emplace(rows->text(1),
                                                decode_row<RatingRecord>(rows->text(2)));
  }
  for (auto& [key, player] : players) {
    player.ratings = ratings[player.record.id];
  }
}

void add_blocks(Database& database, StoredPlayers& players) {
  Keys ids;
  for (const auto& [key, player] : players) {
    ids.insert(player.record.id);
  }
  std::map<std::string, Blocks> blocks;
  const Rows rows = database.query_each(
      "SELECT one, other, name FROM (SELECT player AS one, blocked AS other, name FROM blocks "
      "UNION ALL "
      "SELECT blocked, player, NULL FROM blocks) AS both_ways WHERE one IN (?)",
      ids);
  while (rows->next()) {
    Blocks& own = blocks[std::string(rows->text(0))];
    if (rows->is_null(2)) {
      own.by.emplace(rows->text(1));
    } else {
      own.names.emplace(rows->text(1), rows->text(2));
    }
  }
  for (auto& [key, player] : players) {
    player.blocks = blocks[player.record.id];
  }
}

using ByName = std::map<std::string, std::string>;

/// Adds to `owners` the player that `sql` selects for each name's key, unless the name has one.
void find_owners(Database& database, const char* sql, const ByName& keys, ByName& owners) {
  Keys wanted;
  for (const auto& [name, key] : keys) {
    if (!owners.contains(name)) {
      wanted.insert(key);
    }
  }
  std::map<std::string, std::string> by_key;
  for (const Rows rows = database.query_each(sql, wanted); rows->next();) {
    by_key.emplace(rows->text(0), rows->text(1));
  }
  for (const auto& [name, key] : keys) {
    if (const auto found = by_key.find(key); found != by_key.end()) {
      owners.emplace(name, found->second);
    }
  }
}

// The very name comes first, so an account can sign in even if a newer ICU makes other keys.
ByName owners_of(Database& database, const Keys& names) {
  ByName exact;
  ByName caseless;
  ByName shapes;
  for (const std::string& name : names) {
    const protocol::NameKeys keys = protocol::keys_of(name);
    exact[name] = protocol::printable(name, limits::name_chars);
    caseless[name] = keys.caseless;
    shapes[name] = keys.shape;
  }
  ByName owners;
  find_owners(database, "SELECT name, player FROM accounts WHERE name IN (?)", exact, owners);
  find_owners(database, "SELECT caseless, player FROM accounts WHERE caseless IN (?)", caseless,
              owners);
  find_owners(database, "SELECT shape, player FROM accounts WHERE shape IN (?)", shapes, owners);
  return owners;
}

void mark_registered_names(Database& database, StoredPlayers& players) {
  Keys names;
  for (const auto& [key, player] : players) {
    if (!player.record.account && !protocol::is_guest_number(player.record.name)) {
      names.insert(player.record.name);
    }
  }
  const ByName owners = owners_of(database, names);
  for (auto& [key, player] : players) {
    player.name_registered = !player.record.account && owners.contains(player.record.name);
  }
}

/// Completes the players whose key, record, ban and subscription `sql` selects.
StoredPlayers whole_players(Database& database, const char* sql, const Keys& keys) {
  StoredPlayers players;
  for (const Rows rows = database.query_each(sql, keys); rows->next();) {
    players.emplace(rows->text(0), StoredPlayer{.record = decode_row<PlayerRecord>(rows->text(1)),
                                                .banned = rows->integer(2) != 0,
                                                .pushing = !rows->is_null(3)});
  }
  add_ratings(database, players);
  return players;
}

template <class Row>
std::optional<Row> only_one(std::map<std::string, Row> found) {
  return found.empty() ? std::nullopt : std::optional(std::move(found.begin()->second));
}

}  // namespace

StoredMatches read_archived_matches(Database& database, const Keys& ids) {
  StoredMatches matches;
  const Rows rows = database.query_each("SELECT id, record FROM archive WHERE id IN (?)", ids);
  while (rows->next()) {
    matches.emplace(rows->text(0), decode_row<MatchRecord>(rows->text(1)));
  }
  return matches;
}

std::optional<MatchRecord> read_archived(Database& database, const std::string& match) {
  return only_one(read_archived_matches(database, {match}));
}

std::optional<PlayerRecord> read_player(Database& database, const std::string& id) {
  return first_of<PlayerRecord>(database.query("SELECT record FROM players WHERE id = ?", id));
}

StoredPlayers read_players_without_blocks(Database& database, const Keys& ids) {
  return whole_players(database, "SELECT id, record, banned, NULL FROM players WHERE id IN (?)",
                       ids);
}

StoredPlayers read_players(Database& database, const Keys& ids) {
  StoredPlayers players = read_players_without_blocks(database, ids);
  add_blocks(database, players);
  return players;
}

StoredPlayers read_holders(Database& database, const Keys& hashes) {
  StoredPlayers players =
      whole_players(database,
                    "SELECT hash, players.record, banned, device FROM credentials JOIN players ON "
                    "id = credentials.player "
                    "LEFT JOIN subscriptions ON device = hash WHERE hash IN (?)",
                    hashes);
  add_blocks(database, players);
  add_receipts(database, players);
  add_exercises(database, players);
  mark_registered_names(database, players);
  return players;
}

std::optional<StoredPlayer> read_holder(Database& database, const std::string& hash) {
  return only_one(read_holders(database, {hash}));
}

StoredPlayers read_accounts(Database& database, const Keys& names) {
  const ByName owners = owners_of(database, names);
  Keys ids;
  for (const auto& [name, id] : owners) {
    ids.insert(id);
  }
  const StoredPlayers players = read_players(database, ids);
  StoredPlayers accounts;
  for (const auto& [name, id] : owners) {
    if (const auto found = players.find(id); found != players.end()) {
      accounts.emplace(name, found->second);
    }
  }
  return accounts;
}

std::optional<StoredPlayer> read_account(Database& database, const std::string& name) {
  return only_one(read_accounts(database, {name}));
}

ArchivePage read_past_matches(Database& database, const std::string& player, std::int64_t before,
                              bool with_unlisted) {
  const Rows rows = database.query(
      "SELECT record, number FROM seats JOIN archive ON number = match "
      "WHERE player = ? AND match < ? AND listed >= ? ORDER BY match DESC LIMIT ?",
      player, before, !with_unlisted, limits::past_matches_page_size + 1);
  ArchivePage page;
  std::int64_t oldest = before;
  while (rows->next()) {
    if (page.matches.size() == limits::past_matches_page_size) {
      page.next = oldest;
      break;
    }
    page.matches.push_back(decode_row<MatchRecord>(rows->text(0)));
    oldest = rows->integer(1);
  }
  return page;
}

std::map<std::string, protocol::Tally> read_results(Database& database, const std::string& player) {
  const Rows rows =
      database.query("SELECT rules, wins, draws, losses FROM results WHERE player = ?", player);
  std::map<std::string, protocol::Tally> results;
  while (rows->next()) {
    results[std::string(rows->text(0))] = {count_in(rows, 1), count_in(rows, 2), count_in(rows, 3)};
  }
  return results;
}

std::vector<protocol::RatingPoint> read_rating_points(Database& database, const std::string& player,
                                                      const std::string& rules,
                                                      std::uint32_t games) {
  const std::size_t stride = (games / (limits::rating_points + 1)) + 1;
  const Rows rows = database.query(
      "SELECT games, at, rating FROM rating_points "
      "WHERE player = ? AND rules = ? AND (? - games) % ? = 0 ORDER BY games",
      player, rules, games, stride);
  std::vector<protocol::RatingPoint> points;
  while (rows->next()) {
    points.push_back({count_in(rows, 0), rows->integer(1), static_cast<int>(rows->integer(2))});
  }
  return points;
}

// The index has the ratings in their order as last rated. Those that rest has since made
// provisional fall behind, so it is read on until enough others have been found.
std::vector<protocol::Leader> read_leaders(Database& database, const std::string& rules,
                                           std::int64_t now) {
  std::vector<protocol::Leader> leaders;
  std::size_t fallen = 0;
  std::size_t asked = 0;
  while (leaders.size() == asked && asked - fallen < limits::leaderboard_size &&
         asked < limits::leaderboard_rows_read) {
    const Rows rows = database.query(
        "SELECT id, name, ratings.record FROM ratings "
        "JOIN accounts ON accounts.player = ratings.player JOIN players ON id = ratings.player "
        "WHERE rules = ? AND bot = 0 AND banned = 0 ORDER BY standing DESC LIMIT ? OFFSET ?",
        rules, limits::leaderboard_size, asked);
    asked += limits::leaderboard_size;
    while (rows->next()) {
      const auto stored = decode_row<RatingRecord>(rows->text(2));
      const protocol::Rating rating = glicko::show(glicko::aged(stored, now));
      fallen += rating.provisional && !glicko::is_provisional(stored) ? 1 : 0;
      leaders.push_back({std::string(rows->text(0)), std::string(rows->text(1)), rating});
    }
  }
  std::ranges::stable_sort(leaders, {}, [](const protocol::Leader& leader) {
    return std::pair(leader.rating.provisional, -leader.rating.rating);
  });
  leaders.resize(std::min(leaders.size(), limits::leaderboard_size));
  return leaders;
}

}  // namespace ludus::server
