#pragma once

// A time control as people write it, in records and on the command line.

#include <string>
#include <string_view>

#include "engine/core/expected.hpp"
#include "protocol/common.hpp"

namespace ludus::protocol {

/// "5+3" is five minutes and three seconds a turn, "90s+0" is in seconds, "3d" is days a turn.
std::string write_time_control(const TimeControl& control);

/// Also takes "5", "0.5+1", "1h+30s" and "3 days". Refuses what is outside the server's limits.
Expected<TimeControl> read_time_control(std::string_view text);

}  // namespace ludus::protocol
