#pragma once

#include "server/core/players/visitor.hpp"

namespace ludus::server {

/// What the other owners need to hear about players.
class PlayerListener {
 public:
  /// Adds what the player has with the other owners.
  virtual void welcoming(protocol::Welcome& welcome) = 0;
  /// A new hub has taken over a connection. It gets no welcome, and may have missed news.
  virtual void connection_resumed(const Connection& connection) = 0;
  /// After its welcome or its resumption.
  virtual void connection_arrived(const Connection& connection) = 0;
  virtual void connection_leaving(const Connection& connection) = 0;
  /// Their last connection has gone.
  virtual void player_left(const std::string& player) = 0;
  /// Their name has changed, or their kind of account.
  virtual void player_renamed(const Visitor& visitor) = 0;
  /// A moderator has given them this name, which must stand wherever an earlier one did.
  virtual void name_replaced(const Identity& player) = 0;
  virtual void blocks_changed(const std::string& blocker) = 0;
  virtual void device_changing_hands(const Connection& connection) = 0;
  /// They have finished a lesson's step or a puzzle.
  virtual void player_practised(const Visitor& visitor) = 0;
  virtual void player_becoming_bot(const std::string& player) = 0;
  /// They are banned, or about to be deleted, and can finish nothing that they began.
  virtual void player_barred(const std::string& player) = 0;
  /// With the name that stands in their place.
  virtual void player_deleted(const Identity& player) = 0;

 protected:
  ~PlayerListener() = default;
};

}  // namespace ludus::server
