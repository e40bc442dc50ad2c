#pragma once

#include <optional>

#include "engine/core/expected.hpp"
#include "protocol/requests.hpp"

namespace ludus::protocol {

/// What is wrong with a well-typed request, whatever the state of the server: a size, a range, or
/// fields that exclude each other.
std::optional<Failure> validate(const RequestBody& request);

}  // namespace ludus::protocol
