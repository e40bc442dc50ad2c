#pragma once

// What outlives the process. Members are stored under their names, so a change here is a change of
// the database's format.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "protocol/common.hpp"
#include "server/core/time.hpp"

namespace ludus::server {

using protocol::AccountKind;
using protocol::ChatLine;
using protocol::Nullable;
using protocol::Occupant;
using protocol::Offer;
using protocol::OfferKind;
using protocol::Result;
using protocol::Status;
using protocol::TimeControl;

struct ClockRecord {
  BySide<Millis> left;       ///< As of `since`.
  BySide<Millis> lag_quota;  ///< How much lag may still be forgiven.
  std::optional<Side> running;
  Millis since{};  ///< In the future while the clock is held after an outage.

  bool operator==(const ClockRecord&) const = default;
};

/// What is agreed in a match, as opposed to played.
struct MatchHeader {
  std::string id;
  std::string rules;
  bool listed = false;
  std::optional<TimeControl> time_control;
  std::int64_t created_at = 0;
  BySide<Nullable<Occupant>> players;
  BySide<std::optional<std::string>> seeks;  ///< Those that were paired to make it.
  std::optional<std::string> seed;
  std::optional<Result> result;
  std::vector<Offer> offers;
  std::uint32_t offers_made = 0;
  BySide<bool> muting;  ///< Whether this side has muted the other.
  std::optional<std::string> rematch;
  std::optional<std::string> club;
  std::optional<std::uint32_t> round;       ///< Of its club, if it counts for the score table.
  std::optional<bool> rated;                ///< True or empty.
  std::optional<protocol::Player> invited;  ///< While a challenge waits for them.
  std::optional<std::uint32_t> lines_said;  ///< When chat was last erased, so no number is reused.

  bool operator==(const MatchHeader&) const = default;
};

/// What changes with every step.
struct Progress {
  std::uint32_t seq = 0;
  Millis active_at{};  ///< When the match was made, begun or last played in.
  std::optional<ClockRecord> clock;

  bool operator==(const Progress&) const = default;
};

struct MatchRecord {
  MatchHeader header;
  Progress progress;
  std::vector<std::string> steps;
  std::vector<Nullable<std::string>> nonces;  ///< One for each roll.
  std::vector<ChatLine> chat;

  bool operator==(const MatchRecord&) const = default;
};

struct SeekRecord {
  std::string id;
  protocol::Player player;
  std::string rules;
  std::optional<TimeControl> clock;
  std::optional<bool> rated;  ///< True or empty.
  std::optional<int> rating;  ///< Empty for a guest, or a game that is not rated.
  std::optional<Millis> since;

  bool operator==(const SeekRecord&) const = default;
};

/// Someone who has been paired in a club.
struct MemberRecord {
  protocol::Player player;
  std::uint32_t wins = 0;
  std::uint32_t draws = 0;
  std::uint32_t losses = 0;
  int extra_whites = 0;  ///< Matches as white, less those as black.
  std::uint32_t bot_matches = 0;
  std::vector<std::string> opponents;  ///< The latest few, oldest first.

  std::uint32_t half_points() const { return (2 * wins) + draws; }
  bool operator==(const MemberRecord&) const = default;
};

struct ClubRecord {
  std::string id;
  std::string name;
  protocol::Player host;
  std::int64_t used_at = 0;
  std::uint32_t round = 0;
  std::vector<MemberRecord> members;
  std::vector<protocol::Pairing> pairings;  ///< Of the latest round.
  std::vector<std::string> removed;         ///< The players who are shut out, oldest first.

  bool operator==(const ClubRecord&) const = default;
};

struct TransferCode {
  std::string hash;
  std::int64_t expires_at = 0;
};

struct AccountRecord {
  std::string password_hash;
  AccountKind kind = AccountKind::person;
  std::int64_t registered_at = 0;
};

/// On Glicko-2's usual scale.
struct RatingRecord {
  double rating = 1500;
  double deviation = 350;
  double volatility = 0.06;
  std::uint32_t games = 0;
  std::int64_t rated_at = 0;

  bool operator==(const RatingRecord&) const = default;
};

struct PlayerRecord {
  std::string id;
  std::string name;
  std::vector<std::string> token_hashes;  ///< One for each device, oldest first.
  std::optional<TransferCode> transfer;
  std::int64_t seen_at = 0;
  std::optional<AccountRecord> account;
};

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

/// All that the store has on a player.
struct StoredPlayer {
  PlayerRecord record;
  bool banned = false;
  std::vector<Receipt> receipts;                ///< Oldest first.
  std::map<std::string, RatingRecord> ratings;  ///< By rule set.
  bool name_registered = false;                 ///< By anyone.
};

protocol::Player player_of(const PlayerRecord& record);
/// Sets a password, and signs the player out everywhere.
void reset_password(PlayerRecord& record, std::string hash);
/// Takes a deleted player's name and chat out of a match. Says whether they had a seat in it.
bool erase_player(MatchHeader& header, std::vector<ChatLine>& chat, const std::string& player);

/// 0 if nothing has been said.
std::uint32_t last_line_number(const MatchHeader& header, const std::vector<ChatLine>& chat);
/// Adds a line, and drops the oldest of its room if that is full.
void add_line(std::vector<ChatLine>& chat, ChatLine line);

Status status_of(const MatchHeader& header);
protocol::MatchSummary summarize(const MatchHeader& header);

}  // namespace ludus::server
