#pragma once

#include <CLI/CLI.hpp>

#include "server/config/options.hpp"

namespace ludus::server {

/// The subcommands of `admin`. Each leaves in `options` the line that is sent to the server.
void add_admin_commands(CLI::App& app, Options& options);

}  // namespace ludus::server
