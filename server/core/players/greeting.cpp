// Who is on a connection.

#include <fmt/core.h>

#include "server/core/players/credentials.hpp"
#include "server/core/players/names.hpp"
#include "server/core/players/requests.hpp"
#include "server/core/players/wire.hpp"

namespace ludus::server {
namespace {

constexpr std::size_t code_half_length = 5;

Expected<Visitor*, Error> add_guest(Players& players, const Connection& connection,
                                    const Greeting& greeting) {
  const auto& name = greeting.hello.name;
  if (auto refusal =
          name ? check_new_name(players.context(), *name, greeting.named) : std::nullopt) {
    return *refusal;
  }
  Context& context = players.context();
  if (!context.allowances().take(connection.address, limits::new_guests)) {
    return Error{code::rate_limited,
                 "too many new guests have come from your network; try again in a moment"};
  }
  return &players.roster().add(
      {{.id = new_player_id(context), .name = name ? *name : guest_name(context)}});
}

bool accepts(const PlayerRecord& record, const protocol::Hello& hello, std::int64_t wall) {
  const std::string hash = *credential_of(hello);
  if (hello.token) {
    return std::ranges::find(record.token_hashes, hash) != record.token_hashes.end();
  }
  return record.transfer && record.transfer->hash == hash && record.transfer->expires_at > wall;
}

Error refusal_of(const protocol::Hello& hello) {
  if (hello.token) {
    return {code::bad_token,
            "this server does not know that token; say hello without it to start afresh"};
  }
  return {code::bad_code,
          "that code is wrong, used or expired; make a new one on the other device"};
}

bool may_keep_name(Players& players, const Visitor& guest, const StoredPlayer& stored) {
  const std::string& name = guest.record.name;
  const bool registered = name == stored.record.name && stored.name_registered;
  return !registered &&
         !check_new_name(players.context(), name, players.roster().find_account(name));
}

Expected<Visitor*, Error> recognize(Players& players, const Greeting& greeting) {
  const StoredPlayer* stored = greeting.holder;
  if (stored == nullptr) {
    return refusal_of(greeting.hello);
  }
  Visitor& visitor = players.adopt(*stored);
  if (!accepts(visitor.record, greeting.hello, players.context().wall())) {
    return refusal_of(greeting.hello);
  }
  if (auto refusal = players.check_ban(visitor.id())) {
    return *refusal;
  }
  if (players.context().settings().rate_limits && !greeting.replayed &&
      visitor.connections.size() >= limits::connections_per_player) {
    return Error{code::rate_limited, fmt::format("a player may have {} connections; close a tab",
                                                 limits::connections_per_player)};
  }
  if (visitor.receipts.empty()) {  // They may have come into memory by name, without these.
    visitor.receipts = stored->receipts;
  }
  if (visitor.exercises.empty()) {
    visitor.exercises = stored->exercises;
  }
  if (!visitor.record.account && !may_keep_name(players, visitor, *stored)) {
    take_name_away(players, visitor);
  }
  return &visitor;
}

protocol::Welcome welcome(const Settings& settings, const Visitor& visitor, std::string token) {
  return {.limits = {.message_bytes = limits::message_bytes,
                     .name_chars = limits::name_chars,
                     .chat_chars = limits::chat_chars,
                     .steps_per_move = limits::steps_per_move,
                     .matches_per_player = limits::matches_per_player,
                     .seeks_per_player = limits::seeks_per_player,
                     .watched_per_connection = limits::watched_per_connection,
                     .requests_per_second = std::chrono::seconds(1) / limits::requests.interval,
                     .lobby_page_size = limits::lobby_page_size},
          .player = on_wire(visitor.identity()),
          .token = std::move(token),
          .chat = settings.chat,
          .public_url = settings.public_url,
          .moderator = visitor.record.moderator};
}

}  // namespace

std::optional<std::string> credential_of(const protocol::Hello& hello) {
  if (hello.token) {
    return hash_token(*hello.token);
  }
  return hello.code ? std::optional(hash_code(*hello.code)) : std::nullopt;
}

std::optional<Error> greet(Players& players, Connection& connection, const Greeting& greeting) {
  const protocol::Hello& hello = greeting.hello;
  const auto found = hello.token || hello.code ? recognize(players, greeting)
                                               : add_guest(players, connection, greeting);
  if (!found) {
    return found.error();
  }
  Visitor& visitor = **found;
  if (hello.code) {
    visitor.record.transfer.reset();
  }
  const std::string token = hello.token ? *hello.token : players.issue_token(visitor);
  players.mark_seen(visitor);
  // Coming back is never refused, so a new name is passed over if it would be.
  const Allowances& allowances = players.context().allowances();
  const bool may_write = allowances.has(visitor.id(), limits::work.player) &&
                         allowances.has(connection.address, limits::work.address);
  if (hello.name && !visitor.record.account && may_write &&
      !check_new_name(players.context(), *hello.name, greeting.named) &&
      !check_change_of_name(players.context(), visitor, *hello.name)) {
    rename_guest(players, visitor, *hello.name);
  }
  std::optional<protocol::Welcome> message;
  if (!greeting.replayed) {
    message = welcome(players.context().settings(), visitor, token);
    if (hello.token && greeting.holder->pushing) {
      message->pushing = true;
    }
  }
  players.admit(connection, visitor, token, std::move(message));
  return std::nullopt;
}

Outcome<> handle(Players& /*players*/, const Call& /*call*/, const protocol::Hello& /*request*/) {
  return Error{code::bad_request, "this connection has already said hello"};
}

Outcome<> handle(Players& /*players*/, const Call& /*call*/, const protocol::Ping& /*request*/) {
  return Done{};
}

Outcome<protocol::Transfer::Answer> handle(Players& players, const Call& call,
                                           const protocol::Transfer& /*request*/) {
  const std::string text = call.context.random_code(2, code_half_length);
  const std::int64_t life = limits::transfer_code_life.count();
  call.visitor.record.transfer = TransferCode{hash_code(text), call.context.wall() + life};
  players.save(call.visitor);
  return protocol::Transfer::Answer{text, life};
}

}  // namespace ludus::server
