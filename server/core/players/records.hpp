#pragma once

// What is stored of a player. Members are stored under their names, so a change here is a change
// of the database's format. The wire has types of its own.

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "protocol/fields.hpp"

namespace ludus::server {

enum class AccountKind : std::uint8_t { person, bot };
BOOST_DESCRIBE_ENUM(AccountKind, person, bot)

/// A player, as other records name them.
struct Identity {
  std::string id;
  std::string name;
  std::optional<AccountKind> account;  ///< Empty for a guest.

  bool operator==(const Identity&) const = default;
};
BOOST_DESCRIBE_STRUCT(Identity, (), (id, name, account))

struct TransferCode {
  std::string hash;
  std::int64_t expires_at = 0;
};
BOOST_DESCRIBE_STRUCT(TransferCode, (), (hash, expires_at))

struct AccountRecord {
  std::string password_hash;
  AccountKind kind = AccountKind::person;
  std::int64_t registered_at = 0;
};
BOOST_DESCRIBE_STRUCT(AccountRecord, (), (password_hash, kind, registered_at))

/// On Glicko-2's usual scale.
struct RatingRecord {
  double rating = 1500;
  double deviation = 350;
  double volatility = 0.06;
  std::uint32_t games = 0;
  std::int64_t rated_at = 0;

  bool operator==(const RatingRecord&) const = default;
};
BOOST_DESCRIBE_STRUCT(RatingRecord, (), (rating, deviation, volatility, games, rated_at))

struct PlayerRecord {
  std::string id;
  std::string name;
  std::vector<std::string> token_hashes;  ///< One for each device, oldest first.
  std::optional<TransferCode> transfer;
  std::int64_t seen_at = 0;
  std::optional<AccountRecord> account;
  std::optional<std::vector<std::string>> muted;  ///< The ids of players, oldest first.
  std::optional<bool> moderator;                  ///< True or empty.
  std::optional<std::int64_t> silenced_until;
  std::optional<std::vector<std::string>> lost_names;  ///< To moderators, oldest first.
};
BOOST_DESCRIBE_STRUCT(PlayerRecord, (),
                      (id, name, token_hashes, transfer, seen_at, account, muted, moderator,
                       silenced_until, lost_names))

/// The answer to a request with a key, kept for its resends.
struct Receipt {
  std::string key;
  std::optional<std::string> match;
  std::optional<std::string> seek;
  std::optional<std::uint32_t> offer;
  std::optional<std::uint32_t> line;
  std::optional<std::string> club;
  std::optional<std::uint32_t> round;
};
BOOST_DESCRIBE_STRUCT(Receipt, (), (key, match, seek, offer, line, club, round))

enum class ExerciseKind : std::uint8_t { lesson_step, puzzle };
BOOST_DESCRIBE_ENUM(ExerciseKind, lesson_step, puzzle)

/// A lesson's step that a player has finished, or their first result in a puzzle.
struct ExerciseRecord {
  ExerciseKind kind = ExerciseKind::lesson_step;
  std::string rules;
  std::string id;
  bool solved = true;
  int difficulty = 0;
  std::int64_t at = 0;
  std::int64_t number = 0;  ///< Rises through a player's records.
};
BOOST_DESCRIBE_STRUCT(ExerciseRecord, (), (kind, rules, id, solved, difficulty, at, number))

/// Whom a player has blocked, and who has blocked them.
struct Blocks {
  std::map<std::string, std::string> names;  ///< Of the blocked by id, as they were then.
  std::set<std::string> by;
};

/// All that the store has on a player.
struct StoredPlayer {
  PlayerRecord record;
  bool banned = false;
  std::vector<Receipt> receipts;                ///< Oldest first. Only if found by a credential.
  std::map<std::string, RatingRecord> ratings;  ///< By rule set.
  bool name_registered = false;                 ///< By anyone. Only for a guest.
  std::vector<ExerciseRecord> exercises;        ///< Oldest first. Only if found by a credential.
  Blocks blocks;
  bool pushing = false;  ///< The device with that credential has a subscription.
};

/// Sets a password, and signs the player out everywhere.
inline void reset_password(PlayerRecord& record, std::string hash) {
  if (record.account) {
    record.account->password_hash = std::move(hash);
    record.token_hashes.clear();
    record.transfer.reset();
  }
}

}  // namespace ludus::server
