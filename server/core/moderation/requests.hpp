#pragma once

#include "server/core/moderation/moderation.hpp"
#include "server/core/players/call.hpp"

namespace ludus::server {

// reports.cpp

Outcome<> handle(Moderation& moderation, const Call& call, const protocol::ReportPlayer& request);
Outcome<> handle(Moderation& moderation, const Call& call, const protocol::ReportName& request,
                 LiveMatch& live);
Outcome<> handle(Moderation& moderation, const Call& call, const protocol::ReportChat& request,
                 LiveMatch& live);

}  // namespace ludus::server
