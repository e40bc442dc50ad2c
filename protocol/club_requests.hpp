#pragma once

// The requests about clubs and tournaments.

#include <string_view>

#include "protocol/clubs.hpp"

namespace ludus::protocol {

enum class PairingSystem : std::uint8_t { swiss, round_robin };
BOOST_DESCRIBE_ENUM(PairingSystem, swiss, round_robin)

enum class CodeKind : std::uint8_t { door, key, card };
BOOST_DESCRIBE_ENUM(CodeKind, door, key, card)

enum class Verdict : std::uint8_t { white, black, draw, none };
BOOST_DESCRIBE_ENUM(Verdict, white, black, draw, none)

struct OpenClub {
  static constexpr std::string_view type = "open_club";
  std::string name;
  std::optional<std::string> key;

  struct Answer {
    std::string club;
  };
};
BOOST_DESCRIBE_STRUCT(OpenClub, (), (name, key))
BOOST_DESCRIBE_STRUCT(OpenClub::Answer, (), (club))

struct WatchClub {
  static constexpr std::string_view type = "watch_club";
  std::string club;
  std::optional<bool> play;
};
BOOST_DESCRIBE_STRUCT(WatchClub, (), (club, play))

struct UnwatchClub {
  static constexpr std::string_view type = "unwatch_club";
};
BOOST_DESCRIBE_STRUCT(UnwatchClub, (), ())

struct StartRound {
  static constexpr std::string_view type = "start_round";
  std::string club;
  std::string rules;
  std::optional<TimeControl> clock;
  std::optional<int> bot;
  std::optional<std::string> key;
  std::optional<std::string> from;
  std::optional<PairingSystem> system;

  struct Answer {
    std::uint32_t round = 0;
  };
};
BOOST_DESCRIBE_STRUCT(StartRound, (), (club, rules, clock, bot, key, from, system))
BOOST_DESCRIBE_STRUCT(StartRound::Answer, (), (round))

struct EndRound {
  static constexpr std::string_view type = "end_round";
  std::string club;
  std::uint32_t round = 0;
};
BOOST_DESCRIBE_STRUCT(EndRound, (), (club, round))

struct RemoveMember {
  static constexpr std::string_view type = "remove_member";
  std::string club;
  std::string player;
};
BOOST_DESCRIBE_STRUCT(RemoveMember, (), (club, player))

struct CloseClub {
  static constexpr std::string_view type = "close_club";
  std::string club;
};
BOOST_DESCRIBE_STRUCT(CloseClub, (), (club))

struct EnterCode {
  static constexpr std::string_view type = "enter_code";
  std::string code;

  struct Answer {
    std::string club;
    std::optional<std::string> token;  ///< For a card.
  };
};
BOOST_DESCRIBE_STRUCT(EnterCode, (), (code))
BOOST_DESCRIBE_STRUCT(EnterCode::Answer, (), (club, token))

struct SetClub {
  static constexpr std::string_view type = "set_club";
  std::string club;
  std::optional<bool> locked;
  std::optional<NamePolicy> names;
  std::optional<bool> chat;
  std::optional<bool> hints;
  std::optional<bool> analysis;
  std::optional<bool> bots;
};
BOOST_DESCRIBE_STRUCT(SetClub, (), (club, locked, names, chat, hints, analysis, bots))

struct RenewCode {
  static constexpr std::string_view type = "renew_code";
  std::string club;
  CodeKind kind = CodeKind::door;
  std::optional<std::string> player;
  std::optional<std::string> key;
};
BOOST_DESCRIBE_STRUCT(RenewCode, (), (club, kind, player, key))

struct NameMember {
  static constexpr std::string_view type = "name_member";
  std::string club;
  std::string player;
  std::optional<std::string> name;
};
BOOST_DESCRIBE_STRUCT(NameMember, (), (club, player, name))

struct AddPupils {
  static constexpr std::string_view type = "add_pupils";
  std::string club;
  std::string list;
};
BOOST_DESCRIBE_STRUCT(AddPupils, (), (club, list))

struct SetHost {
  static constexpr std::string_view type = "set_host";
  std::string club;
  std::string player;
  bool host = true;
};
BOOST_DESCRIBE_STRUCT(SetHost, (), (club, player, host))

struct SetResult {
  static constexpr std::string_view type = "set_result";
  std::string club;
  std::uint32_t round = 0;
  std::uint32_t board = 0;
  Verdict verdict = Verdict::none;
};
BOOST_DESCRIBE_STRUCT(SetResult, (), (club, round, board, verdict))

struct AddResult {
  static constexpr std::string_view type = "add_result";
  std::string club;
  std::string white;
  std::string black;
  Verdict verdict = Verdict::none;
  std::optional<std::string> key;
};
BOOST_DESCRIBE_STRUCT(AddResult, (), (club, white, black, verdict, key))

struct NewSeason {
  static constexpr std::string_view type = "new_season";
  std::string club;
  std::optional<std::string> key;
};
BOOST_DESCRIBE_STRUCT(NewSeason, (), (club, key))

struct SetHomework {
  static constexpr std::string_view type = "set_homework";
  std::string club;
  HomeworkKind kind = HomeworkKind::lesson;
  std::string rules;
  std::vector<std::string> items;
  std::optional<std::string> key;
};
BOOST_DESCRIBE_STRUCT(SetHomework, (), (club, kind, rules, items, key))

struct DropHomework {
  static constexpr std::string_view type = "drop_homework";
  std::string club;
  std::uint32_t homework = 0;
};
BOOST_DESCRIBE_STRUCT(DropHomework, (), (club, homework))

struct Announce {
  static constexpr std::string_view type = "announce";
  std::string name;
  TournamentSystem system = TournamentSystem::arena;
  std::string rules;
  std::optional<TimeControl> clock;
  std::int64_t starts_at = 0;
  std::optional<std::uint32_t> minutes;
  std::optional<std::uint32_t> rounds;
  std::optional<bool> rated;
  std::optional<std::string> key;
  std::optional<bool> bots;

  struct Answer {
    std::string club;
  };
};
BOOST_DESCRIBE_STRUCT(Announce, (),
                      (name, system, rules, clock, starts_at, minutes, rounds, rated, key, bots))
BOOST_DESCRIBE_STRUCT(Announce::Answer, (), (club))

struct SetEntry {
  static constexpr std::string_view type = "set_entry";
  std::string club;
  Participation entry = Participation::in;
};
BOOST_DESCRIBE_STRUCT(SetEntry, (), (club, entry))

}  // namespace ludus::protocol
