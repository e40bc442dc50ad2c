#pragma once

#include "server/core/players/call.hpp"
#include "server/core/players/players.hpp"

namespace ludus::server {

// greeting.cpp
struct Greeting {
  const protocol::Hello& hello;
  const StoredPlayer* holder = nullptr;  ///< Whom the store found for its credential.
  const Visitor* named = nullptr;        ///< The account that has the name which it asks for.
  bool replayed = false;
};
/// The hash under which the store knows the token or code of a hello, if it has either.
std::optional<std::string> credential_of(const protocol::Hello& hello);
/// For the first hello of a connection. Gives the refusal, if there is one.
std::optional<Error> greet(Players& players, Connection& connection, const Greeting& greeting);
Outcome<> handle(Players& players, const Call& call, const protocol::Hello& request);
Outcome<> handle(Players& players, const Call& call, const protocol::Ping& request);
Outcome<protocol::Transfer::Answer> handle(Players& players, const Call& call,
                                           const protocol::Transfer& request);

// accounts.cpp
Outcome<> handle(Players& players, const Call& call, const protocol::Rename& request);
Outcome<> handle(Players& players, const Call& call, const protocol::Register& request);
Outcome<protocol::SignIn::Answer> handle(Players& players, const Call& call,
                                         const protocol::SignIn& request);
Outcome<> handle(Players& players, const Call& call, const protocol::SignOut& request);
Outcome<> handle(Players& players, const Call& call, const protocol::ChangePassword& request);
Outcome<> handle(Players& players, const Call& call, const protocol::DeleteAccount& request);
Outcome<> handle(Players& players, const Call& call, const protocol::BecomeBot& request);

// blocks.cpp

Outcome<> handle(Players& players, const Call& call, const protocol::Block& request);
Outcome<protocol::ListBlocks::Answer> handle(Players& players, const Call& call,
                                             const protocol::ListBlocks& request);

// progress.cpp
Outcome<> handle(Players& players, const Call& call, const protocol::FinishStep& request);
Outcome<protocol::FinishPuzzle::Answer> handle(Players& players, const Call& call,
                                               const protocol::FinishPuzzle& request);
Outcome<protocol::NextPuzzle::Answer> handle(Players& players, const Call& call,
                                             const protocol::NextPuzzle& request);
Outcome<protocol::ListProgress::Answer> handle(Players& players, const Call& call,
                                               const protocol::ListProgress& request);

}  // namespace ludus::server
