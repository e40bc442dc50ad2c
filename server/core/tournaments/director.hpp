#pragma once

#include <map>

#include "server/core/clubs/boards.hpp"
#include "server/core/players/call.hpp"

namespace ludus::server {

/// Pairs one tournament, and ends it. A new hub starts its waits afresh, which gives the players
/// time to come back.
class Director {
 public:
  explicit Director(Clubs& clubs) : clubs_(clubs), idle_since_(clubs.context().now()) {}

  /// This may close the club.
  void run(Club& club);

 private:
  void run_arena(Club& club);
  void run_swiss(Club& club);
  /// Those who are here, wish to play, and can begin a match.
  std::set<std::string> ready_players(const Club& club) const;
  /// Those of them who have had their rest.
  std::set<std::string> rested_players(const Club& club);
  Millis wait_of(const Score& score) const;
  std::vector<Board> pair(const std::vector<Score>& scores,
                          const std::set<std::string>& players) const;
  void open(Club& club, const std::vector<Board>& boards);

  Clubs& clubs_;
  bool has_begun_ = false;
  Millis idle_since_;  ///< When a match was last seen to be going on.
  std::map<std::string, Millis> ready_since_;
};

/// Why this player cannot play in such a tournament, if they cannot.
std::optional<Error> check_entrant(const Visitor& visitor, const TournamentTerms& terms);

}  // namespace ludus::server
