#include "server/core/requests/accounts.hpp"

#include "protocol/names.hpp"
#include "protocol/text.hpp"
#include "server/core/requests/identity.hpp"
#include "server/core/requests/seeking.hpp"
#include "server/core/tables.hpp"

namespace ludus::server {
namespace {

Error needs_account() {
  return {code::not_allowed, "you are a guest; register or sign in first"};
}

Error too_busy() {
  return {code::rate_limited, "the server is busy with passwords; try again in a moment"};
}

/// Empty once the password is known to be the account's. Until then, what the request comes to.
std::optional<Outcome> verify(const Call& call, const Visitor& owner, const std::string& password,
                              const std::optional<std::string>& chosen = std::nullopt) {
  World& world = call.world;
  if (!owner.record.account) {
    return needs_account();
  }
  const std::string& hash = owner.record.account->password_hash;
  // A try is paid for in advance, so that many at once count too.
  Allowance& tries = world.password_tries[owner.id()];
  if (call.passwords == nullptr) {
    if (!world.allows(tries, limits::wrong_passwords)) {
      return Error{code::rate_limited, "too many wrong passwords; wait half a minute"};
    }
    return AskPasswords{call.connection.id, password, hash, chosen};
  }
  if (!call.passwords->busy && call.passwords->matched_hash != hash) {
    return Error{code::bad_password, "that password is wrong"};
  }
  tries.refund(limits::wrong_passwords);
  return call.passwords->busy ? std::optional<Outcome>(too_busy()) : std::nullopt;
}

/// Closes the sockets whose tokens are no longer the player's.
void expel_signed_out(World& world, const Visitor& visitor) {
  for (const ConnectionId id : std::vector(visitor.connections)) {
    if (std::ranges::count(visitor.record.token_hashes, world.connections.at(id).token_hash) == 0) {
      expel(world, id, "signed out");
    }
  }
}

void keep_tokens(World& world, Visitor& visitor, std::vector<std::string> hashes) {
  visitor.record.token_hashes = std::move(hashes);
  visitor.record.transfer.reset();
  save(world, visitor);
  expel_signed_out(world, visitor);
}

void rename_guests(World& world, const std::string& name) {
  const std::string key = protocol::name_key(name);
  std::vector<std::string> guests;
  for (auto entry = world.guests.lower_bound({key, ""});
       entry != world.guests.end() && entry->first == key; ++entry) {
    guests.push_back(entry->second);
  }
  for (const std::string& id : guests) {
    take_name_away(world, world.visitors.at(id));
  }
}

}  // namespace

Outcome handle(const Call& call, const protocol::Register& request) {
  if (call.visitor.record.account) {
    return Error{code::not_allowed, "you have an account already; sign out to register another"};
  }
  if (call.named != nullptr) {
    return name_is_taken(*call.named);
  }
  if (call.passwords == nullptr) {
    return AskPasswords{.connection = call.connection.id, .chosen = request.password};
  }
  if (!call.passwords->chosen_hash) {
    return too_busy();
  }
  change_identity(
      call.world, call.visitor, request.name,
      AccountRecord{*call.passwords->chosen_hash, AccountKind::person, call.world.wall});
  rename_guests(call.world, request.name);
  return Ok{};
}

Outcome handle(const Call& call, const protocol::SignIn& request) {
  if (call.named == nullptr) {
    return no_such_account(request.name);
  }
  if (auto unsettled = verify(call, *call.named, request.password)) {
    return *unsettled;
  }
  if (auto refusal = check_ban(call.world, *call.named)) {
    return *refusal;
  }
  return Ok{.token = issue_token(call.world, *call.named)};
}

Outcome handle(const Call& call, const protocol::SignOut& request) {
  if (!call.visitor.record.account) {
    return needs_account();
  }
  std::vector<std::string> kept;
  if (request.everywhere != true) {
    kept = call.visitor.record.token_hashes;
    std::erase(kept, call.connection.token_hash);
  }
  keep_tokens(call.world, call.visitor, std::move(kept));
  return Ok{};
}

Outcome handle(const Call& call, const protocol::ChangePassword& request) {
  if (auto unsettled = verify(call, call.visitor, request.password, request.new_password)) {
    return *unsettled;
  }
  call.visitor.record.account->password_hash = call.passwords->chosen_hash.value();
  keep_tokens(call.world, call.visitor, {call.connection.token_hash});
  return Ok{};
}

Outcome handle(const Call& call, const protocol::DeleteAccount& request) {
  World& world = call.world;
  Visitor& visitor = call.visitor;
  if (auto unsettled = verify(call, visitor, request.password)) {
    return *unsettled;
  }
  forfeit_everything(world, visitor.id());
  keep_tokens(world, visitor, {});
  // What is left is a guest with no token, who expires like any other.
  change_identity(world, visitor, std::string(protocol::deleted_name), std::nullopt);
  visitor.ratings.clear();
  for (auto& [id, table] : world.tables) {
    if (erase_player(table.match.header, table.match.chat, visitor.id())) {
      save(world, table);
      publish(world, table);
    }
  }
  world.effects.changes.emplace_back(AccountDeleted{visitor.id()});
  return Ok{};
}

Outcome handle(const Call& call, const protocol::BecomeBot& /*request*/) {
  Visitor& visitor = call.visitor;
  if (!visitor.record.account) {
    return needs_account();
  }
  if (!visitor.is_bot()) {
    withdraw_seeks(call.world, visitor.id());
    AccountRecord account = *visitor.record.account;
    account.kind = AccountKind::bot;
    change_identity(call.world, visitor, visitor.record.name, std::move(account));
  }
  return Ok{};
}

Error no_such_account(const std::string& name) {
  return {code::unknown_player,
          "no account has the name \"" + protocol::printable(name, limits::name_chars) + '"'};
}

void set_password(World& world, const std::string& player, const std::string& hash) {
  world.password_resets[player] = {hash, world.lookups_asked};
  world.password_tries.erase(player);
  world.effects.changes.emplace_back(PasswordReset{player, hash});
  if (const auto visitor = world.visitors.find(player); visitor != world.visitors.end()) {
    reset_password(visitor->second.record, hash);
    expel_signed_out(world, visitor->second);
  }
}

}  // namespace ludus::server
