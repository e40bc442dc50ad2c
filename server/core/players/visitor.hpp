#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "server/core/effects.hpp"
#include "server/core/players/records.hpp"

namespace ludus::server {

/// A player in memory: one with a connection, a seat in an unfinished rated match, or a rated seek
/// that lasts.
struct Visitor {
  PlayerRecord record;
  std::vector<Receipt> receipts;
  std::map<std::string, RatingRecord> ratings;
  std::vector<ExerciseRecord> exercises;
  Blocks blocks;
  std::vector<ConnectionId> connections;
  int holds = 0;  ///< See Roster::hold.
  std::uint64_t lookups_when_released = 0;

  const std::string& id() const { return record.id; }
  Identity identity() const {
    return {record.id, record.name,
            record.account ? std::optional(record.account->kind) : std::nullopt};
  }
  bool is_bot() const { return record.account && record.account->kind == AccountKind::bot; }
  bool has_muted(const std::string& player) const {
    return record.muted && std::ranges::count(*record.muted, player) > 0;
  }
  bool has_blocked(const std::string& player) const { return blocks.names.contains(player); }
  bool is_blocked_by(const std::string& player) const { return blocks.by.contains(player); }
  bool is_in_use() const { return !connections.empty() || holds > 0; }
};

struct Connection {
  ConnectionId id = 0;
  std::string address;
  Visitor* visitor = nullptr;  ///< Null before `hello`.
  std::string token_hash;
  Allowance requests;
  Millis lag{};

  Asker asker() const { return {address, visitor != nullptr ? visitor->id() : ""}; }
};

}  // namespace ludus::server
