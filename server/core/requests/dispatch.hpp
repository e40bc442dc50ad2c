#pragma once

// Takes each connection's requests in order, and hands each to its handler.

#include "server/core/world.hpp"

namespace ludus::server {

/// Handles a request now, or queues it if it or an earlier one needs something from the store.
void submit(World& world, Connection& connection, Incoming incoming);
/// Carries on with the request that waited for this.
void resume(World& world, LookupResult result);
void resume(World& world, PasswordsDone done);

}  // namespace ludus::server
