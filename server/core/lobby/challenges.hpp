#pragma once

#include <set>

#include "server/core/matches/matches.hpp"

namespace ludus::server {

/// A challenge is a match whose free seat is kept for one account, which is told of it.
class Challenges {
 public:
  Challenges(Players& players, Matches& matches) : players_(players), matches_(matches) {}

  /// Does nothing for a match that is no challenge.
  void open(const LiveMatch& live);
  void close(const LiveMatch& live, const std::string& invited);
  /// Ends it, and tells the challenger why.
  void decline(LiveMatch& live);
  void decline_all(const std::string& player);
  /// Sends a player their list.
  void announce(const std::string& player);

  /// Oldest first, and without those of players whom they have blocked.
  std::vector<protocol::MatchSummary> to(const std::string& player) const;
  /// Why one player may not challenge the other now, if they may not.
  std::optional<Error> check(const Visitor& challenger, const Visitor& invited) const;

 private:
  /// With those that the player is not shown.
  std::vector<LiveMatch*> all_to(const std::string& player) const;
  bool is_hidden(const LiveMatch& live, const std::string& invited) const;

  Players& players_;
  Matches& matches_;
  std::set<std::pair<std::string, std::string>> waiting_;  ///< Who is invited, and to what match.
};

}  // namespace ludus::server
