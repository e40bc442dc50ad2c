#pragma once

// The parts of the messages and documents about clubs. A tournament is a club that runs itself.

#include "protocol/common.hpp"

namespace ludus::protocol {

enum class NamePolicy : std::uint8_t { own, approved, roman, unknown };
BOOST_DESCRIBE_ENUM(NamePolicy, own, approved, roman, unknown)

enum class HomeworkKind : std::uint8_t { lesson, puzzles, unknown };
BOOST_DESCRIBE_ENUM(HomeworkKind, lesson, puzzles, unknown)

enum class TournamentSystem : std::uint8_t { arena, swiss, unknown };
BOOST_DESCRIBE_ENUM(TournamentSystem, arena, swiss, unknown)

enum class Participation : std::uint8_t { in, paused, out, unknown };
BOOST_DESCRIBE_ENUM(Participation, in, paused, out, unknown)

struct ClubMember {
  std::string id;
  std::string name;
  bool present = false;
  double points = 0;
  std::uint32_t wins = 0;
  std::uint32_t draws = 0;
  std::uint32_t losses = 0;
  std::optional<std::string> match;
  std::optional<AccountKind> account;
  std::optional<std::uint32_t> rank;
  std::optional<double> opponents_points;
  std::optional<Participation> entry;

  bool operator==(const ClubMember&) const = default;
};
BOOST_DESCRIBE_STRUCT(ClubMember, (),
                      (id, name, present, points, wins, draws, losses, match, account, rank,
                       opponents_points, entry))

struct Pairing {
  std::string match;
  BySide<Occupant> players;
  std::optional<Result> result;
  std::optional<std::uint32_t> board;
  std::optional<std::vector<Side>> away;
  std::optional<Side> awaited;  ///< Who has yet to play a first turn.
  std::optional<std::int64_t> forfeit_in_ms;

  bool operator==(const Pairing&) const = default;
};
BOOST_DESCRIBE_STRUCT(Pairing, (), (match, players, result, board, away, awaited, forfeit_in_ms))

struct Homework {
  std::uint32_t homework = 0;
  HomeworkKind kind = HomeworkKind::lesson;
  std::string rules;
  std::vector<std::string> items;
};
BOOST_DESCRIBE_STRUCT(Homework, (), (homework, kind, rules, items))

/// What a club has and a tournament does not.
struct Classroom {
  std::string code;
  std::vector<Player> hosts;
  std::uint32_t season = 1;
  bool locked = false;
  NamePolicy names = NamePolicy::own;
  bool chat = true;
  bool hints = true;
  bool analysis = true;
  std::vector<Homework> homework;
  std::uint32_t repeats = 0;  ///< In the latest round.
  std::optional<bool> bots;
};
BOOST_DESCRIBE_STRUCT(Classroom, (),
                      (code, hosts, season, locked, names, chat, hints, analysis, homework, repeats,
                       bots))

struct HomeworkProgress {
  std::uint32_t done = 0;
  std::uint32_t solved = 0;
};
BOOST_DESCRIBE_STRUCT(HomeworkProgress, (), (done, solved))

struct Pupil {
  std::string id;
  std::string name;
  bool pending = false;
  std::optional<std::string> card;
  std::vector<HomeworkProgress> homework;  ///< In the order of the club's.
};
BOOST_DESCRIBE_STRUCT(Pupil, (), (id, name, pending, card, homework))

struct Tournament {
  std::string club;
  std::string name;
  TournamentSystem system = TournamentSystem::arena;
  std::string rules;
  TimeControl clock;
  bool rated = false;
  std::int64_t starts_at = 0;
  std::optional<std::uint32_t> minutes;
  std::optional<std::uint32_t> rounds;
  Status status = Status::waiting;
  std::uint32_t players = 0;
  std::optional<bool> bots;

  bool operator==(const Tournament&) const = default;
};
BOOST_DESCRIBE_STRUCT(Tournament, (),
                      (club, name, system, rules, clock, rated, starts_at, minutes, rounds, status,
                       players, bots))

struct TournamentList {
  std::vector<Tournament> coming;
  std::vector<Tournament> past;
};
BOOST_DESCRIBE_STRUCT(TournamentList, (), (coming, past))

struct BoardResult {
  std::optional<std::string> match;  ///< None for a bye, or a game on a real board.
  BySide<Nullable<Occupant>> players;
  std::optional<Result> result;
};
BOOST_DESCRIBE_STRUCT(BoardResult, (), (match, players, result))

struct RoundResults {
  std::uint32_t round = 0;
  std::optional<std::string> rules;
  std::vector<BoardResult> boards;
};
BOOST_DESCRIBE_STRUCT(RoundResults, (), (round, rules, boards))

struct Results {
  std::string club;
  std::string name;
  std::uint32_t season = 1;
  std::vector<ClubMember> members;
  std::vector<RoundResults> rounds;
  std::optional<Tournament> tournament;
};
BOOST_DESCRIBE_STRUCT(Results, (), (club, name, season, members, rounds, tournament))

}  // namespace ludus::protocol
