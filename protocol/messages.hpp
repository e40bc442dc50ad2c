#pragma once

// What the server sends on the WebSocket.

#include <map>
#include <string_view>

#include "engine/core/event.hpp"
#include "engine/core/outlook.hpp"
#include "engine/core/view.hpp"
#include "protocol/common.hpp"
#include "protocol/requests.hpp"

namespace ludus::protocol {

/// The codes of `Error`.
namespace code {
inline constexpr const char* bad_code = "bad_code";
inline constexpr const char* bad_password = "bad_password";
inline constexpr const char* bad_request = "bad_request";
inline constexpr const char* bad_setup = "bad_setup";
inline constexpr const char* bad_token = "bad_token";
inline constexpr const char* banned = "banned";
inline constexpr const char* finished = "finished";
inline constexpr const char* illegal_move = "illegal_move";
inline constexpr const char* match_full = "match_full";
inline constexpr const char* name_taken = "name_taken";
inline constexpr const char* not_a_player = "not_a_player";
inline constexpr const char* not_allowed = "not_allowed";
inline constexpr const char* not_found = "not_found";
inline constexpr const char* not_your_turn = "not_your_turn";
inline constexpr const char* rate_limited = "rate_limited";
inline constexpr const char* stale = "stale";
inline constexpr const char* unavailable = "unavailable";
inline constexpr const char* unknown_club = "unknown_club";
inline constexpr const char* unknown_match = "unknown_match";
inline constexpr const char* unknown_offer = "unknown_offer";
inline constexpr const char* unknown_player = "unknown_player";
inline constexpr const char* unknown_rules = "unknown_rules";
inline constexpr const char* unknown_seek = "unknown_seek";
}  // namespace code

/// Written as one object, with the answer's members after the id. Only who made the request knows
/// which answer to read: see `decode_answer`.
struct Ok {
  static constexpr std::string_view type = "ok";
  RequestId id;
  Answer answer;
};

/// A refusal, for a client that has its own words for it.
struct Reason {
  std::string id;
  std::map<std::string, std::string> values;
};
BOOST_DESCRIBE_STRUCT(Reason, (), (id, values))

struct Error {
  static constexpr std::string_view type = "error";
  std::string code;
  std::string message;
  std::optional<RequestId> id;
  std::optional<std::string> fault;            ///< With `bad_setup`, the impossibility's name.
  std::optional<std::vector<Reason>> reasons;  ///< `encode` finds them.
};
BOOST_DESCRIBE_STRUCT(Error, (), (code, message, id, fault, reasons))

struct Limits {
  std::uint32_t message_bytes = 0;
  std::uint32_t name_chars = 0;
  std::uint32_t chat_chars = 0;
  std::uint32_t steps_per_move = 0;
  std::uint32_t matches_per_player = 0;
  std::uint32_t seeks_per_player = 0;
  std::uint32_t watched_per_connection = 0;
  std::uint32_t requests_per_second = 0;
  std::uint32_t lobby_page_size = 0;
};
BOOST_DESCRIBE_STRUCT(Limits, (),
                      (message_bytes, name_chars, chat_chars, steps_per_move, matches_per_player,
                       seeks_per_player, watched_per_connection, requests_per_second,
                       lobby_page_size))

struct OwnSeek {
  std::string seek;
  std::string rules;
  std::optional<TimeControl> clock;
  std::optional<bool> rated;
};
BOOST_DESCRIBE_STRUCT(OwnSeek, (), (seek, rules, clock, rated))

struct ClubSummary {
  std::string club;
  std::string name;
  Player host;
};
BOOST_DESCRIBE_STRUCT(ClubSummary, (), (club, name, host))

struct Welcome {
  static constexpr std::string_view type = "welcome";
  int protocol = version;
  Limits limits;
  Player player;
  std::string token;
  std::vector<std::string> matches;
  std::vector<OwnSeek> seeks;
  std::vector<ClubSummary> clubs;
  bool chat = true;
  std::optional<std::string> public_url;
  std::vector<MatchSummary> challenges;
  std::optional<std::vector<Notice>> inbox;
  std::optional<std::string> push_key;
  std::optional<bool> pushing;  ///< This device has a subscription.
  std::optional<bool> moderator;
};
BOOST_DESCRIBE_STRUCT(Welcome, (),
                      (protocol, limits, player, token, matches, seeks, clubs, chat, public_url,
                       challenges, inbox, push_key, pushing, moderator))

struct Seat {
  std::string id;
  std::string name;
  bool present = false;
  std::optional<int> bot;
  std::optional<AccountKind> account;
  std::optional<Strength> strength;
  std::optional<bool> deleted;
};
BOOST_DESCRIBE_STRUCT(Seat, (), (id, name, present, bot, account, strength, deleted))

struct Clock {
  std::int64_t white_ms = 0;
  std::int64_t black_ms = 0;
  Nullable<Side> running;
  std::optional<std::int64_t> held_ms;
};
BOOST_DESCRIBE_STRUCT(Clock, (), (white_ms, black_ms, running, held_ms))

struct DiceCommitment {
  std::string commit;
  std::optional<std::string> seed;
};
BOOST_DESCRIBE_STRUCT(DiceCommitment, (), (commit, seed))

struct OpenClaim {
  Side by = Side::white;
  std::int64_t in_ms = 0;
};
BOOST_DESCRIBE_STRUCT(OpenClaim, (), (by, in_ms))

struct State {
  static constexpr std::string_view type = "state";
  std::string match;
  std::string rules;
  std::uint64_t rev = 0;
  std::uint32_t seq = 0;
  std::uint32_t ply = 0;
  Status status = Status::waiting;
  BySide<Nullable<Seat>> players;
  Nullable<Side> turn;
  std::vector<std::string> legal;
  Nullable<std::string> last;
  std::vector<Event> recent;
  View position;
  std::optional<Result> result;
  std::optional<TimeControl> time_control;
  std::optional<Clock> clock;
  std::optional<DiceCommitment> dice;
  std::optional<std::vector<Offer>> offers;
  std::optional<bool> abortable;
  std::optional<std::int64_t> abort_in_ms;
  std::optional<std::vector<Side>> can_take_back;
  std::optional<OpenClaim> claim;
  std::optional<std::string> rematch;
  std::optional<std::string> club;
  std::optional<bool> rated;
  std::optional<Player> invited;
  std::optional<std::vector<Side>> committed;
  std::optional<bool> paired;
  std::optional<Outlook> outlook;
  std::optional<std::string> from;
  std::optional<std::uint32_t> round;
  std::optional<std::vector<std::string>> forbids;
};
BOOST_DESCRIBE_STRUCT(State, (),
                      (match, rules, rev, seq, ply, status, players, turn, legal, last, recent,
                       position, result, time_control, clock, dice, offers, abortable, abort_in_ms,
                       can_take_back, claim, rematch, club, rated, invited, committed, paired,
                       outlook, from, round, forbids))

struct Spectators {
  static constexpr std::string_view type = "spectators";
  std::string match;
  std::uint32_t count = 0;
};
BOOST_DESCRIBE_STRUCT(Spectators, (), (match, count))

struct Chat {
  static constexpr std::string_view type = "chat";
  std::string match;
  std::vector<ChatLine> lines;
};
BOOST_DESCRIBE_STRUCT(Chat, (), (match, lines))

struct ChatDeleted {
  static constexpr std::string_view type = "chat_deleted";
  std::string match;
  std::vector<std::uint32_t> lines;
};
BOOST_DESCRIBE_STRUCT(ChatDeleted, (), (match, lines))

struct Muted {
  static constexpr std::string_view type = "muted";
  std::string match;
  bool muted = false;
};
BOOST_DESCRIBE_STRUCT(Muted, (), (match, muted))

struct Seeks {
  static constexpr std::string_view type = "seeks";
  std::vector<OwnSeek> seeks;
};
BOOST_DESCRIBE_STRUCT(Seeks, (), (seeks))

struct Paired {
  static constexpr std::string_view type = "paired";
  std::string seek;
  std::string match;
};
BOOST_DESCRIBE_STRUCT(Paired, (), (seek, match))

struct SeekPool {
  std::string rules;
  std::optional<TimeControl> clock;
  std::uint32_t count = 0;
  std::optional<bool> rated;

  bool operator==(const SeekPool&) const = default;
};
BOOST_DESCRIBE_STRUCT(SeekPool, (), (rules, clock, count, rated))

struct Lobby {
  static constexpr std::string_view type = "lobby";
  std::uint32_t page = 0;
  std::uint32_t pages = 1;
  std::vector<MatchSummary> open;
  std::vector<MatchSummary> live;
  std::uint32_t open_count = 0;
  std::uint32_t live_count = 0;
  std::vector<SeekPool> seeks;
  Nullable<MatchSummary> featured;
  std::optional<std::vector<Tournament>> tournaments;

  bool operator==(const Lobby&) const = default;
};
BOOST_DESCRIBE_STRUCT(Lobby, (),
                      (page, pages, open, live, open_count, live_count, seeks, featured,
                       tournaments))

struct Club {
  static constexpr std::string_view type = "club";
  std::string club;
  std::string name;
  Player host;
  std::uint32_t round = 0;
  std::vector<ClubMember> members;
  std::vector<Pairing> pairings;
  std::vector<MatchSummary> open;
  std::vector<MatchSummary> live;
  std::optional<Classroom> classroom;
  std::optional<Tournament> tournament;
};
BOOST_DESCRIBE_STRUCT(Club, (),
                      (club, name, host, round, members, pairings, open, live, classroom,
                       tournament))

/// What only a club's hosts are shown.
struct Desk {
  static constexpr std::string_view type = "desk";
  std::string club;
  std::string key;
  std::vector<Pupil> pupils;
};
BOOST_DESCRIBE_STRUCT(Desk, (), (club, key, pupils))

/// A player's own row in a tournament, whose `club` shows only the leaders.
struct Standing {
  static constexpr std::string_view type = "standing";
  std::string club;
  std::optional<ClubMember> member;
};
BOOST_DESCRIBE_STRUCT(Standing, (), (club, member))

struct ClubClosed {
  static constexpr std::string_view type = "club_closed";
  std::string club;
  std::string reason;
};
BOOST_DESCRIBE_STRUCT(ClubClosed, (), (club, reason))

struct You {
  static constexpr std::string_view type = "you";
  Player player;
};
BOOST_DESCRIBE_STRUCT(You, (), (player))

struct Challenges {
  static constexpr std::string_view type = "challenges";
  std::vector<MatchSummary> challenges;
};
BOOST_DESCRIBE_STRUCT(Challenges, (), (challenges))

enum class Happening : std::uint8_t { began, declined, offered, ended, unknown };
BOOST_DESCRIBE_ENUM(Happening, began, declined, offered, ended, unknown)

/// Of one of the player's own matches.
struct News {
  static constexpr std::string_view type = "news";
  Happening event = Happening::began;
  MatchSummary summary;
};
BOOST_DESCRIBE_STRUCT(News, (), (event, summary))

/// A message of a type that is newer than its reader.
struct Unknown {
  static constexpr std::string_view type = "unknown";
};
BOOST_DESCRIBE_STRUCT(Unknown, (), ())

using Message =
    std::variant<State, Ok, Error, Welcome, Spectators, Chat, Muted, Seeks, Paired, Lobby, Club,
                 ClubClosed, You, Challenges, News, Desk, Standing, Inbox, ChatDeleted, Unknown>;

}  // namespace ludus::protocol
