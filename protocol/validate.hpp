#pragma once

#include <optional>

#include "engine/core/expected.hpp"
#include "protocol/requests.hpp"

namespace ludus::protocol {

/// What is wrong with a well-typed request, whatever the state of the server: a size, a range, or
/// fields that exclude each other.
std::optional<Failure> validate(const RequestBody& request);
std::optional<Failure> validate(const Order& order);

/// Of a lesson's step or a puzzle. `what` opens the message.
std::optional<Failure> check_exercise_id(std::string_view what, std::string_view id);

}  // namespace ludus::protocol
