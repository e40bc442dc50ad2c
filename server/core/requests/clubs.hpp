#pragma once

// Opening, entering and closing clubs.

#include "server/core/requests/outcome.hpp"

namespace ludus::server {

Outcome handle(const Call& call, const protocol::OpenClub& request);
Outcome handle(const Call& call, const protocol::WatchClub& request, Club& club);
Outcome handle(const Call& call, const protocol::UnwatchClub& request);
Outcome handle(const Call& call, const protocol::RemoveMember& request, Club& club);
Outcome handle(const Call& call, const protocol::CloseClub& request, Club& club);

/// Takes a new or a restored club into memory.
Club& add_club(World& world, ClubRecord record);
/// Stores a club that has changed, and has it shown with the next news.
void save(World& world, Club& club);
std::optional<Error> check_host(const Call& call, const Club& club);

std::vector<protocol::ClubSummary> clubs_of(const World& world, const std::string& player);
void leave_club(World& world, Connection& connection);
void rename_in_clubs(World& world, const Visitor& visitor);
void close_clubs_of(World& world, const std::string& host);
void expire_clubs(World& world);

}  // namespace ludus::server
