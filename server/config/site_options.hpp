#pragma once

#include <CLI/CLI.hpp>

#include "server/config/options.hpp"

namespace ludus::server {

/// The options of a public server: its name, its pages and its word list.
void add_site_options(CLI::App& app, Options& options);

/// Reads the files that those options name. Says what is wrong with one, if anything is.
std::optional<Failure> read_site_files(Options& options);

}  // namespace ludus::server
