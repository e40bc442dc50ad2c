// How members and hosts come, change their names, and go.

#include "server/core/clubs/clubs.hpp"
#include "server/core/clubs/roman_names.hpp"

namespace ludus::server {

MemberRecord& Clubs::enrol(Club& club, const Identity& player) {
  ClubRecord& record = club.record;
  if (MemberRecord* known = find_member(record, player.id)) {
    return *known;
  }
  MemberRecord member{player};
  const NamePolicy policy = club.is_host(player.id) ? NamePolicy::own : record.names;
  if (policy == NamePolicy::roman) {
    member.player.name = free_roman_name(context(), record.members);
    member.naming = Naming::fixed;
  } else {
    member.player.name = distinct_name(record.members, player);
    member.naming = policy == NamePolicy::approved ? Naming::pending : Naming::own;
  }
  if (!record.tournament) {  // As guests they would be forgotten in the holidays.
    context().store(PlayerKept{player.id});
    context().store(PlayerKept{record.host.id});
  }
  record.members.push_back(std::move(member));
  save(club, record.members.back());
  return record.members.back();
}

void Clubs::enrol_newcomers(Club& club) {
  for (const auto& [id, player] : club.present()) {
    enrol(club, player);
  }
}

void Clubs::name(Club& club, MemberRecord& member, const std::string& name) {
  member.player.name = distinct_name(club.record.members, {member.player.id, name});
  member.naming = Naming::fixed;
  save(club, member);
  for (LiveMatch* live : matches_.of(member.player.id)) {
    if (live->match.header.club == club.id()) {
      matches_.rename_in(*live, member.player);
    }
  }
}

void Clubs::remove(Club& club, const std::string& player) {
  club.shut_out(player);
  // A host could escape a loss by ending a rated one.
  const auto playing = matches_.of(player);
  for (LiveMatch* live : std::vector(playing.begin(), playing.end())) {
    if (live->match.header.club == club.id() && !live->match.header.rated) {
      matches_.end(*live, Result::aborted());
    }
  }
  show_out(club, player);
  save(club);
}

void Clubs::dismiss_host(Club& club, const std::string& player) {
  std::vector<Identity> hosts = club.hosts();
  std::erase_if(hosts, [&](const Identity& host) { return host.id == player; });
  club.record.host = hosts.front();
  club.record.cohosts.assign(hosts.begin() + 1, hosts.end());
  club.record.host_key = new_code(context(), protocol::CodeKind::key);  // They know the old one.
  save(club);
}

void Clubs::rename(const Visitor& visitor) {
  std::vector<Club*> clubs = of(visitor.id());
  for (const ConnectionId connection : visitor.connections) {
    if (const auto watched = by_connection_.find(connection); watched != by_connection_.end()) {
      clubs.push_back(watched->second);
    }
  }
  for (Club* club : clubs) {
    if (club->rename(visitor.identity(), Club::GivenName::stays)) {
      save(*club);
    }
    note_change(*club);
  }
}

void Clubs::rename_everywhere(const Identity& player) {
  for (auto& [id, club] : by_id_) {
    if (club.rename(player, Club::GivenName::goes)) {
      save(club);
    }
  }
}

void Clubs::bar(const std::string& player) {
  for (Club* club : of(player)) {
    const auto& tournament = club->record.tournament;
    const bool runs_itself = tournament && tournament->starts_at <= context().wall();
    if (MemberRecord* member = tournament ? find_member(club->record, player) : nullptr) {
      member->entry = Participation::out;
      save(*club, *member);
    }
    if (club->is_host(player) && !runs_itself) {
      club->record.cohosts.empty() ? close(*club) : dismiss_host(*club, player);
    }
  }
}

}  // namespace ludus::server
