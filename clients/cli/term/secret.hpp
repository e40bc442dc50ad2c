#pragma once

#include <string>

#include "engine/core/expected.hpp"

namespace ludus::cli {

/// One line of standard input. On a terminal it is asked for, and not shown as it is typed.
Expected<std::string> read_secret(const std::string& prompt);
/// On a terminal it is asked for twice.
Expected<std::string> read_new_secret(const std::string& prompt);

}  // namespace ludus::cli
