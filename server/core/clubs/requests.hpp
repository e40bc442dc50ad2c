#pragma once

#include "server/core/clubs/clubs.hpp"
#include "server/core/players/call.hpp"

namespace ludus::server {

/// A request that names a club is for its hosts alone, unless it is one of these.
template <class Body>
concept OpenToMembers = boost::mp11::mp_contains<
    boost::mp11::mp_list<protocol::WatchClub, protocol::CloseClub, protocol::SetEntry>,
    Body>::value;

/// Why the caller may not act as this club's host, if they may not.
std::optional<Error> check_host(const Call& call, const Club& club);
/// For a request that goes through all of a club, though it stores and sends little.
void charge_for_reading(const Call& call, const Club& club);
/// Why this player may not come in, to play or to look on, if they may not.
std::optional<Error> check_door(const Club& club, const Visitor& visitor, bool plays);
/// A member, or a newcomer who is here and becomes one by this.
Expected<MemberRecord*, Error> member_named(Clubs& clubs, Club& club, const std::string& player);

// membership.cpp
Outcome<protocol::OpenClub::Answer> handle(Clubs& clubs, const Call& call,
                                           const protocol::OpenClub& request);
Outcome<> handle(Clubs& clubs, const Call& call, const protocol::WatchClub& request, Club& club);
Outcome<> handle(Clubs& clubs, const Call& call, const protocol::UnwatchClub& request);
Outcome<> handle(Clubs& clubs, const Call& call, const protocol::SetClub& request, Club& club);
Outcome<> handle(Clubs& clubs, const Call& call, const protocol::NameMember& request, Club& club);
Outcome<> handle(Clubs& clubs, const Call& call, const protocol::SetHost& request, Club& club);
Outcome<> handle(Clubs& clubs, const Call& call, const protocol::RemoveMember& request, Club& club);
Outcome<> handle(Clubs& clubs, const Call& call, const protocol::CloseClub& request, Club& club);

// codes.cpp
/// The player whose card has this code, if it is a card's.
std::optional<std::string> holder_of_card(Clubs& clubs, std::string_view code);
Outcome<protocol::EnterCode::Answer> handle(Clubs& clubs, const Call& call,
                                            const protocol::EnterCode& request);
Outcome<> handle(Clubs& clubs, const Call& call, const protocol::RenewCode& request, Club& club);
Outcome<> handle(Clubs& clubs, const Call& call, const protocol::AddPupils& request, Club& club);

// rounds.cpp
Outcome<protocol::StartRound::Answer> handle(Clubs& clubs, const Call& call,
                                             const protocol::StartRound& request, Club& club);
Outcome<> handle(Clubs& clubs, const Call& call, const protocol::EndRound& request, Club& club);
Outcome<> handle(Clubs& clubs, const Call& call, const protocol::SetResult& request, Club& club);
Outcome<> handle(Clubs& clubs, const Call& call, const protocol::AddResult& request, Club& club);
Outcome<> handle(Clubs& clubs, const Call& call, const protocol::NewSeason& request, Club& club);

// homework.cpp
/// Brings a member's homework up to date with what they have done.
void mark_homework(Clubs& clubs, Club& club, const Visitor& visitor);
Outcome<> handle(Clubs& clubs, const Call& call, const protocol::SetHomework& request, Club& club);
Outcome<> handle(Clubs& clubs, const Call& call, const protocol::DropHomework& request, Club& club);

}  // namespace ludus::server
