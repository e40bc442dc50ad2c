#pragma once

// Making a match, and taking a seat in one.

#include "server/core/requests/outcome.hpp"

namespace ludus::server {

Occupant bot_of(int level);
/// Takes one new match from the caller's allowance, or says why there is none.
std::optional<Error> take_new_match(const Call& call);
/// With the increment spelled out, so that equal terms compare equal.
std::optional<TimeControl> spelled_out(std::optional<TimeControl> clock);
/// Likewise for a flag, which is then true or empty.
std::optional<bool> only_if_true(std::optional<bool> flag);

Outcome handle(const Call& call, const protocol::Create& request);
Outcome handle(const Call& call, const protocol::Join& request, Table& table);

}  // namespace ludus::server
