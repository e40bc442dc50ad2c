// Names, and names with passwords. Hashing is slow and done elsewhere, so a request with a password
// is handled twice: once to ask for that work, and again, with every check repeated, once it is
// done.

#include "server/core/players/names.hpp"
#include "server/core/players/requests.hpp"

namespace ludus::server {
namespace {

Error needs_account() {
  return {code::not_allowed, "you are a guest; register or sign in first"};
}

Error too_busy() {
  return {code::rate_limited, "the server is busy with passwords; try again in a moment"};
}

/// Empty once the password is known to be the account's. Until then, what the request comes to.
template <class Answer = Done>
std::optional<Outcome<Answer>> verify(const Call& call, const Visitor& owner,
                                      const std::string& password,
                                      const std::optional<std::string>& chosen = std::nullopt) {
  if (!owner.record.account) {
    return needs_account();
  }
  const std::string& hash = owner.record.account->password_hash;
  // A try is paid for in advance, so that many at once count too. Those of devices that are signed
  // in are counted apart, so that no stranger can use them up.
  const limits::Rate& tries =
      &owner == &call.visitor ? limits::own_wrong_passwords : limits::wrong_passwords;
  Allowances& allowances = call.context.allowances();
  if (call.passwords == nullptr) {
    if (!allowances.take(owner.id(), tries)) {
      return Error{code::rate_limited, "too many wrong passwords; wait half a minute"};
    }
    return AskPasswords{call.connection.id, password, hash, chosen, call.asker()};
  }
  if (!call.passwords->busy && call.passwords->matched_hash != hash) {
    return Error{code::bad_password, "that password is wrong"};
  }
  allowances.refund(owner.id(), tries);
  if (call.passwords->busy) {
    return too_busy();
  }
  return std::nullopt;
}

}  // namespace

Outcome<> handle(Players& players, const Call& call, const protocol::Rename& request) {
  if (request.name == call.visitor.record.name) {
    return Done{};
  }
  if (call.visitor.record.account) {
    return Error{code::not_allowed, "an account keeps the name that it registered"};
  }
  if (auto refusal = check_new_name(call.context, request.name, call.named)) {
    return *refusal;
  }
  if (auto refusal = check_change_of_name(call.context, call.visitor, request.name)) {
    return *refusal;
  }
  rename_guest(players, call.visitor, request.name);
  return Done{};
}

Outcome<> handle(Players& players, const Call& call, const protocol::Register& request) {
  if (call.visitor.record.account) {
    return Error{code::not_allowed, "you have an account already; sign out to register another"};
  }
  if (call.named != nullptr) {
    return name_is_taken(*call.named);
  }
  if (auto refusal = check_change_of_name(call.context, call.visitor, request.name)) {
    return *refusal;
  }
  if (call.passwords == nullptr) {
    return AskPasswords{
        .connection = call.connection.id, .chosen = request.password, .asker = call.asker()};
  }
  if (!call.passwords->chosen_hash) {
    return too_busy();
  }
  call.visitor.record.transfer.reset();  // It was made for a guest, and would open the account.
  players.change_identity(
      call.visitor, request.name,
      AccountRecord{*call.passwords->chosen_hash, AccountKind::person, call.context.wall()});
  for (Visitor* guest : players.roster().guests_named(request.name)) {
    take_name_away(players, *guest);
  }
  return Done{};
}

Outcome<protocol::SignIn::Answer> handle(Players& players, const Call& call,
                                         const protocol::SignIn& request) {
  using Answer = protocol::SignIn::Answer;
  if (call.named == nullptr) {
    return no_such_account(request.name);
  }
  if (auto unsettled = verify<Answer>(call, *call.named, request.password)) {
    return *unsettled;
  }
  if (auto refusal = players.check_ban(call.named->id())) {
    return *refusal;
  }
  if (call.named != &call.visitor) {
    players.hand_over(call.connection);
  }
  return Answer{players.issue_token(*call.named)};
}

Outcome<> handle(Players& players, const Call& call, const protocol::SignOut& request) {
  if (!call.visitor.record.account) {
    return needs_account();
  }
  std::vector<std::string> kept;
  if (request.everywhere != true) {
    kept = call.visitor.record.token_hashes;
    std::erase(kept, call.connection.token_hash);
  }
  players.keep_tokens(call.visitor, std::move(kept));
  return Done{};
}

Outcome<> handle(Players& players, const Call& call, const protocol::ChangePassword& request) {
  if (auto unsettled = verify(call, call.visitor, request.password, request.new_password)) {
    return *unsettled;
  }
  call.visitor.record.account->password_hash = call.passwords->chosen_hash.value();
  players.keep_tokens(call.visitor, {call.connection.token_hash});
  return Done{};
}

Outcome<> handle(Players& players, const Call& call, const protocol::DeleteAccount& request) {
  if (auto unsettled = verify(call, call.visitor, request.password)) {
    return *unsettled;
  }
  players.delete_account(call.visitor);
  return Done{};
}

Outcome<> handle(Players& players, const Call& call, const protocol::BecomeBot& /*request*/) {
  if (!call.visitor.record.account) {
    return needs_account();
  }
  if (!call.visitor.is_bot()) {
    players.make_bot(call.visitor);
  }
  return Done{};
}

}  // namespace ludus::server
