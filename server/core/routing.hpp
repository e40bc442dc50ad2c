#pragma once

// What a request needs from the store, and the way to its handler. Both follow from its type: one
// with a `match` or a `club` is handed that, and one with a `key` is carried out once.

#include "server/core/owners.hpp"

namespace ludus::server {

/// Empty if all that the request needs is in memory.
std::optional<Lookup> lookup_for(Owners& owners, const Connection& connection,
                                 const protocol::RequestBody& request);
/// It is for no connection.
Lookup lookup_for(const protocol::Order& order);

/// The match that must be in memory for a request: the one it names, or has already created.
const std::string* match_needed(const Visitor& visitor, const protocol::RequestBody& request);
/// Of the name in a request that may be an account's.
std::optional<std::string> name_asked(const protocol::RequestBody& request);

Outcome<protocol::Answer> route(Owners& owners, const Call& call,
                                const protocol::RequestBody& request);

}  // namespace ludus::server
