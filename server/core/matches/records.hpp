#pragma once

// What is stored of a match. Members are stored under their names, so a change here is a change of
// the database's format. The wire has types of its own.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/core/players/records.hpp"
#include "server/core/time.hpp"

namespace ludus::server {

using protocol::Nullable;

/// Either `initial_ms` with `increment_ms`, or `days`.
struct TimeControl {
  std::optional<std::int64_t> initial_ms;
  std::optional<std::int64_t> increment_ms;
  std::optional<int> days;

  auto operator<=>(const TimeControl&) const = default;
};
BOOST_DESCRIBE_STRUCT(TimeControl, (), (initial_ms, increment_ms, days))

/// A player's rating as a rated match began.
struct Strength {
  int rating = 0;
  bool provisional = false;
  std::optional<int> change;  ///< Once the match has been rated.

  bool operator==(const Strength&) const = default;
};
BOOST_DESCRIBE_STRUCT(Strength, (), (rating, provisional, change))

/// Who has a seat: a player, or a built-in bot of some level.
struct Occupant {
  std::string id;
  std::string name;
  std::optional<int> bot;
  std::optional<AccountKind> account;
  std::optional<Strength> strength;

  static Occupant of(const Identity& player) {
    return {.id = player.id, .name = player.name, .account = player.account};
  }

  bool operator==(const Occupant&) const = default;
};
BOOST_DESCRIBE_STRUCT(Occupant, (), (id, name, bot, account, strength))

struct Result {
  std::string outcome;  ///< "win", "draw" or "void".
  Nullable<Side> winner;
  std::string reason;

  /// A win, or a draw if there is no winner.
  static Result decided(std::optional<Side> winner, std::string_view reason) {
    return {winner ? "win" : "draw", winner, std::string(reason)};
  }
  static Result aborted() { return {"void", std::nullopt, "aborted"}; }

  bool operator==(const Result&) const = default;
};
BOOST_DESCRIBE_STRUCT(Result, (), (outcome, winner, reason))

enum class OfferKind : std::uint8_t { draw, takeback, rematch };
BOOST_DESCRIBE_ENUM(OfferKind, draw, takeback, rematch)

struct Offer {
  std::uint32_t id = 0;
  OfferKind kind = OfferKind::draw;
  Side by = Side::white;

  bool operator==(const Offer&) const = default;
};
BOOST_DESCRIBE_STRUCT(Offer, (), (id, kind, by))

enum class Room : std::uint8_t { players, spectators };
BOOST_DESCRIBE_ENUM(Room, players, spectators)

struct ChatLine {
  std::uint32_t n = 0;
  Room room = Room::players;
  Identity author;
  std::string text;

  bool operator==(const ChatLine&) const = default;
};
BOOST_DESCRIBE_STRUCT(ChatLine, (), (n, room, author, text))

struct ClockRecord {
  BySide<Millis> left;       ///< As of `since`.
  BySide<Millis> lag_quota;  ///< How much lag may still be forgiven.
  std::optional<Side> running;
  Millis since{};  ///< In the future while the clock is held after an outage.

  bool operator==(const ClockRecord&) const = default;
};
BOOST_DESCRIBE_STRUCT(ClockRecord, (), (left, lag_quota, running, since))

/// What a club allows in its matches.
struct Switches {
  bool chat = true;
  bool hints = true;
  bool analysis = true;

  bool operator==(const Switches&) const = default;
};
BOOST_DESCRIBE_STRUCT(Switches, (), (chat, hints, analysis))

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
  BySide<bool> muting;  ///< Whether this side has muted the other seat, whoever has it.
  std::optional<std::string> rematch;
  std::optional<std::string> club;
  std::optional<std::uint32_t> round;       ///< Of its club, if it counts for the standings.
  std::optional<bool> rated;                ///< True or empty.
  std::optional<Identity> invited;          ///< While a challenge waits for them.
  std::optional<std::uint32_t> lines_said;  ///< When chat was last erased, so no number is reused.
  std::optional<std::string> origin;        ///< Until it ends: the address that it counts against.
  std::optional<std::string> from;          ///< The setup, unless it began at the usual start.
  std::optional<bool> fleeting;  ///< True or empty. It ends when left, and is in no history.

  bool operator==(const MatchHeader&) const = default;
};
BOOST_DESCRIBE_STRUCT(MatchHeader, (),
                      (id, rules, listed, time_control, created_at, players, seeks, seed, result,
                       offers, offers_made, muting, rematch, club, round, rated, invited,
                       lines_said, origin, from, fleeting))

/// What changes with every step.
struct Progress {
  std::uint32_t seq = 0;
  Millis active_at{};  ///< When the match was made, begun or last played in.
  std::optional<ClockRecord> clock;

  bool operator==(const Progress&) const = default;
};
BOOST_DESCRIBE_STRUCT(Progress, (), (seq, active_at, clock))

struct MatchRecord {
  MatchHeader header;
  Progress progress;
  std::vector<std::string> steps;
  std::vector<Nullable<std::string>> nonces;  ///< One for each roll.
  std::vector<ChatLine> chat;

  bool operator==(const MatchRecord&) const = default;
};
BOOST_DESCRIBE_STRUCT(MatchRecord, (), (header, progress, steps, nonces, chat))

bool is_deleted(const Occupant& occupant);
/// Whether a finished match is kept only for a while, and is no part of its players' history.
bool is_passing(const MatchHeader& header);

/// Who has offered a rematch in correspondence, where an offer outlasts its maker's absence.
const Occupant* lasting_offerer(const MatchHeader& header);

/// Each player whose name is in a finished match, though it is no part of their history: the
/// spectators who spoke, and those who had seats if it is passing.
std::vector<Identity> mentioned_in(const MatchRecord& match);
/// Takes a deleted player's name and chat out of a match. Says whether it had either.
bool erase_player(MatchHeader& header, std::vector<ChatLine>& chat, const std::string& player);

/// Puts a player's new name in place of any other. Says whether there was one.
bool replace_name(MatchHeader& header, std::vector<ChatLine>& chat, const Identity& player);

/// 0 if nothing has been said.
std::uint32_t last_line_number(const MatchHeader& header, const std::vector<ChatLine>& chat);
/// Adds a line, and drops the oldest of its room if that is full.
void add_line(std::vector<ChatLine>& chat, ChatLine line);

}  // namespace ludus::server
