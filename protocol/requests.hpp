#pragma once

// What a client sends on the WebSocket.

#include <string_view>

#include "protocol/common.hpp"

namespace ludus::protocol {

enum class SideChoice : std::uint8_t { white, black, both };
enum class Claimed : std::uint8_t { win, draw };

struct Hello {
  static constexpr std::string_view type = "hello";
  int protocol = version;
  std::optional<std::string> name;
  std::optional<std::string> token;
  std::optional<std::string> code;
};

struct Ping {
  static constexpr std::string_view type = "ping";
};

struct Rename {
  static constexpr std::string_view type = "rename";
  std::string name;
};

struct Transfer {
  static constexpr std::string_view type = "transfer";
};

struct ListMatches {
  static constexpr std::string_view type = "matches";
};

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
};

struct Join {
  static constexpr std::string_view type = "join";
  std::string match;
};

struct Watch {
  static constexpr std::string_view type = "watch";
  std::string match;
};

struct Unwatch {
  static constexpr std::string_view type = "unwatch";
  std::string match;
};

struct History {
  static constexpr std::string_view type = "history";
  std::string match;
  std::optional<std::uint32_t> since;
};

struct ListRoutes {
  static constexpr std::string_view type = "routes";
  std::string match;
};

struct Move {
  static constexpr std::string_view type = "move";
  std::string match;
  std::uint32_t seq = 0;
  std::optional<std::string> step;
  std::optional<std::vector<std::string>> steps;
  std::optional<std::string> nonce;
};

struct Hint {
  static constexpr std::string_view type = "hint";
  std::string match;
};

struct Resign {
  static constexpr std::string_view type = "resign";
  std::string match;
};

struct Abort {
  static constexpr std::string_view type = "abort";
  std::string match;
};

struct Claim {
  static constexpr std::string_view type = "claim";
  std::string match;
  Claimed outcome = Claimed::win;
};

struct MakeOffer {
  static constexpr std::string_view type = "offer";
  std::string match;
  OfferKind kind = OfferKind::draw;
  std::optional<std::string> key;
};

struct Accept {
  static constexpr std::string_view type = "accept";
  std::string match;
  std::uint32_t offer = 0;
};

struct Decline {
  static constexpr std::string_view type = "decline";
  std::string match;
  std::uint32_t offer = 0;
};

struct Say {
  static constexpr std::string_view type = "chat";
  std::string match;
  std::string text;
  std::optional<std::string> key;
};

struct Mute {
  static constexpr std::string_view type = "mute";
  std::string match;
  bool muted = true;
};

struct Seek {
  static constexpr std::string_view type = "seek";
  std::string rules;
  std::optional<TimeControl> clock;
  std::optional<std::string> key;
  std::optional<bool> rated;
};

struct Unseek {
  static constexpr std::string_view type = "unseek";
  std::string seek;
};

struct WatchLobby {
  static constexpr std::string_view type = "watch_lobby";
  std::optional<std::uint32_t> page;
};

struct UnwatchLobby {
  static constexpr std::string_view type = "unwatch_lobby";
};

struct OpenClub {
  static constexpr std::string_view type = "open_club";
  std::string name;
  std::optional<std::string> key;
};

struct WatchClub {
  static constexpr std::string_view type = "watch_club";
  std::string club;
  std::optional<bool> play;
};

struct UnwatchClub {
  static constexpr std::string_view type = "unwatch_club";
};

struct StartRound {
  static constexpr std::string_view type = "start_round";
  std::string club;
  std::string rules;
  std::optional<TimeControl> clock;
  std::optional<int> bot;
  std::optional<std::string> key;
};

struct EndRound {
  static constexpr std::string_view type = "end_round";
  std::string club;
  std::uint32_t round = 0;
};

struct RemoveMember {
  static constexpr std::string_view type = "remove_member";
  std::string club;
  std::string player;
};

struct CloseClub {
  static constexpr std::string_view type = "close_club";
  std::string club;
};

struct Register {
  static constexpr std::string_view type = "register";
  std::string name;
  std::string password;
  std::optional<std::string> key;
};

struct SignIn {
  static constexpr std::string_view type = "sign_in";
  std::string name;
  std::string password;
};

struct SignOut {
  static constexpr std::string_view type = "sign_out";
  std::optional<bool> everywhere;
};

struct ChangePassword {
  static constexpr std::string_view type = "change_password";
  std::string password;
  std::string new_password;
  std::optional<std::string> key;
};

struct DeleteAccount {
  static constexpr std::string_view type = "delete_account";
  std::string password;
};

struct BecomeBot {
  static constexpr std::string_view type = "become_bot";
};

struct DeclineChallenge {
  static constexpr std::string_view type = "decline_challenge";
  std::string match;
};

using RequestBody =
    std::variant<Hello, Ping, Rename, Transfer, ListMatches, Create, Join, Watch, Unwatch, History,
                 ListRoutes, Move, Hint, Resign, Abort, Claim, MakeOffer, Accept, Decline, Say,
                 Mute, Seek, Unseek, WatchLobby, UnwatchLobby, OpenClub, WatchClub, UnwatchClub,
                 StartRound, EndRound, RemoveMember, CloseClub, Register, SignIn, SignOut,
                 ChangePassword, DeleteAccount, BecomeBot, DeclineChallenge>;

struct Request {
  std::optional<RequestId> id;
  RequestBody body;
};

}  // namespace ludus::protocol
