#pragma once

#include "server/core/calls.hpp"
#include "server/core/clubs/clubs.hpp"

namespace ludus::server {

/// Carries out the orders of the operator and the moderators. It keeps nothing in memory.
class Moderation final : public Owner {
 public:
  Moderation(Context& context, Clubs& clubs)
      : Owner(context), players_(clubs.players()), matches_(clubs.matches()), clubs_(clubs) {}

  Players& players() const { return players_; }

  /// Logs the order, unless it is refused. What it concerns has been looked up, and adopted.
  Expected<std::string> obey(const HubCall& call, const LookupResult& found);
  /// Ends a match with no result. One that was set aside is discarded. False if there is neither.
  bool end_match(const std::string& match);

  /// The unfinished matches that have this id or one of these players, or else all. Newest first.
  std::vector<protocol::MatchSummary> list_matches(const HubCall& call) const;
  /// The same for clubs, which are also found by a part of their name.
  std::vector<protocol::ClubListing> list_clubs(const HubCall& call) const;

  void restore(Snapshot& /*snapshot*/) override {}
  std::vector<std::string> journalled() const override { return {}; }
  void save_whole(const std::string& /*id*/) override {}
  std::size_t live_bytes() const override { return 0; }

 private:
  // Each says what it has done.
  Expected<std::string> carry_out(const HubCall& call, const LookupResult& found);
  Expected<std::string> deal_with(Visitor& player, const HubCall& call);
  Expected<std::string> rename(Visitor& player, const std::string& name);
  Expected<std::string> delete_chat(const protocol::Order& order);
  Expected<std::string> close_club(const std::string& id, const LookupResult& found);

  Players& players_;
  Matches& matches_;
  Clubs& clubs_;
};

}  // namespace ludus::server
