#pragma once

#include <map>
#include <span>
#include <string>
#include <unordered_map>

#include "server/core/outcome.hpp"
#include "server/core/owner.hpp"
#include "server/core/players/listener.hpp"
#include "server/core/players/roster.hpp"

namespace ludus::server {

/// Who is here: connections, identities, accounts and bans.
class Players final : public Owner {
 public:
  Players(Context& context, PlayerListener& listener)
      : Owner(context), listener_(listener), roster_(context) {}

  Roster& roster() { return roster_; }

  void connect(ConnectionId id, std::string address);
  /// Gives a connection to a player. Without a `welcome`, it is one that an earlier hub served.
  void admit(Connection& connection, Visitor& visitor, const std::string& token,
             std::optional<protocol::Welcome> welcome);
  void disconnect(ConnectionId id);
  Connection& connection(ConnectionId id) { return connections_.at(id); }
  std::span<const ConnectionId> connections_of(const std::string& player);
  std::size_t connection_count() const { return connections_.size(); }
  /// With the address of their latest connection, if they have one.
  Asker asker(const std::string& player);
  /// To each of the player's connections.
  void send_to(const std::string& player, const protocol::Message& message);

  /// Takes a player from a lookup into memory, unless a copy that may be newer is there.
  Visitor& adopt(const StoredPlayer& stored);
  /// The account with this name, given what the store had under it. Memory knows best: an account
  /// may have been made or deleted since the store was read.
  Visitor* find_account(const std::optional<std::string>& name,
                        const std::optional<StoredPlayer>& stored);

  void save(Visitor& visitor);
  /// Notes that the player was here, so that they do not expire.
  void mark_seen(Visitor& visitor);
  void keep_receipt(Visitor& visitor, Receipt receipt);
  /// Stores the change, and shows it wherever the player appears.
  void change_identity(Visitor& visitor, std::string name, std::optional<AccountRecord> account);
  void set_muted(Visitor& visitor, const std::string& player, bool muted);
  /// For a moderator: also in all that the player has played and said.
  void replace_name(Visitor& visitor, std::string name);
  void set_block(Visitor& visitor, Visitor& other, bool stands);
  /// At least one of the two must be in memory.
  bool has_blocked(const std::string& player, const std::string& other);
  bool are_apart(const std::string& one, const std::string& other) {
    return has_blocked(one, other) || has_blocked(other, one);
  }
  /// The device on this connection is about to become another player's.
  void hand_over(const Connection& connection) { listener_.device_changing_hands(connection); }
  void note_practice(const Visitor& visitor) { listener_.player_practised(visitor); }
  void make_bot(Visitor& visitor);
  void delete_account(Visitor& visitor);

  /// For one more device.
  std::string issue_token(Visitor& visitor);
  /// Revokes the other tokens, and closes their connections.
  void keep_tokens(Visitor& visitor, std::vector<std::string> hashes);
  /// For the operator. Signs the player out everywhere.
  void set_password(const std::string& player, const std::string& hash);

  /// A ban ends all that the player has going, and closes their connections.
  void set_ban(const std::string& player, bool banned);
  std::optional<Error> check_ban(const std::string& player) const;

  void restore(Snapshot& snapshot) override;
  // Players have rows of their own, and nothing in the journal.
  std::vector<std::string> journalled() const override { return {}; }
  void save_whole(const std::string& /*id*/) override {}
  std::size_t live_bytes() const override { return 0; }
  void sweep() override;
  void free_released() override { roster_.free_released(); }

 private:
  struct Reset {
    std::string hash;
    std::uint64_t lookups_asked = 0;  ///< These may still bring the old password.
  };

  void part(Connection& connection);
  void expel(ConnectionId id, std::string reason);
  void expel_signed_out(const Visitor& visitor);

  PlayerListener& listener_;
  Roster roster_;
  std::unordered_map<ConnectionId, Connection> connections_;
  /// The bans that the hub has met. The store has all, but a lookup may be older than a ban.
  std::map<std::string, bool> bans_;
  std::map<std::string, Reset> password_resets_;
};

}  // namespace ludus::server
