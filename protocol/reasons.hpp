#pragma once

#include <string_view>
#include <vector>

#include "protocol/messages.hpp"

namespace ludus::protocol {

/// A refusal's English message as an id with values, followed by those of its `cause`. Released
/// messages never change, so languages/en/refusals.json can give each as a pattern.
std::vector<Reason> reasons_in(std::string_view message);

}  // namespace ludus::protocol
