#pragma once

// Unseen results and the push key are in the journal. Subscriptions have rows of their own.

#include <map>
#include <utility>
#include <variant>

#include "server/core/notices/records.hpp"

namespace ludus::server {

struct NoticeSaved {
  static constexpr std::string_view type = "notice";
  NoticeRecord notice;
};
BOOST_DESCRIBE_STRUCT(NoticeSaved, (), (notice))

struct NoticeCleared {
  static constexpr std::string_view type = "unnotice";
  std::string player;
  std::string match;
};
BOOST_DESCRIBE_STRUCT(NoticeCleared, (), (player, match))

struct PushKeySaved {
  static constexpr std::string_view type = "push_key";
  PushKey key;
};
BOOST_DESCRIBE_STRUCT(PushKeySaved, (), (key))

using NoticeEntry = std::variant<NoticeSaved, NoticeCleared, PushKeySaved>;

/// By player and match.
using StoredNotices = std::map<std::pair<std::string, std::string>, NoticeRecord>;

class NoticeReplay {
 public:
  void apply(const NoticeSaved& entry) {
    notices_[{entry.notice.player, entry.notice.match.id}] = entry.notice;
  }
  void apply(const NoticeCleared& entry) { notices_.erase({entry.player, entry.match}); }
  void apply(const PushKeySaved& entry) { key_ = entry.key; }

  StoredNotices take_notices() { return std::move(notices_); }
  std::optional<PushKey> take_push_key() { return std::move(key_); }

 private:
  StoredNotices notices_;
  std::optional<PushKey> key_;
};

/// In place of any other for this device or this endpoint. It goes when the device's token does.
struct SubscriptionSaved {
  std::string device;  ///< The hash of its token.
  Subscription subscription;
};
BOOST_DESCRIBE_STRUCT(SubscriptionSaved, (), (device, subscription))

/// Whichever has this device or this endpoint.
struct SubscriptionDropped {
  std::string device;
  std::string endpoint;
};

using NoticeChange = std::variant<SubscriptionSaved, SubscriptionDropped>;

}  // namespace ludus::server
