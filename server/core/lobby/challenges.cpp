#include "server/core/lobby/challenges.hpp"

#include <fmt/core.h>

namespace ludus::server {

void Challenges::open(const LiveMatch& live) {
  if (const auto& invited = live.match.header.invited) {
    waiting_.emplace(invited->id, live.id());
    if (!is_hidden(live, invited->id)) {
      announce(invited->id);
    }
  }
}

void Challenges::close(const LiveMatch& live, const std::string& invited) {
  waiting_.erase({invited, live.id()});
  announce(invited);
}

void Challenges::decline(LiveMatch& live) {
  const auto invited = live.match.header.invited;
  matches_.end(live, Result::aborted());
  protocol::News news{protocol::Happening::declined, live.summary()};
  news.summary.invited = on_wire(invited);
  const auto& [white, black] = live.match.header.players;
  players_.send_to((white ? white : black)->id, news);
}

void Challenges::decline_all(const std::string& player) {
  for (LiveMatch* live : all_to(player)) {
    decline(*live);
  }
}

std::vector<LiveMatch*> Challenges::all_to(const std::string& player) const {
  std::vector<LiveMatch*> found;
  auto entry = waiting_.lower_bound({player, ""});
  for (; entry != waiting_.end() && entry->first == player; ++entry) {
    found.push_back(matches_.find(entry->second));
  }
  return found;
}

bool Challenges::is_hidden(const LiveMatch& live, const std::string& invited) const {
  const auto& [white, black] = live.match.header.players;
  return players_.has_blocked(invited, (white ? white : black)->id);
}

std::vector<protocol::MatchSummary> Challenges::to(const std::string& player) const {
  std::vector<protocol::MatchSummary> summaries;
  for (const LiveMatch* live : all_to(player)) {
    if (!is_hidden(*live, player)) {
      summaries.push_back(live->summary());
    }
  }
  std::ranges::stable_sort(summaries, {}, &protocol::MatchSummary::created_at);
  return summaries;
}

std::optional<Error> Challenges::check(const Visitor& challenger, const Visitor& invited) const {
  if (&invited == &challenger) {
    return Error{code::not_allowed, "you cannot challenge yourself"};
  }
  if (!matches_.context().settings().rate_limits) {
    return std::nullopt;
  }
  const auto waiting = to(invited.id());
  for (const LiveMatch* live : all_to(invited.id())) {
    if (live->match.side_of(challenger.id())) {
      return Error{code::rate_limited, "your last challenge to them is waiting; abort it first"};
    }
  }
  if (waiting.size() >= limits::challenges_per_player) {
    return Error{code::rate_limited,
                 fmt::format("they have {} challenges waiting", waiting.size())};
  }
  return std::nullopt;
}

void Challenges::announce(const std::string& player) {
  players_.send_to(player, protocol::Challenges{to(player)});
}

}  // namespace ludus::server
