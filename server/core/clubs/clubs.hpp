#pragma once

#include <set>
#include <string>
#include <unordered_map>

#include "server/core/clubs/club.hpp"
#include "server/core/matches/matches.hpp"

namespace ludus::server {

/// Every club, and which connection is in which.
class Clubs final : public Owner {
 public:
  Clubs(Context& context, Players& players, Matches& matches)
      : Owner(context),
        players_(players),
        matches_(matches),
        capacity_(context, {"clubs", context.settings().max_clubs, limits::clubs_per_address}) {}

  Players& players() const { return players_; }
  Matches& matches() const { return matches_; }

  Club* find(const std::optional<std::string>& id);
  /// By the code of its door, its hosts' key or a member's card.
  Club* find_by_code(std::string_view code);
  /// Those that the player hosts or is a member of, tournaments too.
  std::vector<Club*> of(const std::string& player);
  /// Without tournaments.
  std::vector<protocol::ClubSummary> summaries_for(const std::string& player);
  /// The ids of those that are tournaments.
  const std::set<std::string>& tournaments() const { return tournaments_; }
  bool is_in(ConnectionId connection, const std::string& club) const;
  std::size_t count() const { return by_id_.size(); }

  std::optional<Error> check_capacity(const std::string& address) const {
    return capacity_.check(address);
  }
  /// Gives it an id, unless it has one.
  Club& open(ClubRecord record);
  // Each of these stores a change, and has it shown with the next news.
  void save(Club& club);
  void save(Club& club, const MemberRecord& member);
  void save(Club& club, const RoundRecord& round);
  /// A tournament that has been played leaves its scorebook. A club leaves nothing.
  void close(Club& club);

  // These do nothing for a match of no club.
  void relist(const LiveMatch& live);
  /// Counts a match that has just finished, if it belongs to a round.
  void score(const MatchHeader& match);

  // Who is shown what, in audience.cpp.

  /// In place of any other club. Shows it to this connection at once.
  void enter(Club& club, ConnectionId id, Club::Watcher watcher);
  void leave(ConnectionId id);
  /// Stops the club's messages for one player, or for all.
  void show_out(Club& club, const std::optional<std::string>& player);
  void note_change(const Club& club) { changed_.insert(club.id()); }
  bool has_news() const override { return !changed_.empty(); }
  void publish_news() override;

  // Members and hosts, in members.cpp.

  /// Gives a player a place in the standings, unless they have one, and a name as the club wants.
  MemberRecord& enrol(Club& club, const Identity& player);
  /// Those who are here but have not been paired yet.
  void enrol_newcomers(Club& club);
  /// Fixes a member's name in the club and its matches.
  void name(Club& club, MemberRecord& member, const std::string& name);
  /// Also ends their matches in the club with no result, but for rated ones.
  void remove(Club& club, const std::string& player);
  /// The club must have another host.
  void dismiss_host(Club& club, const std::string& player);
  void rename(const Visitor& visitor);
  /// Also in the clubs that they have left, and where a host has named them.
  void rename_everywhere(const Identity& player);
  /// Closes what they alone host, and withdraws them from tournaments.
  void bar(const std::string& player);

  void restore(Snapshot& snapshot) override;
  std::vector<std::string> journalled() const override { return ids_in(by_id_); }
  void save_whole(const std::string& id) override;
  std::size_t live_bytes() const override { return live_bytes_; }
  void sweep() override;

 private:
  Club& add(StoredClub stored);
  void index(Club& club);
  void unindex(Club& club);
  void reweigh(Club& club);
  void give_codes(ClubRecord& record);
  void show_privately(Club& club, ConnectionId id,
                      const std::vector<protocol::ClubMember>& standings);

  Players& players_;
  Matches& matches_;
  Capacity capacity_;
  std::unordered_map<std::string, Club> by_id_;
  std::unordered_map<std::string, Club*> by_code_;
  std::unordered_map<ConnectionId, Club*> by_connection_;
  std::set<std::pair<std::string, std::string>> affiliations_;  ///< A host or member, and the club.
  std::set<std::string> tournaments_;
  std::set<std::string> changed_;
  std::size_t live_bytes_ = 0;
};

/// The three kinds differ in length, so that none can be taken for another.
std::string new_code(const Context& context, protocol::CodeKind kind);

}  // namespace ludus::server
