#pragma once

#include <map>
#include <set>

#include "server/core/notices/inboxes.hpp"

namespace ludus::server {

/// Decides when a player is to be pushed to. Whether they have a subscription is not known here.
class Alerts {
 public:
  Alerts(Matches& matches, const Inboxes& inboxes)
      : context_(matches.context()), matches_(matches), inboxes_(inboxes) {}

  const std::optional<PushKey>& key() const { return key_; }
  bool is_on() const { return context_.settings().fresh_push_key.has_value(); }
  void set_key(std::optional<PushKey> key) { key_ = std::move(key); }

  /// Takes a match's present turn as known to its player.
  void follow(const LiveMatch& live);
  void note_change(const LiveMatch& live);
  void forget(const LiveMatch& live);
  /// Tells those of its players who are not on the server, or who do not come for their first turn.
  void note_beginning(const LiveMatch& live);
  void note_challenge(const LiveMatch& live);

  Millis next_due() const { return std::min(first_of(warnings_), first_of(first_turns_)); }
  void run_due();

 private:
  struct Followed {
    int told_of_turn = 0;
    Millis warning_at = never;
  };

  /// Times, and matches' ids.
  using Agenda = std::set<std::pair<Millis, std::string>>;

  static Millis first_of(const Agenda& agenda);
  void set_warning(const LiveMatch& live, Followed& followed, Millis at);
  void tell(const Match& match, Side side, protocol::PushEvent event);
  void tell(const std::string& player, const Occupant& opponent, const Match& match,
            protocol::PushEvent event);

  Context& context_;
  Matches& matches_;
  const Inboxes& inboxes_;
  std::optional<PushKey> key_;
  std::unordered_map<const LiveMatch*, Followed> followed_;
  Agenda warnings_;
  Agenda first_turns_;
};

}  // namespace ludus::server
