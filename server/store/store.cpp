#include "server/store/store.hpp"

#include <cmath>
#include <filesystem>

#include "protocol/names.hpp"
#include "protocol/word_list.hpp"
#include "server/core/players/glicko.hpp"
#include "server/store/journal_follower.hpp"
#include "server/store/lookups.hpp"
#include "server/store/moderation.hpp"
#include "server/store/queries.hpp"
#include "server/store/row_codec.hpp"
#include "server/store/scorebooks.hpp"
#include "server/store/showcase.hpp"
#include "server/store/sqlite.hpp"
#include "server/store/subscriptions.hpp"

namespace ludus::server {

Snapshot read_unmigrated(Sqlite& database) {
  constexpr int first_format_with_blocks = 5;
  const bool has_blocks = database.version() >= first_format_with_blocks;
  return JournalFollower().finish(database,
                                  has_blocks ? read_players : read_players_without_blocks);
}

Snapshot inspect_database(const std::string& path) {
  if (!std::filesystem::exists(path)) {
    return {};
  }
  const bool has_log = std::filesystem::exists(path + "-wal");
  const std::uintmax_t size = std::filesystem::file_size(path);
  // SQLite would take this for a new database, and delete the log.
  if (size == 0 && has_log && std::filesystem::file_size(path + "-wal") > 0) {
    throw StoreError("it is damaged: the file is empty, but its write-ahead log is not");
  }
  Sqlite database(path, has_log ? Sqlite::Access::read : Sqlite::Access::frozen);
  if (database.version() == 0) {
    return {};
  }
  // Start-up must not slow down as the archive grows.
  database.check_pages(size <= limits::full_check_bytes);
  return read_unmigrated(database);
}

Store::Store(std::unique_ptr<Database> database) : database_(std::move(database)) {
  database_->migrate();
}

Store::Store(const std::string& path)
    : Store(std::make_unique<Sqlite>(path, Sqlite::Access::write)) {}

template <class Simple>
void Store::apply(const Simple& change) {
  write_change(*database_, change);
}

void Store::commit(std::span<const Change> changes) {
  // Whatever a failed commit left here was rolled back with it.
  entries_.clear();
  sequels_.clear();
  if (changes.empty()) {
    return;
  }
  database_->transaction([&] {
    for (const Change& change : changes) {
      std::visit([this](const auto& content) { this->apply(content); }, change);
    }
    write_entries();
  });
  if (witness_) {
    witness_(changes);
  }
}

std::vector<LookupResult> Store::look_up_all(std::span<const Lookup> lookups) {
  return answer_lookups(*database_, lookups);
}

Snapshot Store::recover() {
  database_->claim();
  return read_journal(*database_);
}

void Store::apply(const JournalEntry& entry) {
  append_line(entries_, entry);
}

void Store::write_entries() {
  if (!entries_.empty()) {
    database_->run("INSERT INTO journal (entries) VALUES (?)", entries_);
    entries_.clear();
  }
}

void Store::apply(const MatchArchived& change) {
  const MatchHeader& header = change.record.header;
  if (change.again) {
    database_->run("UPDATE archive SET record = ? WHERE id = ?", encode_row(change.record),
                   header.id);
    const auto& chat = change.record.chat;
    if (!chat.empty() && chat.back().room == Room::spectators) {
      mention(header.id, chat.back().author.id);
    }
    return;
  }
  const bool passing = is_passing(header);
  database_->run("INSERT INTO archive (id, aborted_from, record) VALUES (?, ?, ?)", header.id,
                 passing ? std::optional(header.created_at) : std::nullopt,
                 encode_row(change.record));
  for (const Side side : both_sides) {
    if (!passing && !header.players[side]->bot) {
      add_to_history(header, side);
    }
  }
  for (const Identity& player : mentioned_in(change.record)) {
    mention(header.id, player.id);
  }
  offer_to_showcase(*database_, change.record);
}

void Store::mention(const std::string& match, const std::string& player) {
  database_->run(
      "INSERT INTO mentions SELECT ?, number FROM archive WHERE id = ? ON CONFLICT DO NOTHING",
      player, match);
}

void Store::add_to_history(const MatchHeader& match, Side side) {
  const std::string& player = match.players[side]->id;
  database_->run(
      "INSERT INTO seats SELECT ?, number, ? FROM archive WHERE id = ? ON CONFLICT DO NOTHING",
      player, match.listed, match.id);
  apply(PlayerKept{player});
  if (match.from || player == match.players[opponent(side)]->id) {
    return;
  }
  const std::optional<Side> winner = match.result->winner;
  database_->run(
      "INSERT INTO results VALUES (?, ?, ?, ?, ?) ON CONFLICT (player, rules) DO UPDATE SET "
      "wins = results.wins + excluded.wins, draws = results.draws + excluded.draws, "
      "losses = results.losses + excluded.losses",
      player, match.rules, winner == side, !winner, winner == opponent(side));
}

void Store::apply(const PlayerSaved& change) {
  const PlayerRecord& player = change.record;
  database_->run(
      "INSERT INTO players (id, record, seen_at, name_key) VALUES (?, ?, ?, ?) ON CONFLICT (id) "
      "DO UPDATE SET record = excluded.record, seen_at = excluded.seen_at, name_key = "
      "excluded.name_key",
      player.id, encode_row(player), player.seen_at, protocol::folded(player.name));
  database_->run("DELETE FROM credentials WHERE player = ?", player.id);
  std::vector<std::string> hashes = player.token_hashes;
  if (player.transfer) {
    hashes.push_back(player.transfer->hash);
  }
  for (const std::string& hash : hashes) {
    database_->run("INSERT INTO credentials VALUES (?, ?) ON CONFLICT DO NOTHING", hash, player.id);
  }
  database_->run(
      "DELETE FROM subscriptions WHERE player = ? AND NOT EXISTS (SELECT 1 FROM credentials WHERE "
      "hash = device)",
      player.id);
  if (player.account) {
    apply(PlayerKept{player.id});
    const protocol::NameKeys keys = protocol::keys_of(player.name);
    database_->run(
        "INSERT INTO accounts VALUES (?, ?, ?, ?, ?) ON CONFLICT (player) DO UPDATE SET "
        "name = excluded.name, caseless = excluded.caseless, shape = excluded.shape, bot = "
        "excluded.bot",
        player.id, player.name, keys.caseless, keys.shape,
        player.account->kind == AccountKind::bot);
  }
}

void Store::apply(const PlayerKept& change) {
  database_->run("UPDATE players SET kept = 1 WHERE id = ? AND kept = 0", change.player);
}

void Store::apply(const RatingSaved& change) {
  const auto& [player, rules, rating] = change;
  // Every established rating stands above every provisional one.
  const std::int64_t standing =
      std::llround(rating.rating * 100) + (glicko::is_provisional(rating) ? 0 : 100'000'000);
  database_->run(
      "INSERT INTO ratings VALUES (?, ?, ?, ?) ON CONFLICT (player, rules) "
      "DO UPDATE SET standing = excluded.standing, record = excluded.record",
      player, rules, standing, encode_row(rating));
  database_->run("INSERT INTO rating_points VALUES (?, ?, ?, ?, ?)", player, rules, rating.games,
                 rating.rated_at, std::llround(rating.rating));
}

void Store::apply(const PasswordReset& change) {
  if (auto player = read_player(*database_, change.player)) {
    reset_password(*player, change.hash);
    apply(PlayerSaved{std::move(*player)});
  }
}

void Store::apply(const AccountDeleted& change) {
  for (const char* sql :
       {"DELETE FROM accounts WHERE player = ?", "DELETE FROM ratings WHERE player = ?",
        "DELETE FROM rating_points WHERE player = ?", "DELETE FROM results WHERE player = ?",
        "DELETE FROM receipts WHERE player = ?", "DELETE FROM exercises WHERE player = ?",
        "DELETE FROM scorebook_names WHERE player = ?", "UPDATE players SET kept = 0 WHERE id = ?",
        "DELETE FROM blocks WHERE player = ?", "DELETE FROM blocks WHERE blocked = ?",
        "DELETE FROM reports WHERE reporter = ?", "DELETE FROM reports WHERE accused = ?",
        "DELETE FROM actions WHERE subject = ?", "DELETE FROM renamings WHERE player = ?",
        "INSERT INTO erasures VALUES (?)"}) {
    database_->run(sql, change.player);
  }
  apply(ErasureContinued{});
}

void Store::apply(const ErasureContinued& /*change*/) {
  std::vector<std::tuple<std::string, std::int64_t, std::string>> seats;
  for (
      const Rows rows = database_->query(
          "SELECT player, number, id FROM ("
          "SELECT player, match FROM seats WHERE player IN (SELECT player FROM erasures) UNION ALL "
          "SELECT player, match FROM mentions WHERE player IN (SELECT player FROM erasures) LIMIT ?"
          ") AS traces JOIN archive ON number = match",
          limits::erasure_slice);
      rows->next();) {
    seats.emplace_back(rows->text(0), rows->integer(1), rows->text(2));
  }
  for (const auto& [player, number, match] : seats) {
    erase_from(match, player);
    database_->run("DELETE FROM seats WHERE player = ? AND match = ?", player, number);
    database_->run("DELETE FROM mentions WHERE player = ? AND match = ?", player, number);
  }
  if (seats.size() == limits::erasure_slice) {
    sequels_.emplace_back(ErasureContinued{});
  } else {
    database_->run("DELETE FROM erasures");
  }
}

void Store::erase_from(const std::string& match, const std::string& player) {
  try {
    if (auto record = read_archived(*database_, match)) {
      erase_player(record->header, record->chat, player);
      apply(MatchArchived{std::move(*record), true});
    }
  } catch (const DamagedRow&) {
    // Nobody can be shown such a match, and to fail here would fail every hub's first commit.
    return;
  }
}

void Store::apply(const NameReplaced& change) {
  begin_renaming(*database_, change);
  apply(RenamingContinued{});
}

void Store::apply(const RenamingContinued& change) {
  if (continue_renaming(*database_)) {
    sequels_.emplace_back(change);
  }
}

void Store::apply(const BanChanged& change) {
  database_->run("UPDATE players SET banned = ? WHERE id = ?", change.banned, change.player);
}

void Store::apply(const ReceiptSaved& change) {
  database_->run("INSERT INTO receipts (player, receipt, at) VALUES (?, ?, ?)", change.player,
                 encode_row(change.receipt), change.at);
  if (change.crowds_out) {
    database_->run(
        "DELETE FROM receipts WHERE player = ? AND number <= "
        "(SELECT number FROM receipts WHERE player = ? ORDER BY number DESC LIMIT 1 OFFSET ?)",
        change.player, change.player, limits::keys_per_player);
  }
}

void Store::apply(const ExerciseSaved& change) {
  // By way of `players`, since a guest who has just expired must not fail the commit.
  database_->run("INSERT INTO exercises SELECT id, ?, ? FROM players WHERE id = ?",
                 change.record.number, encode_row(change.record), change.player);
  if (change.crowds_out) {
    database_->run("DELETE FROM exercises WHERE player = ? AND number = ?", change.player,
                   *change.crowds_out);
  }
}

void Store::apply(const ScorebookArchived& change) {
  write_scorebook(*database_, change.book);
}

void Store::apply(const ScorebooksDeleted& change) {
  delete_scorebooks(*database_, change.club);
}

void Store::apply(const Expired& change) {
  const std::array deletions{
      std::pair("DELETE FROM players WHERE id IN (SELECT id FROM players "
                "WHERE kept = 0 AND banned = 0 AND seen_at < ? LIMIT ?) RETURNING 1",
                limits::unused_guest_life),
      std::pair("DELETE FROM archive WHERE number IN "
                "(SELECT number FROM archive WHERE aborted_from < ? LIMIT ?) RETURNING 1",
                limits::aborted_match_life),
      std::pair("DELETE FROM receipts WHERE at < ? AND number IN "
                "(SELECT number FROM receipts ORDER BY number LIMIT ?) RETURNING 1",
                limits::key_life),
      std::pair("DELETE FROM reports WHERE id IN (SELECT id FROM reports WHERE at < ? LIMIT ?) "
                "RETURNING 1",
                limits::report_life),
      std::pair("DELETE FROM actions WHERE number IN (SELECT number FROM actions WHERE at < ? "
                "LIMIT ?) RETURNING 1",
                limits::report_life)};
  trim_showcase(*database_);
  bool more = false;
  for (const auto& [sql, life] : deletions) {
    more |= delete_slice(sql, change.at - life.count());
  }
  if (more) {
    sequels_.emplace_back(change);
  }
}

void Store::apply(const CompactionBegun& /*change*/) {
  write_entries();
  compacting_through_ = database_->number("SELECT coalesce(max(number), 0) FROM journal");
}

void Store::apply(const CompactionEnded& /*change*/) {
  write_entries();
  apply(TrimmingContinued{compacting_through_});
}

// Oldest first, so that what is left always replays to the same state.
void Store::apply(const TrimmingContinued& change) {
  if (delete_slice("DELETE FROM journal WHERE number IN (SELECT number FROM journal "
                   "WHERE number <= ? ORDER BY number LIMIT ?) RETURNING 1",
                   change.through)) {
    sequels_.emplace_back(change);
  }
}

bool Store::delete_slice(const char* sql, std::int64_t bound) {
  std::size_t deleted = 0;
  for (const Rows rows = database_->query(sql, bound, limits::erasure_slice); rows->next();) {
    ++deleted;
  }
  return deleted == limits::erasure_slice;
}

}  // namespace ludus::server
