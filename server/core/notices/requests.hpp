#pragma once

#include "server/core/notices/notices.hpp"
#include "server/core/players/call.hpp"

namespace ludus::server {

Outcome<> handle(Notices& notices, const Call& call, const protocol::ClearInbox& request);
Outcome<> handle(Notices& notices, const Call& call, const protocol::SubscribePush& request);
Outcome<> handle(Notices& notices, const Call& call, const protocol::UnsubscribePush& request);

}  // namespace ludus::server
