#pragma once

// What is stored of a club. Members are stored under their names, so a change here is a change of
// the database's format.

#include <algorithm>

#include "server/core/matches/records.hpp"

namespace ludus::server {

// These four list their values in the order of the wire's.
enum class NamePolicy : std::uint8_t { own, approved, roman };
BOOST_DESCRIBE_ENUM(NamePolicy, own, approved, roman)

enum class HomeworkKind : std::uint8_t { lesson, puzzles };
BOOST_DESCRIBE_ENUM(HomeworkKind, lesson, puzzles)

enum class TournamentSystem : std::uint8_t { arena, swiss };
BOOST_DESCRIBE_ENUM(TournamentSystem, arena, swiss)

enum class Participation : std::uint8_t { in, paused, out };
BOOST_DESCRIBE_ENUM(Participation, in, paused, out)

/// A member's name follows their own, waits for a host's approval, or has been fixed for the club.
enum class Naming : std::uint8_t { own, pending, fixed };
BOOST_DESCRIBE_ENUM(Naming, own, pending, fixed)

/// Makes any device the guest that was made for a name in a class list.
struct CardRecord {
  std::string code;
  std::string listed_as;  ///< The name in the class list.
  bool used = false;

  bool operator==(const CardRecord&) const = default;
};
BOOST_DESCRIBE_STRUCT(CardRecord, (), (code, listed_as, used))

/// With a bit for each item.
struct HomeworkDone {
  std::uint32_t homework = 0;
  std::uint32_t done = 0;
  std::uint32_t solved = 0;

  bool operator==(const HomeworkDone&) const = default;
};
BOOST_DESCRIBE_STRUCT(HomeworkDone, (), (homework, done, solved))

/// The totals of rounds from database format 2, which did not keep their boards.
struct Carried {
  std::uint32_t wins = 0;
  std::uint32_t draws = 0;
  std::uint32_t losses = 0;
  int extra_whites = 0;
  std::uint32_t bot_matches = 0;
  std::vector<std::string> opponents;

  bool operator==(const Carried&) const = default;
};
BOOST_DESCRIBE_STRUCT(Carried, (), (wins, draws, losses, extra_whites, bot_matches, opponents))

struct MemberRecord {
  Identity player;  ///< Under a name that no other member has.
  Naming naming = Naming::own;
  Participation entry = Participation::in;
  std::optional<CardRecord> card;
  std::vector<HomeworkDone> homework;
  std::optional<Carried> carried;

  bool operator==(const MemberRecord&) const = default;
};
BOOST_DESCRIBE_STRUCT(MemberRecord, (), (player, naming, entry, card, homework, carried))

struct BoardRecord {
  BySide<std::string> players;       ///< Their ids. The odd one out faces an empty one.
  std::optional<std::string> match;  ///< None for a bye, or a game on a real board.
  std::optional<int> bot;
  std::optional<Result> result;

  bool operator==(const BoardRecord&) const = default;
};
BOOST_DESCRIBE_STRUCT(BoardRecord, (), (players, match, bot, result))

struct RoundRecord {
  std::uint32_t number = 0;
  std::optional<std::string> rules;
  std::vector<BoardRecord> boards;
  std::uint32_t repeats = 0;  ///< How many of its pairs had met before.

  bool operator==(const RoundRecord&) const = default;
};
BOOST_DESCRIBE_STRUCT(RoundRecord, (), (number, rules, boards, repeats))

struct HomeworkRecord {
  std::uint32_t number = 0;
  HomeworkKind kind = HomeworkKind::lesson;
  std::string rules;
  std::vector<std::string> items;

  bool operator==(const HomeworkRecord&) const = default;
};
BOOST_DESCRIBE_STRUCT(HomeworkRecord, (), (number, kind, rules, items))

struct TournamentTerms {
  TournamentSystem system = TournamentSystem::arena;
  std::string rules;
  TimeControl clock;
  bool rated = false;
  std::int64_t starts_at = 0;
  std::uint32_t length = 0;  ///< Minutes of an arena, or rounds of a Swiss.
  std::optional<bool> admits_bots;

  bool operator==(const TournamentTerms&) const = default;
};
BOOST_DESCRIBE_STRUCT(TournamentTerms, (),
                      (system, rules, clock, rated, starts_at, length, admits_bots))

struct ClubRecord {
  std::string id;
  std::string name;
  Identity host;  ///< With an empty id for the operator's tournaments.
  std::vector<Identity> cohosts;
  std::int64_t used_at = 0;
  std::uint32_t season = 1;
  std::vector<MemberRecord> members;
  std::vector<std::string> removed;   ///< The players who are shut out, oldest first.
  std::optional<std::string> origin;  ///< The address that it counts against.
  std::string door_code;
  std::string host_key;
  bool locked = false;
  NamePolicy names = NamePolicy::own;
  Switches switches;
  std::vector<HomeworkRecord> homework;
  std::uint32_t homework_set = 0;  ///< So that no number is used twice.
  std::optional<TournamentTerms> tournament;
  std::optional<bool> admits_bots;  ///< Bots' accounts, to a club's rounds.

  bool operator==(const ClubRecord&) const = default;
};
BOOST_DESCRIBE_STRUCT(ClubRecord, (),
                      (id, name, host, cohosts, used_at, season, members, removed, origin,
                       door_code, host_key, locked, names, switches, homework, homework_set,
                       tournament, admits_bots))

/// The rounds are saved apart from the record, since they are many and seldom change.
struct StoredClub {
  ClubRecord record;
  std::vector<RoundRecord> rounds;  ///< Of this season, in order.

  bool operator==(const StoredClub&) const = default;
};

/// The results of one season, or of a tournament.
struct Scorebook {
  std::string club;
  std::string name;
  std::uint32_t season = 1;
  std::vector<MemberRecord> members;
  std::vector<RoundRecord> rounds;
  std::optional<TournamentTerms> tournament;
};
BOOST_DESCRIBE_STRUCT(Scorebook, (), (club, name, season, members, rounds, tournament))

/// Null if there is none.
template <class Club>
auto* find_member(Club& club, const std::string& player) {
  const auto found = std::ranges::find_if(
      club.members, [&](const MemberRecord& member) { return member.player.id == player; });
  return found == club.members.end() ? nullptr : &*found;
}

}  // namespace ludus::server
