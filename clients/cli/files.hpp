#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/expected.hpp"

namespace ludus::cli {

/// At most `max_bytes` of a file, or of standard input if the path is "-".
Expected<std::string> read_file(const std::string& path, std::size_t max_bytes);

/// Refuses to overwrite.
std::optional<Failure> write_new_file(const std::string& path, std::string_view text);

}  // namespace ludus::cli
