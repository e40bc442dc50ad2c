#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "protocol/documents.hpp"
#include "server/core/settings.hpp"
#include "server/net/listener.hpp"
#include "server/net/log.hpp"

namespace ludus::server {

enum class Task : std::uint8_t { serve, admin, backup, restore, move_to_postgres };

struct Options {
  Task task = Task::serve;
  std::string argument;  ///< The admin command, or the backup's file.
  bool lan = false;
  Endpoint listen{"127.0.0.1", 8753};
  std::filesystem::path data;
  std::filesystem::path lessons;  ///< Empty for the built-in courses alone.
  std::string database;           ///< With `nats`, for a node of a cluster.
  std::string nats;
  std::string nats_ca;
  Settings hub;
  bool push = true;
  protocol::SiteInfo site;
  std::filesystem::path imprint;
  std::filesystem::path privacy;
  std::filesystem::path word_list;
  std::vector<std::string> allowed_origins;
  std::vector<std::string> embed_origins;
  std::vector<Network> trusted_proxies;
  std::size_t bot_threads = 1;
  std::string log_level = "info";
  log::Format log_format = log::Format::text;
};

}  // namespace ludus::server
