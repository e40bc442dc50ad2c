#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "server/core/settings.hpp"
#include "server/net/listener.hpp"

namespace ludus::server {

struct Options {
  Endpoint listen{"127.0.0.1", 8753};
  std::filesystem::path data;
  Settings hub;
  std::vector<std::string> allowed_origins;
  std::size_t bot_threads = 1;
  std::string log_level = "info";
  /// If not empty, this is sent to a running server, in place of serving.
  std::string admin_command;
};

/// Reads flags, then the environment, then the config file. If there is nothing to run, because of
/// `--help` or a mistake, it has said so and gives the exit status.
std::variant<Options, int> read_options(int argc, const char* const* argv);

}  // namespace ludus::server
