#pragma once

// What takes both players: draws, takebacks and rematches.

#include "server/core/requests/outcome.hpp"

namespace ludus::server {

Outcome handle(const Call& call, const protocol::MakeOffer& request, Table& table);
Outcome handle(const Call& call, const protocol::Accept& request, Table& table);
Outcome handle(const Call& call, const protocol::Decline& request, Table& table);

}  // namespace ludus::server
