// Opening, entering and closing clubs, and who may be in them under which name.

#include <fmt/core.h>

#include "protocol/names.hpp"
#include "server/core/clubs/requests.hpp"
#include "server/core/clubs/roman_names.hpp"

namespace ludus::server {
namespace {

/// Otherwise newcomers become members only when they are first paired.
bool enrols_at_the_door(const ClubRecord& club) {
  return club.names != NamePolicy::own || !club.homework.empty();
}

/// Hosts, and pupils from a class list, keep the names that they have.
void change_name_policy(Clubs& clubs, Club& club, NamePolicy policy) {
  club.record.names = policy;
  for (MemberRecord& member : club.record.members) {
    if (club.is_host(member.player.id) || member.card) {
      continue;
    }
    if (policy == NamePolicy::roman) {
      clubs.name(club, member, free_roman_name(clubs.context(), club.record.members));
    } else if (policy == NamePolicy::approved) {
      member.naming = Naming::fixed;
    } else if (member.naming == Naming::pending) {
      member.naming = Naming::own;
    }
  }
}

void change_switches(Clubs& clubs, Club& club, const protocol::SetClub& request) {
  Switches& switches = club.record.switches;
  const Switches wanted{request.chat.value_or(switches.chat),
                        request.hints.value_or(switches.hints),
                        request.analysis.value_or(switches.analysis)};
  if (std::exchange(switches, wanted) != wanted) {
    for (const auto& [serial, live] : std::map(club.unfinished)) {
      clubs.matches().publish(*clubs.matches().find(live->id()));
    }
  }
}

}  // namespace

std::optional<Error> check_host(const Call& call, const Club& club) {
  if (club.record.tournament) {
    return Error{code::not_allowed, "a tournament runs by itself"};
  }
  if (!club.is_host(call.visitor.id())) {
    return Error{code::not_allowed, "only the club's host may do that"};
  }
  return std::nullopt;
}

void charge_for_reading(const Call& call, const Club& club) {
  const std::size_t bytes = club.bytes / limits::club_bytes_per_work_byte;
  call.context.allowances().charge_work(call.asker(), bytes / limits::kib);
}

std::optional<Error> check_door(const Club& club, const Visitor& visitor, bool plays) {
  const std::string& player = visitor.id();
  if (club.has_removed(player)) {
    return Error{code::not_allowed, "the host has removed you from this club"};
  }
  const auto has_blocked = [&](const Identity& host) { return visitor.is_blocked_by(host.id); };
  const bool is_shut = club.record.locked ||
                       (!club.record.tournament && std::ranges::any_of(club.hosts(), has_blocked));
  if (is_shut && !club.is_host(player) && find_member(club.record, player) == nullptr) {
    return Error{code::not_allowed, "the host has locked this club's door"};
  }
  if (plays && !club.record.tournament && !club.has_room_for(player)) {
    return Error{code::not_allowed,
                 fmt::format("this club is full: it may have {} members", limits::club_members)};
  }
  return std::nullopt;
}

Expected<MemberRecord*, Error> member_named(Clubs& clubs, Club& club, const std::string& player) {
  if (MemberRecord* member = find_member(club.record, player)) {
    return member;
  }
  if (const auto present = club.present(); present.contains(player)) {
    return &clubs.enrol(club, present.at(player));
  }
  return Error{code::not_allowed, "that player is not in this club"};
}

Outcome<protocol::OpenClub::Answer> handle(Clubs& clubs, const Call& call,
                                           const protocol::OpenClub& request) {
  const auto is_own = [&](const auto& club) { return club.host.id == call.visitor.id(); };
  const auto hosted = std::ranges::count_if(clubs.summaries_for(call.visitor.id()), is_own);
  if (call.context.settings().rate_limits &&
      std::cmp_greater_equal(hosted, limits::clubs_per_host)) {
    return Error{code::rate_limited, fmt::format("a player may host {} clubs; close one first",
                                                 limits::clubs_per_host)};
  }
  if (auto refusal = clubs.check_capacity(call.connection.address)) {
    return *refusal;
  }
  if (!call.may(limits::new_matches)) {
    return Error{code::rate_limited, "you are opening clubs too fast; wait a few seconds"};
  }
  const Club& club = clubs.open({.name = request.name,
                                 .host = call.visitor.identity(),
                                 .origin = origin_at(call.connection.address)});
  return protocol::OpenClub::Answer{club.id()};
}

Outcome<> handle(Clubs& clubs, const Call& call, const protocol::WatchClub& request, Club& club) {
  const Identity player = call.visitor.identity();
  const bool is_host = !check_host(call, club);
  const bool plays = request.play.value_or(!is_host);
  if (auto refusal = check_door(club, call.visitor, plays)) {
    return *refusal;
  }
  if (plays && enrols_at_the_door(club.record)) {
    clubs.enrol(club, player);
  }
  mark_homework(clubs, club, call.visitor);
  if (is_host && call.context.wall() - club.record.used_at > limits::day.count()) {
    clubs.save(club);
  }
  charge_for_reading(call, club);
  clubs.enter(club, call.connection.id, {player, plays});
  return Done{};
}

Outcome<> handle(Clubs& clubs, const Call& call, const protocol::UnwatchClub& /*request*/) {
  clubs.leave(call.connection.id);
  return Done{};
}

Outcome<> handle(Clubs& clubs, const Call& /*call*/, const protocol::SetClub& request, Club& club) {
  ClubRecord& record = club.record;
  const NamePolicy policy = request.names ? static_cast<NamePolicy>(*request.names) : record.names;
  record.locked = request.locked.value_or(record.locked);
  record.admits_bots = request.bots ? request.bots : record.admits_bots;
  if (record.locked || policy != record.names) {
    clubs.enrol_newcomers(club);
  }
  if (policy != record.names) {
    change_name_policy(clubs, club, policy);
  }
  change_switches(clubs, club, request);
  clubs.save(club);
  return Done{};
}

Outcome<> handle(Clubs& clubs, const Call& /*call*/, const protocol::NameMember& request,
                 Club& club) {
  const auto member = member_named(clubs, club, request.player);
  if (!member) {
    return member.error();
  }
  const std::string own = (*member)->player.name;
  const std::string name = request.name.value_or(own);
  if (auto fault = name != own ? protocol::check_guest_name(name) : std::nullopt) {
    return Error{code::bad_request, fault->message};
  }
  clubs.name(club, **member, name);
  return Done{};
}

Outcome<> handle(Clubs& clubs, const Call& /*call*/, const protocol::SetHost& request, Club& club) {
  if (club.is_host(request.player) == request.host) {
    return Done{};
  }
  if (!request.host) {
    if (club.record.cohosts.empty()) {
      return Error{code::not_allowed, "a club needs a host; name another first"};
    }
    clubs.dismiss_host(club, request.player);
    return Done{};
  }
  if (club.hosts().size() >= limits::club_hosts) {
    return Error{code::not_allowed, fmt::format("a club may have {} hosts", limits::club_hosts)};
  }
  const auto member = member_named(clubs, club, request.player);
  if (!member) {
    return member.error();
  }
  club.record.cohosts.push_back((*member)->player);
  clubs.save(club);
  return Done{};
}

Outcome<> handle(Clubs& clubs, const Call& /*call*/, const protocol::RemoveMember& request,
                 Club& club) {
  const std::string& player = request.player;
  if (club.has_removed(player)) {
    return Done{};
  }
  if (club.is_host(player)) {
    return Error{code::not_allowed, "the host cannot be removed"};
  }
  if (find_member(club.record, player) == nullptr &&
      clubs.players().roster().find(player) == nullptr) {
    return Error{code::not_allowed, "that player is not in this club"};
  }
  clubs.remove(club, player);
  return Done{};
}

Outcome<> handle(Clubs& clubs, const Call& call, const protocol::CloseClub& /*request*/,
                 Club& club) {
  const auto& tournament = club.record.tournament;
  const bool may_call_off =
      tournament && club.is_host(call.visitor.id()) && call.context.wall() < tournament->starts_at;
  if (auto refusal = may_call_off ? std::nullopt : check_host(call, club)) {
    return *refusal;
  }
  clubs.close(club);
  return Done{};
}

}  // namespace ludus::server
