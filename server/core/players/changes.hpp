#pragma once

// How the store's players change. They have rows of their own, and nothing in the journal.

#include <variant>

#include "server/core/players/records.hpp"

namespace ludus::server {

struct PlayerSaved {
  PlayerRecord record;
};
BOOST_DESCRIBE_STRUCT(PlayerSaved, (), (record))

/// The player has played in earnest, and so never expires.
struct PlayerKept {
  std::string player;
};

struct RatingSaved {
  std::string player;
  std::string rules;
  RatingRecord rating;
};

/// By the operator, for a player who need not be in memory.
struct PasswordReset {
  std::string player;
  std::string hash;
};

/// Frees the name, and forgets the ratings, results and progress. The store takes the name out of
/// the player's archived matches a slice at a time, with this change and with each
/// `ErasureContinued`.
struct AccountDeleted {
  std::string player;
};
struct ErasureContinued {};

struct BanChanged {
  std::string player;
  bool banned = true;
};

struct ReceiptSaved {
  std::string player;
  Receipt receipt;
  std::int64_t at = 0;
  bool crowds_out = false;  ///< The player had all that may be kept, so the oldest go.
};
BOOST_DESCRIBE_STRUCT(ReceiptSaved, (), (player, receipt, at, crowds_out))

struct ExerciseSaved {
  std::string player;
  ExerciseRecord record;
  std::optional<std::int64_t> crowds_out;  ///< The number of the record that makes room for it.
};
BOOST_DESCRIBE_STRUCT(ExerciseSaved, (), (player, record, crowds_out))

struct BlockChanged {
  std::string player;
  Identity blocked;
  bool stands = true;
};

/// A moderator has taken a name away. The store replaces it in the player's archived matches a
/// slice at a time, with this change and with each `RenamingContinued`.
struct NameReplaced {
  Identity player;
};

struct RenamingContinued {};

using PlayerChange = std::variant<PlayerSaved, PlayerKept, RatingSaved, PasswordReset,
                                  AccountDeleted, ErasureContinued, BanChanged, ReceiptSaved,
                                  ExerciseSaved, BlockChanged, NameReplaced, RenamingContinued>;

}  // namespace ludus::server
