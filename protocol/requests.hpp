#pragma once

// What a client sends on the WebSocket. A request whose `ok` says more than its id has an `Answer`.

#include <string_view>

#include <boost/mp11/algorithm.hpp>

#include "engine/core/route.hpp"
#include "protocol/club_requests.hpp"
#include "protocol/common.hpp"
#include "protocol/moderation.hpp"
#include "protocol/notices.hpp"

namespace ludus::protocol {

enum class SideChoice : std::uint8_t { white, black, both };
BOOST_DESCRIBE_ENUM(SideChoice, white, black, both)

enum class Claimed : std::uint8_t { win, draw };
BOOST_DESCRIBE_ENUM(Claimed, win, draw)

struct Hello {
  static constexpr std::string_view type = "hello";
  int protocol = version;
  std::optional<std::string> name;
  std::optional<std::string> token;
  std::optional<std::string> code;
};
BOOST_DESCRIBE_STRUCT(Hello, (), (protocol, name, token, code))

struct Ping {
  static constexpr std::string_view type = "ping";
};
BOOST_DESCRIBE_STRUCT(Ping, (), ())

struct Rename {
  static constexpr std::string_view type = "rename";
  std::string name;
};
BOOST_DESCRIBE_STRUCT(Rename, (), (name))

struct Transfer {
  static constexpr std::string_view type = "transfer";

  struct Answer {
    std::string code;
    std::int64_t expires_in_ms = 0;
  };
};
BOOST_DESCRIBE_STRUCT(Transfer, (), ())
BOOST_DESCRIBE_STRUCT(Transfer::Answer, (), (code, expires_in_ms))

struct ListMatches {
  static constexpr std::string_view type = "matches";

  struct Answer {
    std::vector<MatchSummary> matches;
  };
};
BOOST_DESCRIBE_STRUCT(ListMatches, (), ())
BOOST_DESCRIBE_STRUCT(ListMatches::Answer, (), (matches))

struct Create {
  static constexpr std::string_view type = "create";
  std::string rules;
  std::optional<SideChoice> side;
  std::optional<bool> listed;
  std::optional<int> bot;
  std::optional<TimeControl> clock;
  std::optional<std::string> key;
  std::optional<std::string> club;
  std::optional<bool> rated;
  std::optional<std::string> opponent;
  std::optional<std::string> from;
  std::optional<bool> fleeting;

  struct Answer {
    std::string match;
  };
};
BOOST_DESCRIBE_STRUCT(Create, (),
                      (rules, side, listed, bot, clock, key, club, rated, opponent, from, fleeting))
BOOST_DESCRIBE_STRUCT(Create::Answer, (), (match))

struct Join {
  static constexpr std::string_view type = "join";
  std::string match;
};
BOOST_DESCRIBE_STRUCT(Join, (), (match))

struct Watch {
  static constexpr std::string_view type = "watch";
  std::string match;
};
BOOST_DESCRIBE_STRUCT(Watch, (), (match))

struct Unwatch {
  static constexpr std::string_view type = "unwatch";
  std::string match;
};
BOOST_DESCRIBE_STRUCT(Unwatch, (), (match))

struct History {
  static constexpr std::string_view type = "history";
  std::string match;
  std::optional<std::uint32_t> since;

  struct Answer {
    std::uint32_t seq = 0;
    std::vector<std::string> steps;
    std::string sides;
  };
};
BOOST_DESCRIBE_STRUCT(History, (), (match, since))
BOOST_DESCRIBE_STRUCT(History::Answer, (), (seq, steps, sides))

struct ListRoutes {
  static constexpr std::string_view type = "routes";
  std::string match;

  struct Answer {
    std::uint32_t seq = 0;
    std::vector<Route> routes;
  };
};
BOOST_DESCRIBE_STRUCT(ListRoutes, (), (match))
BOOST_DESCRIBE_STRUCT(ListRoutes::Answer, (), (seq, routes))

struct Move {
  static constexpr std::string_view type = "move";
  std::string match;
  std::uint32_t seq = 0;
  std::optional<std::string> step;
  std::optional<std::vector<std::string>> steps;
  std::optional<std::string> nonce;
};
BOOST_DESCRIBE_STRUCT(Move, (), (match, seq, step, steps, nonce))

struct Hint {
  static constexpr std::string_view type = "hint";
  std::string match;

  struct Answer {
    std::uint32_t seq = 0;
    std::string step;
  };
};
BOOST_DESCRIBE_STRUCT(Hint, (), (match))
BOOST_DESCRIBE_STRUCT(Hint::Answer, (), (seq, step))

struct Resign {
  static constexpr std::string_view type = "resign";
  std::string match;
};
BOOST_DESCRIBE_STRUCT(Resign, (), (match))

struct Abort {
  static constexpr std::string_view type = "abort";
  std::string match;
};
BOOST_DESCRIBE_STRUCT(Abort, (), (match))

struct Claim {
  static constexpr std::string_view type = "claim";
  std::string match;
  Claimed outcome = Claimed::win;
};
BOOST_DESCRIBE_STRUCT(Claim, (), (match, outcome))

struct MakeOffer {
  static constexpr std::string_view type = "offer";
  std::string match;
  OfferKind kind = OfferKind::draw;
  std::optional<std::string> key;

  struct Answer {
    std::optional<std::string> match;  ///< The rematch, once it is agreed.
    std::uint32_t offer = 0;
  };
};
BOOST_DESCRIBE_STRUCT(MakeOffer, (), (match, kind, key))
BOOST_DESCRIBE_STRUCT(MakeOffer::Answer, (), (match, offer))

struct Accept {
  static constexpr std::string_view type = "accept";
  std::string match;
  std::uint32_t offer = 0;

  using Answer = MakeOffer::Answer;
};
BOOST_DESCRIBE_STRUCT(Accept, (), (match, offer))

struct Decline {
  static constexpr std::string_view type = "decline";
  std::string match;
  std::uint32_t offer = 0;
};
BOOST_DESCRIBE_STRUCT(Decline, (), (match, offer))

struct Say {
  static constexpr std::string_view type = "chat";
  std::string match;
  std::string text;
  std::optional<std::string> key;

  struct Answer {
    std::uint32_t line = 0;
  };
};
BOOST_DESCRIBE_STRUCT(Say, (), (match, text, key))
BOOST_DESCRIBE_STRUCT(Say::Answer, (), (line))

struct Mute {
  static constexpr std::string_view type = "mute";
  std::string match;
  bool muted = true;
};
BOOST_DESCRIBE_STRUCT(Mute, (), (match, muted))

struct Seek {
  static constexpr std::string_view type = "seek";
  std::string rules;
  std::optional<TimeControl> clock;
  std::optional<std::string> key;
  std::optional<bool> rated;

  struct Answer {
    std::string seek;
  };
};
BOOST_DESCRIBE_STRUCT(Seek, (), (rules, clock, key, rated))
BOOST_DESCRIBE_STRUCT(Seek::Answer, (), (seek))

struct Unseek {
  static constexpr std::string_view type = "unseek";
  std::string seek;
};
BOOST_DESCRIBE_STRUCT(Unseek, (), (seek))

struct WatchLobby {
  static constexpr std::string_view type = "watch_lobby";
  std::optional<std::uint32_t> page;
};
BOOST_DESCRIBE_STRUCT(WatchLobby, (), (page))

struct UnwatchLobby {
  static constexpr std::string_view type = "unwatch_lobby";
};
BOOST_DESCRIBE_STRUCT(UnwatchLobby, (), ())

struct Register {
  static constexpr std::string_view type = "register";
  std::string name;
  std::string password;
  std::optional<std::string> key;
};
BOOST_DESCRIBE_STRUCT(Register, (), (name, password, key))

struct SignIn {
  static constexpr std::string_view type = "sign_in";
  std::string name;
  std::string password;

  struct Answer {
    std::string token;
  };
};
BOOST_DESCRIBE_STRUCT(SignIn, (), (name, password))
BOOST_DESCRIBE_STRUCT(SignIn::Answer, (), (token))

struct SignOut {
  static constexpr std::string_view type = "sign_out";
  std::optional<bool> everywhere;
};
BOOST_DESCRIBE_STRUCT(SignOut, (), (everywhere))

struct ChangePassword {
  static constexpr std::string_view type = "change_password";
  std::string password;
  std::string new_password;
  std::optional<std::string> key;
};
BOOST_DESCRIBE_STRUCT(ChangePassword, (), (password, new_password, key))

struct DeleteAccount {
  static constexpr std::string_view type = "delete_account";
  std::string password;
};
BOOST_DESCRIBE_STRUCT(DeleteAccount, (), (password))

struct BecomeBot {
  static constexpr std::string_view type = "become_bot";
};
BOOST_DESCRIBE_STRUCT(BecomeBot, (), ())

struct DeclineChallenge {
  static constexpr std::string_view type = "decline_challenge";
  std::string match;
};
BOOST_DESCRIBE_STRUCT(DeclineChallenge, (), (match))

struct FinishStep {
  static constexpr std::string_view type = "finish_step";
  std::string rules;
  std::string step;
};
BOOST_DESCRIBE_STRUCT(FinishStep, (), (rules, step))

struct FinishPuzzle {
  static constexpr std::string_view type = "finish_puzzle";
  std::string rules;
  std::string puzzle;
  bool solved = false;

  struct Answer {
    bool solved = false;  ///< As it counts: a puzzle's first result stands.
    int rating = 0;
  };
};
BOOST_DESCRIBE_STRUCT(FinishPuzzle, (), (rules, puzzle, solved))
BOOST_DESCRIBE_STRUCT(FinishPuzzle::Answer, (), (solved, rating))

struct NextPuzzle {
  static constexpr std::string_view type = "next_puzzle";
  std::string rules;
  std::optional<std::string> theme;
  std::optional<std::string> skip;

  struct Answer {
    std::string puzzle;
    int rating = 0;
  };
};
BOOST_DESCRIBE_STRUCT(NextPuzzle, (), (rules, theme, skip))
BOOST_DESCRIBE_STRUCT(NextPuzzle::Answer, (), (puzzle, rating))

struct FinishedStep {
  std::string rules;
  std::string step;
  std::int64_t at = 0;
};
BOOST_DESCRIBE_STRUCT(FinishedStep, (), (rules, step, at))

struct PuzzleResult {
  std::string rules;
  std::string puzzle;
  bool solved = false;
  int difficulty = 0;
  std::int64_t at = 0;
};
BOOST_DESCRIBE_STRUCT(PuzzleResult, (), (rules, puzzle, solved, difficulty, at))

struct ListProgress {
  static constexpr std::string_view type = "progress";

  struct Answer {
    std::vector<FinishedStep> lessons;
    std::vector<PuzzleResult> puzzles;
  };
};
BOOST_DESCRIBE_STRUCT(ListProgress, (), ())
BOOST_DESCRIBE_STRUCT(ListProgress::Answer, (), (lessons, puzzles))

using RequestBody =
    std::variant<Hello, Ping, Rename, Transfer, ListMatches, Create, Join, Watch, Unwatch, History,
                 ListRoutes, Move, Hint, Resign, Abort, Claim, MakeOffer, Accept, Decline, Say,
                 Mute, Seek, Unseek, WatchLobby, UnwatchLobby, OpenClub, WatchClub, UnwatchClub,
                 StartRound, EndRound, RemoveMember, CloseClub, Register, SignIn, SignOut,
                 ChangePassword, DeleteAccount, BecomeBot, DeclineChallenge, FinishStep,
                 FinishPuzzle, NextPuzzle, ListProgress, EnterCode, SetClub, RenewCode, NameMember,
                 AddPupils, SetHost, SetResult, AddResult, NewSeason, SetHomework, DropHomework,
                 Announce, SetEntry, ClearInbox, SubscribePush, UnsubscribePush, Block, ListBlocks,
                 ReportPlayer, ReportName, ReportChat>;

struct Request {
  std::optional<RequestId> id;
  RequestBody body;
};

/// The answer that says only that a request has succeeded.
struct Done {};
BOOST_DESCRIBE_STRUCT(Done, (), ())

template <class Body>
using OwnAnswer = typename Body::Answer;
template <class Body>
using AnswerTo = boost::mp11::mp_eval_or<Done, OwnAnswer, Body>;

/// A variant of all requests' answers, with Done first.
using Answer = boost::mp11::mp_unique<boost::mp11::mp_transform<AnswerTo, RequestBody>>;

}  // namespace ludus::protocol
