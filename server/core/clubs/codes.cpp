// What people type to get into a club: the code of its door, its hosts' key, or a pupil's card.

#include <fmt/core.h>

#include "protocol/names.hpp"
#include "server/core/clubs/class_list.hpp"
#include "server/core/clubs/requests.hpp"
#include "server/core/players/credentials.hpp"
#include "server/core/players/names.hpp"

namespace ludus::server {
namespace {

using CodeAnswer = protocol::EnterCode::Answer;

MemberRecord* member_with_card(Club& club, std::string_view code) {
  const std::string wanted = plain_code(code);
  for (MemberRecord& member : club.record.members) {
    if (member.card && plain_code(member.card->code) == wanted) {
      return &member;
    }
  }
  return nullptr;
}

/// The card's guest is made at its first use. Only the club has the name from the list.
Outcome<CodeAnswer> use_card(Clubs& clubs, const Call& call, Club& club, MemberRecord& member) {
  Players& players = clubs.players();
  const std::string& id = member.player.id;
  if (auto refusal = players.check_ban(id)) {
    return *refusal;
  }
  Visitor* pupil = players.roster().find(id);
  if (pupil == nullptr) {
    if (!call.context.allowances().take(call.connection.address, limits::new_guests)) {
      return Error{code::rate_limited,
                   "too many new guests have come from your network; wait a moment"};
    }
    pupil = &players.roster().add({{.id = id, .name = guest_name(call.context)}});
  }
  if (pupil->record.account) {
    return Error{code::not_allowed, "this card's pupil has an account now; sign in with that"};
  }
  // A new card signs out whoever had the old one. The caller cannot be expelled in mid-request.
  if (!std::exchange(member.card->used, true)) {
    const bool is_caller = pupil == &call.visitor;
    players.keep_tokens(
        *pupil, is_caller ? std::vector{call.connection.token_hash} : std::vector<std::string>());
    clubs.save(club, member);
  }
  if (pupil != &call.visitor) {
    players.hand_over(call.connection);
  }
  CodeAnswer answer{club.id(), players.issue_token(*pupil)};
  call.context.store(PlayerKept{id});
  return answer;
}

/// A host who has lost their identity again and again must still get in, so the oldest gives way.
void use_key(Clubs& clubs, Club& club, const Identity& player) {
  ClubRecord& record = club.record;
  if (club.is_host(player.id)) {
    return;
  }
  if (club.hosts().size() >= limits::club_hosts) {
    record.cohosts.erase(record.cohosts.begin());
  }
  record.cohosts.push_back(player);
  std::erase(record.removed, player.id);
  clubs.context().store(PlayerKept{player.id});
  clubs.save(club);
}

/// Each card accounts for one name, so a list may be pasted again, and may have a name twice.
std::vector<std::string> without_cards(std::vector<std::string> names, const ClubRecord& club) {
  std::multiset<std::string> carded;
  for (const MemberRecord& member : club.members) {
    if (member.card) {
      carded.insert(protocol::keys_of(member.card->listed_as).caseless);
    }
  }
  std::erase_if(names, [&](const std::string& name) {
    return !carded.extract(protocol::keys_of(name).caseless).empty();
  });
  return names;
}

}  // namespace

std::optional<std::string> holder_of_card(Clubs& clubs, std::string_view code) {
  Club* club = clubs.find_by_code(code);
  const MemberRecord* member = club != nullptr ? member_with_card(*club, code) : nullptr;
  return member != nullptr ? std::optional(member->player.id) : std::nullopt;
}

Outcome<protocol::EnterCode::Answer> handle(Clubs& clubs, const Call& call,
                                            const protocol::EnterCode& request) {
  if (!call.may(limits::wrong_codes)) {
    return Error{code::rate_limited, "too many wrong codes have been tried; wait a moment"};
  }
  Club* club = clubs.find_by_code(request.code);
  if (club == nullptr) {
    return Error{code::bad_code, "no club or card has this code; check each letter"};
  }
  call.context.allowances().refund(call.visitor.id(), limits::wrong_codes.player);
  call.context.allowances().refund(call.connection.address, limits::wrong_codes.address);
  if (MemberRecord* member = member_with_card(*club, request.code)) {
    return use_card(clubs, call, *club, *member);
  }
  if (plain_code(request.code) == plain_code(club->record.host_key)) {
    use_key(clubs, *club, call.visitor.identity());
  }
  if (auto refusal = check_door(*club, call.visitor, false)) {
    return *refusal;
  }
  return CodeAnswer{club->id()};
}

Outcome<> handle(Clubs& clubs, const Call& call, const protocol::RenewCode& request, Club& club) {
  std::string fresh = new_code(call.context, request.kind);
  if (request.kind == protocol::CodeKind::door) {
    club.record.door_code = std::move(fresh);
  } else if (request.kind == protocol::CodeKind::key) {
    club.record.host_key = std::move(fresh);
  } else {
    MemberRecord* member = find_member(club.record, request.player.value_or(""));
    if (member == nullptr || !member->card) {
      return Error{code::not_allowed, "only pupils from the class list have cards"};
    }
    member->card->code = std::move(fresh);
    member->card->used = false;
  }
  clubs.save(club);
  return Done{};
}

Outcome<> handle(Clubs& clubs, const Call& call, const protocol::AddPupils& request, Club& club) {
  auto listed = read_class_list(request.list);
  if (!listed) {
    return Error{code::bad_request, listed.error().message};
  }
  const std::vector<std::string> names = without_cards(std::move(*listed), club.record);
  for (const std::string& name : names) {
    if (auto refusal = check_public_text(call.context, call.visitor, name)) {
      return *refusal;
    }
  }
  clubs.enrol_newcomers(club);
  auto& members = club.record.members;
  if (members.size() + names.size() > limits::club_members) {
    return Error{code::not_allowed,
                 fmt::format("that would make {} members, and a club may have {}",
                             members.size() + names.size(), limits::club_members)};
  }
  for (const std::string& name : names) {
    Identity pupil{new_player_id(call.context), name};
    pupil.name = distinct_name(members, pupil);
    members.push_back({.player = std::move(pupil),
                       .naming = Naming::fixed,
                       .card = CardRecord{new_code(call.context, protocol::CodeKind::card), name}});
  }
  call.context.store(PlayerKept{club.record.host.id});
  clubs.save(club);
  return Done{};
}

}  // namespace ludus::server
