#pragma once

// The server's log, on standard error. Each message is made printable, so that nothing a user
// typed can forge a line or reach the operator's terminal as an escape.

#include <cstdint>
#include <string>
#include <string_view>

namespace ludus::server::log {

enum class Format : std::uint8_t {
  text,
  json,  ///< One object a line, with `time`, `level` and `message`.
};

/// `level` is one of debug, info, warn, error and off.
void start(const std::string& level, Format format);

void debug(std::string_view message);
void info(std::string_view message);
void warn(std::string_view message);
void error(std::string_view message);

}  // namespace ludus::server::log
