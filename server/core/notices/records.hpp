#pragma once

// What is stored of notices and pushes. Members are stored under their names, so a change here is a
// change of the database's format.

#include <string>

#include "server/core/matches/records.hpp"

namespace ludus::server {

/// A finished match whose result, or offer of a rematch, a player has not seen.
struct NoticeRecord {
  std::string player;
  MatchHeader match;
  std::int64_t at = 0;

  bool operator==(const NoticeRecord&) const = default;
};
BOOST_DESCRIBE_STRUCT(NoticeRecord, (), (player, match, at))

/// The server's P-256 key for VAPID, in base64url.
struct PushKey {
  std::string secret;
  std::string point;

  bool operator==(const PushKey&) const = default;
};
BOOST_DESCRIBE_STRUCT(PushKey, (), (secret, point))

struct Subscription {
  std::string endpoint;
  std::string p256dh;
  std::string auth;
};
BOOST_DESCRIBE_STRUCT(Subscription, (), (endpoint, p256dh, auth))

}  // namespace ludus::server
