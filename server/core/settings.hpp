#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "protocol/word_list.hpp"
#include "server/core/notices/records.hpp"
#include "server/core/time.hpp"
#include "server/core/tournaments/records.hpp"

namespace ludus::server {

/// What an operator or a test may choose about the hub.
struct Settings {
  bool rate_limits = true;
  bool chat = true;
  bool always_beats = false;  ///< Commits each second even when idle, to notice a lost lease.
  Millis claim_grace = limits::claim_grace;
  std::optional<std::string> public_url;
  std::size_t max_matches = limits::usual_max_matches;  ///< Unfinished ones.
  std::size_t max_clubs = limits::usual_max_clubs;
  limits::Rate archived = limits::archived;
  std::size_t compaction_floor = limits::compaction_floor;
  std::vector<Recurrence> recurring;
  protocol::WordList words;
  /// Becomes the server's key, unless it has one. Without it nothing is pushed.
  std::optional<PushKey> fresh_push_key;
  std::vector<std::string> push_services;  ///< Origins, besides those of the browsers' makers.
};

/// Gives that many random bytes: secure ones in the server, seeded ones in tests.
using RandomBytes = std::function<std::string(std::size_t)>;

}  // namespace ludus::server
