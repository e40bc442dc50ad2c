#pragma once

#include <variant>

#include "server/config/options.hpp"

namespace ludus::server {

/// Reads flags, then the environment, then the config file. If there is nothing to run, because of
/// `--help` or a mistake, it has said so and gives the exit status.
std::variant<Options, int> read_options(int argc, const char* const* argv);

}  // namespace ludus::server
