#pragma once

#include "server/core/notices/alerts.hpp"

namespace ludus::server {

/// What reaches players who are not looking: their inboxes, and pushes.
class Notices final : public Owner {
 public:
  Notices(Context& context, Lobby& lobby)
      : Owner(context),
        players_(lobby.matches().players()),
        unseen_(context),
        inboxes_(lobby, unseen_),
        alerts_(lobby.matches(), inboxes_) {}

  Inboxes& inboxes() { return inboxes_; }
  Alerts& alerts() { return alerts_; }

  void add_to(protocol::Welcome& welcome);
  /// For a match that has come into memory, unfinished.
  void note_opening(const LiveMatch& live);
  /// For a change to a match's state, or to who is at it.
  void note_change(const LiveMatch& live);
  void note_ending(const LiveMatch& live);
  void rename(const Identity& player);
  /// Forgets the results that a player has not seen.
  void clear(const std::string& player);
  /// Ends the pushes to the device on this connection.
  void unsubscribe(const Connection& connection);

  void restore(Snapshot& snapshot) override;
  /// By player. The empty id stands for the push key.
  std::vector<std::string> journalled() const override;
  void save_whole(const std::string& player) override;
  std::size_t live_bytes() const override;
  Millis next_due() const override { return std::min(inboxes_.next_due(), alerts_.next_due()); }
  void run_due() override;
  void sweep() override { unseen_.forget_old_ones(); }

 private:
  void update_unseen(const Match& match, Side side, bool has_just_ended);

  Players& players_;
  Unseen unseen_;
  Inboxes inboxes_;
  Alerts alerts_;
};

}  // namespace ludus::server
