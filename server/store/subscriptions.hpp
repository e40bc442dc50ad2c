#pragma once

// Devices' subscriptions to Web Push.

#include <map>
#include <vector>

#include "server/core/notices/changes.hpp"
#include "server/store/database.hpp"

namespace ludus::server {

void write_change(Database& database, const SubscriptionSaved& change);
void write_change(Database& database, const SubscriptionDropped& change);

/// By player, but for the banned.
std::multimap<std::string, Subscription> read_subscriptions(Database& database,
                                                            const Keys& players);

}  // namespace ludus::server
