#pragma once

// What reaches a player who is not looking: the inbox, and Web Push.

#include <optional>
#include <string>
#include <vector>

#include "protocol/clubs.hpp"
#include "protocol/common.hpp"

namespace ludus::protocol {

enum class NoticeKind : std::uint8_t { turn, result, offer, challenge, tournament, unknown };
BOOST_DESCRIBE_ENUM(NoticeKind, turn, result, offer, challenge, tournament, unknown)

/// Something that waits for a player: in a match, or else a tournament.
struct Notice {
  NoticeKind kind = NoticeKind::turn;
  std::optional<MatchSummary> summary;
  std::optional<Tournament> tournament;

  bool operator==(const Notice&) const = default;
};
BOOST_DESCRIBE_STRUCT(Notice, (), (kind, summary, tournament))

struct Inbox {
  static constexpr std::string_view type = "inbox";
  std::vector<Notice> notices;
};
BOOST_DESCRIBE_STRUCT(Inbox, (), (notices))

struct ClearInbox {
  static constexpr std::string_view type = "clear_inbox";
};
BOOST_DESCRIBE_STRUCT(ClearInbox, (), ())

struct SubscribePush {
  static constexpr std::string_view type = "subscribe_push";
  std::string endpoint;
  std::string p256dh;
  std::string auth;
};
BOOST_DESCRIBE_STRUCT(SubscribePush, (), (endpoint, p256dh, auth))

struct UnsubscribePush {
  static constexpr std::string_view type = "unsubscribe_push";
};
BOOST_DESCRIBE_STRUCT(UnsubscribePush, (), ())

enum class PushEvent : std::uint8_t { turn, low_time, began, challenge };
BOOST_DESCRIBE_ENUM(PushEvent, turn, low_time, began, challenge)

/// What a push says, once the device has decrypted it.
struct PushPayload {
  std::string match;
  PushEvent event = PushEvent::turn;
  std::string rules;
  std::string opponent;
  std::vector<std::string> waiting;  ///< The matches in the inbox. Notices of others are stale.
};
BOOST_DESCRIBE_STRUCT(PushPayload, (), (match, event, rules, opponent, waiting))

}  // namespace ludus::protocol
