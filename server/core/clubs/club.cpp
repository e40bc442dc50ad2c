#include "server/core/clubs/club.hpp"

#include <set>

#include <fmt/core.h>

#include "protocol/names.hpp"
#include "protocol/text.hpp"

namespace ludus::server {

std::size_t Club::board_count() const {
  std::size_t count = 0;
  for (const RoundRecord& round : rounds) {
    count += round.boards.size();
  }
  return count;
}

std::vector<Identity> Club::hosts() const {
  std::vector<Identity> all = record.cohosts;
  all.insert(all.begin(), record.host);
  return all;
}

bool Club::is_host(const std::string& player) const {
  return player == record.host.id || std::ranges::count(record.cohosts, player, &Identity::id) > 0;
}

bool Club::has_removed(const std::string& player) const {
  return std::ranges::count(record.removed, player) > 0;
}

bool Club::admits(const std::string& player) const {
  if (const MemberRecord* member = find_member(record, player)) {
    return member->naming != Naming::pending;
  }
  const bool is_open = !record.locked && record.names == NamePolicy::own;
  return is_host(player) || (is_open && !has_removed(player));
}

std::map<std::string, Identity> Club::present() const {
  std::map<std::string, Identity> players;
  for (const auto& [connection, watcher] : watchers) {
    if (watcher.plays) {
      players.emplace(watcher.player.id, watcher.player);
    }
  }
  std::map<std::string, Identity> members;
  for (const MemberRecord& member : record.members) {
    auto here = players.extract(member.player.id);
    if (here && member.naming != Naming::pending && member.entry == Participation::in) {
      members.insert(std::move(here));
    }
  }
  if (!record.tournament) {  // A club's newcomers become members when they are first paired.
    members.merge(players);
  }
  return members;
}

bool Club::has_room_for(const std::string& player) const {
  std::map<std::string, Identity> everyone = present();
  for (const MemberRecord& member : record.members) {
    everyone.emplace(member.player.id, member.player);
  }
  return everyone.contains(player) || everyone.size() < limits::club_members;
}

std::map<std::string, const Match*> Club::round_matches() const {
  std::map<std::string, const Match*> matches;
  for (const auto& [serial, live] : unfinished) {
    const MatchHeader& header = live->match.header;
    for (const Side side : both_sides) {
      if (header.round && !live->match.is_bot(side)) {
        matches.emplace(header.players[side]->id, &live->match);
      }
    }
  }
  return matches;
}

std::vector<MemberRecord> Club::in_standings() const {
  std::map<std::string, Identity> newcomers = present();
  std::vector<MemberRecord> members;
  for (const MemberRecord& member : record.members) {
    newcomers.erase(member.player.id);
    if (member.naming != Naming::pending) {
      members.push_back(
          {.player = member.player, .entry = member.entry, .carried = member.carried});
    }
  }
  for (auto& [id, player] : newcomers) {
    player.name = distinct_name(members, player);
    members.push_back({player});
  }
  return members;
}

Scorebook Club::scorebook() const {
  return {id(), record.name, record.season, in_standings(), rounds, record.tournament};
}

void Club::update(const LiveMatch& live) {
  if (live.match.status() == Status::finished) {
    unfinished.erase(live.serial);
  } else {
    unfinished.emplace(live.serial, &live);
  }
}

void Club::shut_out(const std::string& player) {
  if (record.removed.size() == limits::club_removals_kept) {
    record.removed.erase(record.removed.begin());
  }
  record.removed.push_back(player);
  std::erase_if(record.members, [&](const auto& member) { return member.player.id == player; });
}

bool Club::rename(const Identity& player, GivenName given) {
  const auto correct = [&](Identity& named) {
    return named.id == player.id && std::exchange(named, player) != player;
  };
  for (auto& [connection, watcher] : watchers) {
    correct(watcher.player);
  }
  bool changed = correct(record.host);
  for (Identity& cohost : record.cohosts) {
    changed |= correct(cohost);
  }
  if (MemberRecord* member = find_member(record, player.id)) {
    Identity known = player;
    if (player.name == protocol::deleted_name) {
      member->card.reset();
    } else {
      const bool is_fixed = member->naming == Naming::fixed && given == GivenName::stays;
      known.name = is_fixed ? member->player.name : distinct_name(record.members, player);
    }
    changed |= std::exchange(member->player, known) != known;
  }
  return changed;
}

std::string distinct_name(const std::vector<MemberRecord>& members, const Identity& player) {
  constexpr std::size_t number_chars = 8;  // With its brackets, a space and an ellipsis.
  std::set<std::string_view> taken;
  for (const MemberRecord& member : members) {
    if (member.player.id != player.id) {
      taken.insert(member.player.name);
    }
  }
  const std::string stem = protocol::printable(player.name, limits::name_chars - number_chars);
  std::string name = player.name;
  for (int number = 2; taken.contains(name); ++number) {
    name = fmt::format("{} ({})", stem, number);
  }
  return name;
}

}  // namespace ludus::server
