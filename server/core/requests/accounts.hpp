#pragma once

// Names with passwords. Hashing is slow and done elsewhere, so a request with a password is handled
// twice: once to ask for that work, and again, with every check repeated, once it is done.

#include "server/core/requests/outcome.hpp"

namespace ludus::server {

Outcome handle(const Call& call, const protocol::Register& request);
Outcome handle(const Call& call, const protocol::SignIn& request);
Outcome handle(const Call& call, const protocol::SignOut& request);
Outcome handle(const Call& call, const protocol::ChangePassword& request);
Outcome handle(const Call& call, const protocol::DeleteAccount& request);
Outcome handle(const Call& call, const protocol::BecomeBot& request);

Error no_such_account(const std::string& name);
/// For the operator. Signs the player out everywhere.
void set_password(World& world, const std::string& player, const std::string& hash);

}  // namespace ludus::server
