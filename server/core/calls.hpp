#pragma once

// What HTTP routes and the operator ask of the hub. These are values, so that they can be sent to a
// hub on another machine.

#include <optional>
#include <string>

#include "protocol/messages.hpp"
#include "server/core/clubs/records.hpp"

namespace ludus::server {

enum class HubCallKind : std::uint8_t {
  find_match,       ///< Gives the `match`, if `subject` is unfinished or set aside.
  lobby_page,       ///< Gives the `lobby`'s page `number`.
  guards_position,  ///< Says whether a rated match stands in one of the `positions`.
  // These four come only from nodes of an earlier version. An `order` does the same, and is logged.
  end_match,  ///< Says whether `subject` was unfinished, and so has ended with no result.
  ban,
  unban,
  set_password,  ///< To `hash`.
  find_club,     ///< Gives the `book` and `hosts` of `subject`, if there is such a club.
  calendar,      ///< Gives the unfinished `tournaments`.
  order,  ///< By the moderator `subject`, or else the operator. Says whether it was obeyed, in
          ///< `words`.
  list_matches,  ///< Gives page `number` of the `listed` ones that `subject` or `players` find.
  list_clubs,
  drop_subscription,  ///< With the endpoint `subject`.
};
BOOST_DESCRIBE_ENUM(HubCallKind, find_match, lobby_page, guards_position, end_match, ban, unban,
                    set_password, find_club, calendar, order, list_matches, list_clubs,
                    drop_subscription)

struct HubCall {
  using Kind = HubCallKind;

  Kind kind = Kind::find_match;
  std::string subject;  ///< A match's id, or a player's.
  std::int64_t number = 0;
  std::string hash;
  std::vector<std::int64_t> positions;
  std::optional<protocol::Order> order;
  std::optional<std::vector<std::string>> players;
};
BOOST_DESCRIBE_STRUCT(HubCall, (), (kind, subject, number, hash, positions, order, players))

/// It may be ahead of the disk. Show it only after the effects so far are committed.
struct HubAnswer {
  bool yes = false;
  std::optional<MatchRecord> match;
  std::optional<protocol::Lobby> lobby;
  std::optional<Scorebook> book;
  std::optional<std::vector<std::string>> hosts;
  std::optional<std::vector<protocol::Tournament>> tournaments;
  std::optional<std::string> words;
  std::optional<protocol::ModerationPage> listed;
};
BOOST_DESCRIBE_STRUCT(HubAnswer, (), (yes, match, lobby, book, hosts, tournaments, words, listed))

}  // namespace ludus::server
