#pragma once

// What admin commands print. Users' text is made safe for a terminal.

#include <string>

#include "protocol/moderation.hpp"
#include "server/core/matches/records.hpp"

namespace ludus::server {

std::string describe(const MatchRecord& record);
/// A line for each entry, with a report's evidence below it.
std::string describe(const protocol::ModerationPage& page);

}  // namespace ludus::server
