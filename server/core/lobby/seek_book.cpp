#include "server/core/lobby/seek_book.hpp"

#include <set>

#include "engine/catalog.hpp"
#include "server/core/matches/wire.hpp"

namespace ludus::server {
namespace {

bool is_on_the_shelf(const std::string& rules) {
  return std::ranges::count(catalog(), rules, &GameInfo::id) > 0;
}

/// As many as the lobby shows, in the order given. Games at their usual size go before made-up
/// sizes, and each rule set has a pool, its fullest, before any has two.
std::vector<protocol::SeekPool> worth_showing(const std::vector<protocol::SeekPool>& pools) {
  std::vector<const protocol::SeekPool*> ranked;
  ranked.reserve(pools.size());
  for (const protocol::SeekPool& pool : pools) {
    ranked.push_back(&pool);
  }
  std::ranges::stable_sort(ranked, std::greater(), &protocol::SeekPool::count);
  std::map<std::string, int> seen_of_rules;
  std::multimap<std::pair<bool, int>, const protocol::SeekPool*> by_claim;
  for (const protocol::SeekPool* pool : ranked) {
    by_claim.emplace(std::pair(!is_on_the_shelf(pool->rules), seen_of_rules[pool->rules]++), pool);
  }
  std::set<const protocol::SeekPool*> chosen;
  for (auto next = by_claim.begin();
       next != by_claim.end() && chosen.size() < limits::lobby_seek_pools; ++next) {
    chosen.insert(next->second);
  }
  std::vector<protocol::SeekPool> shown;
  shown.reserve(chosen.size());
  for (const protocol::SeekPool* pool : chosen) {
    shown.push_back(*pool);
  }
  return shown;
}

}  // namespace

SeekBook::Terms SeekBook::terms_of(const SeekRecord& seek) {
  return {seek.rules, seek.clock, seek.rated, seek.player.account == AccountKind::bot};
}

void SeekBook::add(SeekRecord seek) {
  ++size_;
  queues_[terms_of(seek)].push_back(seek.player.id);
  Seeker& seeker = seekers_[seek.player.id];
  seeker.seeks.push_back(std::move(seek));
}

void SeekBook::remove(const SeekRecord& seek) {
  --size_;
  const auto queue = queues_.find(terms_of(seek));
  std::erase(queue->second, seek.player.id);
  if (queue->second.empty()) {
    queues_.erase(queue);
  }
  const auto seeker = seekers_.find(seek.player.id);
  auto& seeks = seeker->second.seeks;
  seeks.erase(std::ranges::find(seeks, seek.id, &SeekRecord::id));
  if (seeks.empty()) {
    seekers_.erase(seeker);
  }
}

void SeekBook::rename(const Identity& player) {
  if (const auto seeker = seekers_.find(player.id); seeker != seekers_.end()) {
    for (SeekRecord& seek : seeker->second.seeks) {
      seek.player = player;
    }
  }
}

void SeekBook::set_away(const std::string& player, Millis since) {
  if (const auto seeker = seekers_.find(player); seeker != seekers_.end()) {
    seeker->second.away_since = since;
  }
}

std::span<const SeekRecord> SeekBook::of(const std::string& player) const {
  const auto seeker = seekers_.find(player);
  return seeker == seekers_.end() ? std::span<const SeekRecord>() : seeker->second.seeks;
}

const SeekRecord* SeekBook::find(const std::string& player, const SeekRecord& like) const {
  for (const SeekRecord& seek : of(player)) {
    if (terms_of(seek) == terms_of(like)) {
      return &seek;
    }
  }
  return nullptr;
}

const SeekRecord* SeekBook::find_opponent(
    const SeekRecord& seek, const std::function<bool(const SeekRecord&)>& suits) const {
  for (const std::string& player : queues_.at(terms_of(seek))) {
    if (player == seek.player.id || (!seek.lasts() && !is_here(player))) {
      continue;
    }
    if (const SeekRecord* theirs = find(player, seek); suits(*theirs)) {
      return theirs;
    }
  }
  return nullptr;
}

std::vector<protocol::SeekPool> SeekBook::pools() const {
  std::vector<protocol::SeekPool> pools;
  for (const auto& [terms, players] : queues_) {
    const bool lasts = terms.clock && terms.clock->days;
    const auto here =
        std::ranges::count_if(players, [&](const auto& id) { return lasts || is_here(id); });
    if (here > 0 && !terms.for_bots) {
      pools.push_back(
          {terms.rules, on_wire(terms.clock), static_cast<std::uint32_t>(here), terms.rated});
    }
  }
  return worth_showing(pools);
}

bool SeekBook::is_here(const std::string& player) const {
  return seekers_.at(player).away_since == never;
}

}  // namespace ludus::server
