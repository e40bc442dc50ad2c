#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/core/effects.hpp"
#include "server/core/matches/live_match.hpp"

namespace ludus::server {

/// A lobby with standings, and who is in it now. Its hosts run it, unless it is a tournament.
class Club : public StoredClub {
 public:
  struct Watcher {
    Identity player;
    bool plays = false;  ///< As opposed to a projector, or a host who only runs the rounds.
    std::optional<protocol::ClubMember> shown;  ///< Their own row in a tournament.
  };

  explicit Club(StoredClub stored) : StoredClub(std::move(stored)) {}

  const std::string& id() const { return record.id; }
  std::uint32_t latest_round() const { return rounds.empty() ? 0 : rounds.back().number; }
  std::size_t board_count() const;
  std::vector<Identity> hosts() const;
  bool is_host(const std::string& player) const;
  bool has_removed(const std::string& player) const;
  /// Whether they may sit and speak in its matches.
  bool admits(const std::string& player) const;

  /// Those who are here to play and may, by id.
  std::map<std::string, Identity> present() const;
  /// Whether this player is in the standings or present, or there is a place for them.
  bool has_room_for(const std::string& player) const;
  /// The unfinished matches of its rounds, by player.
  std::map<std::string, const Match*> round_matches() const;
  /// With those who are here but have not been paired yet, and without cards and homework.
  std::vector<MemberRecord> in_standings() const;
  Scorebook scorebook() const;

  /// Lists or unlists one of its matches by its present state.
  void update(const LiveMatch& live);
  /// Takes a player out of the standings, and keeps them out.
  void shut_out(const std::string& player);
  /// What becomes of a name that a host has given or approved.
  enum class GivenName : std::uint8_t { stays, goes };
  /// Says whether the record has changed by this.
  bool rename(const Identity& player, GivenName given);

  std::map<ConnectionId, Watcher> watchers;
  std::map<std::uint64_t, const LiveMatch*, std::greater<>> unfinished;  ///< Newest first.
  // What Clubs has in its sums and indexes for it.
  std::size_t bytes = 0;
  std::vector<std::string> indexed_players;
  std::vector<std::string> indexed_codes;
};

/// The player's name, with a number after it if another of these members has it too.
std::string distinct_name(const std::vector<MemberRecord>& members, const Identity& player);

}  // namespace ludus::server
