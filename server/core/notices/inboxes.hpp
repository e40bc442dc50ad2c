#pragma once

#include <map>

#include "server/core/lobby/lobby.hpp"
#include "server/core/notices/unseen.hpp"

namespace ludus::server {

/// What waits for each player. But for unseen results, it all follows from the other owners' state,
/// so a notice goes as soon as its cause does, on whichever device that is dealt with.
class Inboxes {
 public:
  Inboxes(Lobby& lobby, const Unseen& unseen)
      : context_(lobby.context()),
        players_(lobby.matches().players()),
        lobby_(lobby),
        unseen_(unseen) {}

  std::vector<protocol::Notice> of(const std::string& player) const;
  /// The same, for a connection that is about to be sent it.
  std::vector<protocol::Notice> show(const std::string& player);

  /// The player's inbox may have changed. If it has, they are sent it soon.
  void touch(const std::string& player);
  void forget(const std::string& player) { shown_.erase(player); }
  void note_calendar(const std::vector<protocol::Tournament>& calendar);

  Millis next_due() const { return std::min(sending_due_, reminding_due_); }
  void run_due();

 private:
  std::optional<protocol::NoticeKind> what_waits(const LiveMatch& live,
                                                 const std::string& player) const;
  bool has_offer_for(const MatchHeader& match, const std::string& player) const;
  void remind();

  Context& context_;
  Players& players_;
  Lobby& lobby_;
  const Unseen& unseen_;
  /// With whether the inbox is to be sent even if it seems unchanged.
  std::map<std::string, bool> touched_;
  /// What those who are here were last sent, unless that was nothing.
  std::map<std::string, std::vector<protocol::Notice>> shown_;
  std::vector<protocol::Tournament> calendar_;
  std::vector<protocol::Tournament> starting_soon_;
  Millis sending_due_ = never;
  Millis reminding_due_ = never;
};

}  // namespace ludus::server
