#pragma once

#include <variant>

#include "server/core/world.hpp"

namespace ludus::server {

namespace code = protocol::code;
using protocol::Error;
using protocol::Ok;

/// The reply comes later, with the answer to an effect.
struct Deferred {};

/// What a request comes to. A handler that returns an Error has changed nothing. One that returns
/// AskPasswords has not either, and is called again with the answer.
using Outcome = std::variant<Ok, Error, Deferred, AskPasswords>;

/// A request from a player who has said hello. Handlers of requests that name a match also get its
/// table.
struct Call {
  World& world;
  Connection& connection;
  Visitor& visitor;
  const std::optional<protocol::RequestId>& id;
  Visitor* named = nullptr;  ///< The account that has the name in the request, if there is one.
  const PasswordsDone* passwords = nullptr;
};

/// The side for which the caller acts in a match of any status.
inline Expected<Side, Error> seat_in(const Call& call, const Table& table) {
  if (const auto side = table.match.side_of(call.visitor.id())) {
    return *side;
  }
  return Error{code::not_a_player, "you are not playing in this match"};
}

inline Expected<Side, Error> seat_in_unfinished(const Call& call, const Table& table) {
  auto side = seat_in(call, table);
  if (side && table.match.status() == Status::finished) {
    return Error{code::finished, "this match is over"};
  }
  return side;
}

}  // namespace ludus::server
