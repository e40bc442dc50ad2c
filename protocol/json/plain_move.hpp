#pragma once

#include <optional>
#include <string_view>

#include "protocol/requests.hpp"

namespace ludus::protocol::json {

/// Reads a move of one step, if it is written with only known fields, small numbers and plain ASCII
/// strings, as nearly all are. This takes a tenth of the full parser's time. Empty for any other
/// text, which the full parser must then judge.
std::optional<Request> read_plain_move(std::string_view text);

}  // namespace ludus::protocol::json
