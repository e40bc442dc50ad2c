#include "server/core/players/players.hpp"

#include "protocol/digest.hpp"
#include "protocol/names.hpp"
#include "server/core/players/credentials.hpp"
#include "server/core/players/wire.hpp"

namespace ludus::server {
namespace {

constexpr std::size_t token_bytes = 32;

}  // namespace

void Players::connect(ConnectionId id, std::string address) {
  Connection& connection = connections_[id];
  connection.id = id;
  connection.address = std::move(address);
}

void Players::admit(Connection& connection, Visitor& visitor, const std::string& token,
                    std::optional<protocol::Welcome> welcome) {
  connection.visitor = &visitor;
  connection.token_hash = hash_token(token);
  visitor.connections.push_back(connection.id);
  if (welcome) {
    listener_.welcoming(*welcome);
    context().send(connection.id, std::move(*welcome));
  } else {
    context().send(connection.id, protocol::You{on_wire(visitor.identity())});
    listener_.connection_resumed(connection);
  }
  listener_.connection_arrived(connection);
}

void Players::disconnect(ConnectionId id) {
  part(connection(id));
  connections_.erase(id);
}

void Players::part(Connection& connection) {
  Visitor* visitor = connection.visitor;
  if (visitor == nullptr) {
    return;
  }
  listener_.connection_leaving(connection);
  connection.visitor = nullptr;
  std::erase(visitor->connections, connection.id);
  if (visitor->connections.empty()) {
    listener_.player_left(visitor->id());
    roster_.release(*visitor);
  }
}

void Players::expel(ConnectionId id, std::string reason) {
  part(connection(id));
  context().emit(Expel{id, std::move(reason)});
}

std::span<const ConnectionId> Players::connections_of(const std::string& player) {
  const Visitor* visitor = roster_.find(player);
  return visitor == nullptr ? std::span<const ConnectionId>() : visitor->connections;
}

Asker Players::asker(const std::string& player) {
  const auto ids = connections_of(player);
  return {ids.empty() ? "" : connection(ids.back()).address, player};
}

void Players::send_to(const std::string& player, const protocol::Message& message) {
  for (const ConnectionId id : connections_of(player)) {
    context().send(id, message);
  }
}

Visitor& Players::adopt(const StoredPlayer& stored) {
  const std::string& id = stored.record.id;
  if (Visitor* known = roster_.find(id)) {
    return *known;
  }
  if (stored.banned) {
    bans_.try_emplace(id, true);
  }
  Visitor& visitor = roster_.add(stored);
  if (const auto reset = password_resets_.find(id);
      reset != password_resets_.end() &&
      context().lookups_answered() <= reset->second.lookups_asked) {
    reset_password(visitor.record, reset->second.hash);
  }
  return visitor;
}

Visitor* Players::find_account(const std::optional<std::string>& name,
                               const std::optional<StoredPlayer>& stored) {
  if (stored) {
    adopt(*stored);
  }
  return name ? roster_.find_account(*name) : nullptr;
}

void Players::save(Visitor& visitor) {
  visitor.record.seen_at = context().wall();
  context().store(PlayerSaved{visitor.record});
  roster_.release(visitor);
}

void Players::mark_seen(Visitor& visitor) {
  if (context().wall() - visitor.record.seen_at > limits::day.count()) {
    save(visitor);
  }
}

void Players::keep_receipt(Visitor& visitor, Receipt receipt) {
  auto& receipts = visitor.receipts;
  const bool full = receipts.size() >= limits::keys_per_player;
  if (full) {
    receipts.erase(receipts.begin());
  }
  receipts.push_back(receipt);
  context().store(ReceiptSaved{visitor.id(), std::move(receipt), context().wall(), full});
}

void Players::change_identity(Visitor& visitor, std::string name,
                              std::optional<AccountRecord> account) {
  roster_.rename(visitor, std::move(name), std::move(account));
  save(visitor);
  send_to(visitor.id(), protocol::You{on_wire(visitor.identity())});
  listener_.player_renamed(visitor);
}

void Players::set_muted(Visitor& visitor, const std::string& player, bool muted) {
  if (visitor.has_muted(player) == muted) {
    return;
  }
  std::vector<std::string> ids = visitor.record.muted.value_or(std::vector<std::string>());
  std::erase(ids, player);
  if (muted) {
    ids.push_back(player);
  }
  if (ids.size() > limits::mutes_per_player) {
    ids.erase(ids.begin());
  }
  visitor.record.muted = std::move(ids);
  save(visitor);
}

void Players::replace_name(Visitor& visitor, std::string name) {
  auto lost = visitor.record.lost_names.value_or(std::vector<std::string>());
  lost.push_back(visitor.record.name);
  if (lost.size() > limits::lost_names_kept) {
    lost.erase(lost.begin());
  }
  visitor.record.lost_names = std::move(lost);
  change_identity(visitor, std::move(name), visitor.record.account);
  listener_.name_replaced(visitor.identity());
  context().store(NameReplaced{visitor.identity()});
}

void Players::set_block(Visitor& visitor, Visitor& other, bool stands) {
  if (stands) {
    visitor.blocks.names[other.id()] = other.record.name;
    other.blocks.by.insert(visitor.id());
  } else {
    visitor.blocks.names.erase(other.id());
    other.blocks.by.erase(visitor.id());
  }
  context().store(BlockChanged{visitor.id(), other.identity(), stands});
  roster_.release(other);
  listener_.blocks_changed(visitor.id());
}

bool Players::has_blocked(const std::string& player, const std::string& other) {
  if (const Visitor* blocker = roster_.find(player)) {
    return blocker->has_blocked(other);
  }
  const Visitor* blocked = roster_.find(other);
  return blocked != nullptr && blocked->is_blocked_by(player);
}

void Players::make_bot(Visitor& visitor) {
  listener_.player_becoming_bot(visitor.id());
  AccountRecord account = *visitor.record.account;
  account.kind = AccountKind::bot;
  change_identity(visitor, visitor.record.name, std::move(account));
}

void Players::delete_account(Visitor& visitor) {
  listener_.player_barred(visitor.id());
  visitor.record = {
      .id = visitor.id(), .name = visitor.record.name, .account = visitor.record.account};
  for (const std::string& blocker : std::exchange(visitor.blocks, {}).by) {
    if (Visitor* other = roster_.find(blocker)) {
      other->blocks.names.erase(visitor.id());
    }
  }
  keep_tokens(visitor, {});
  // What is left is a guest with no token, who expires like any other.
  change_identity(visitor, std::string(protocol::deleted_name), std::nullopt);
  visitor.ratings.clear();
  visitor.exercises.clear();
  listener_.player_deleted(visitor.identity());
  context().store(AccountDeleted{visitor.id()});
}

std::string Players::issue_token(Visitor& visitor) {
  std::string token = protocol::to_hex(context().random_bytes(token_bytes));
  auto& hashes = visitor.record.token_hashes;
  if (hashes.size() == limits::devices_per_player) {
    hashes.erase(hashes.begin());
  }
  hashes.push_back(hash_token(token));
  save(visitor);
  return token;
}

void Players::keep_tokens(Visitor& visitor, std::vector<std::string> hashes) {
  visitor.record.token_hashes = std::move(hashes);
  visitor.record.transfer.reset();
  save(visitor);
  expel_signed_out(visitor);
}

void Players::expel_signed_out(const Visitor& visitor) {
  for (const ConnectionId id : std::vector(visitor.connections)) {
    if (std::ranges::count(visitor.record.token_hashes, connection(id).token_hash) == 0) {
      expel(id, "signed out");
    }
  }
}

void Players::set_password(const std::string& player, const std::string& hash) {
  password_resets_[player] = {hash, context().lookups_asked()};
  context().allowances().restore(player, limits::wrong_passwords);
  context().store(PasswordReset{player, hash});
  if (Visitor* visitor = roster_.find(player)) {
    reset_password(visitor->record, hash);
    expel_signed_out(*visitor);
  }
}

void Players::set_ban(const std::string& player, bool banned) {
  bans_[player] = banned;
  context().store(BanChanged{player, banned});
  if (!banned) {
    return;
  }
  listener_.player_barred(player);
  while (!connections_of(player).empty()) {
    expel(connections_of(player).front(), "banned by the operator");
  }
}

std::optional<Error> Players::check_ban(const std::string& player) const {
  if (const auto ban = bans_.find(player); ban != bans_.end() && ban->second) {
    return Error{code::banned, "the operator of this server has banned you"};
  }
  return std::nullopt;
}

void Players::restore(Snapshot& snapshot) {
  for (const StoredPlayer& player : snapshot.rated_players) {
    adopt(player);
  }
}

void Players::sweep() {
  roster_.for_each([this](Visitor& visitor) { mark_seen(visitor); });
}

}  // namespace ludus::server
