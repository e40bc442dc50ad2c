#include "server/core/requests/dispatch.hpp"

#include <fmt/core.h>

#include "protocol/names.hpp"
#include "protocol/text.hpp"
#include "server/core/requests/accounts.hpp"
#include "server/core/requests/challenges.hpp"
#include "server/core/requests/chat.hpp"
#include "server/core/requests/clubs.hpp"
#include "server/core/requests/identity.hpp"
#include "server/core/requests/offers.hpp"
#include "server/core/requests/playing.hpp"
#include "server/core/requests/rounds.hpp"
#include "server/core/requests/seating.hpp"
#include "server/core/requests/seeking.hpp"
#include "server/core/requests/watching.hpp"
#include "server/core/tables.hpp"

namespace ludus::server {
namespace {

using protocol::Hello;
using protocol::Request;

template <class Body>
concept NamesMatch = requires(Body body) { body.match; };

template <class Body>
concept NamesClub = std::same_as<decltype(Body::club), std::string>;

template <class Body>
concept TakesKey = requires(Body body) { body.key; };

/// A key counts only for its own type of request, and its own match or club.
template <TakesKey Body>
std::string scoped_key(const Body& body) {
  if constexpr (NamesMatch<Body>) {
    return fmt::format("{} {} {}", Body::type, body.match, *body.key);
  } else if constexpr (NamesClub<Body>) {
    return fmt::format("{} {} {}", Body::type, body.club, *body.key);
  } else {
    return fmt::format("{} {}", Body::type, *body.key);
  }
}

template <TakesKey Body>
const Receipt* find_receipt(const Visitor& visitor, const Body& body) {
  if (!body.key) {
    return nullptr;
  }
  const auto found = std::ranges::find(visitor.receipts, scoped_key(body), &Receipt::key);
  return found == visitor.receipts.end() ? nullptr : &*found;
}

void keep_receipt(const Call& call, std::string key, const Ok& ok) {
  auto& receipts = call.visitor.receipts;
  if (receipts.size() >= limits::keys_per_player) {
    receipts.erase(receipts.begin());
  }
  receipts.push_back({std::move(key), ok.match, ok.seek, ok.offer, ok.line, ok.club, ok.round});
  call.world.effects.changes.emplace_back(
      ReceiptSaved{call.visitor.id(), receipts.back(), call.world.wall});
}

/// The match that must be in memory for a request: the one it names, or has already created.
template <class Body>
const std::string* match_needed(const Visitor& visitor, const Body& body) {
  if constexpr (NamesMatch<Body>) {
    return &body.match;
  } else if constexpr (std::same_as<Body, protocol::Create>) {
    const Receipt* receipt = find_receipt(visitor, body);
    return receipt != nullptr ? &receipt->match.value() : nullptr;
  } else {
    return nullptr;
  }
}

/// The name in a request that may be an account's.
template <class Body>
std::optional<std::string> name_in(const Body& body) {
  using namespace protocol;
  if constexpr (std::same_as<Body, Create>) {
    return body.opponent;
  } else if constexpr (std::same_as<Body, Hello> || std::same_as<Body, Rename> ||
                       std::same_as<Body, Register> || std::same_as<Body, SignIn>) {
    return body.name;
  } else {
    return std::nullopt;
  }
}

std::optional<std::string> name_key_in(const Request& request) {
  const auto name = std::visit([](const auto& body) { return name_in(body); }, request.body);
  return name ? std::optional(protocol::name_key(*name)) : std::nullopt;
}

std::optional<Lookup> lookup_for(const World& world, const Connection& connection,
                                 const Incoming& incoming) {
  if (!incoming.request) {
    return std::nullopt;
  }
  const protocol::RequestBody& body = incoming.request->body;
  Lookup lookup{.connection = connection.id, .name_key = name_key_in(*incoming.request)};
  if (connection.visitor != nullptr) {
    const std::string* match = std::visit(
        [&](const auto& content) { return match_needed(*connection.visitor, content); }, body);
    if (match != nullptr && !world.tables.contains(*match)) {
      lookup.match = *match;
    }
  } else if (const auto* hello = std::get_if<Hello>(&body)) {
    lookup.credential = credential_of(*hello);
  }
  if (lookup.match || lookup.credential || lookup.name_key) {
    return lookup;
  }
  return std::nullopt;
}

/// Memory knows best: an account may have been made or deleted since the store was read.
Visitor* find_named(World& world, const Request& request, const LookupResult& lookup) {
  if (lookup.named) {
    adopt_player(world, *lookup.named);
  }
  const auto key = name_key_in(request);
  const auto account = key ? world.accounts.find(*key) : world.accounts.end();
  return account == world.accounts.end() ? nullptr : &world.visitors.at(account->second);
}

template <class Body>
Outcome call_handler(const Call& call, const Body& body) {
  if constexpr (NamesMatch<Body>) {
    if (Table* table = call.world.find_table(body.match)) {
      return handle(call, body, *table);
    }
    return Error{code::unknown_match, fmt::format("there is no match \"{}\" on this server",
                                                  protocol::printable(body.match, 32))};
  } else if constexpr (NamesClub<Body>) {
    if (Club* club = call.world.find_club(body.club)) {
      return handle(call, body, *club);
    }
    return Error{code::unknown_club, "there is no such club on this server; it may have closed"};
  } else {
    return handle(call, body);
  }
}

Outcome call_handler(const Call& /*call*/, const Hello& /*hello*/) {
  return Error{code::bad_request, "this connection has already said hello"};
}

template <TakesKey Body>
Outcome call_once(const Call& call, const Body& body) {
  if (const Receipt* receipt = find_receipt(call.visitor, body)) {
    if constexpr (std::same_as<Body, protocol::Create>) {
      call_handler(call, protocol::Watch{*receipt->match});
    }
    return Ok{.match = receipt->match,
              .offer = receipt->offer,
              .seek = receipt->seek,
              .line = receipt->line,
              .club = receipt->club,
              .round = receipt->round};
  }
  Outcome outcome = call_handler(call, body);
  if (const auto* ok = std::get_if<Ok>(&outcome); ok != nullptr && body.key) {
    keep_receipt(call, scoped_key(body), *ok);
  }
  return outcome;
}

template <class Body>
Outcome call_once(const Call& call, const Body& body) {
  return call_handler(call, body);
}

Outcome outcome_of(World& world, Connection& connection, const Incoming& incoming,
                   const LookupResult* lookup) {
  if (!incoming.request) {
    return incoming.request.error();
  }
  if (lookup != nullptr && lookup->failure) {
    return Error{code::unavailable,
                 "the server could not read its database: " + lookup->failure->message};
  }
  const Request& request = *incoming.request;
  Visitor* named = lookup != nullptr ? find_named(world, request, *lookup) : nullptr;
  if (connection.visitor != nullptr) {
    const PasswordsDone* passwords = incoming.passwords ? &*incoming.passwords : nullptr;
    const Call call{world, connection, *connection.visitor, request.id, named, passwords};
    return std::visit([&](const auto& body) { return call_once(call, body); }, request.body);
  }
  if (const auto* hello = std::get_if<Hello>(&request.body)) {
    return greet(world, connection, *hello, lookup != nullptr ? lookup->holder : std::nullopt,
                 named, incoming.replayed);
  }
  return Error{code::bad_request, R"(say hello first: {"type":"hello","protocol":1})"};
}

/// False if the request has to wait for work on passwords.
bool answer(World& world, Connection& connection, const Incoming& incoming,
            const LookupResult* lookup) {
  auto& outputs = world.effects.outputs;
  const auto caused_from = static_cast<std::ptrdiff_t>(outputs.size());
  const bool greeted = connection.visitor != nullptr;
  Outcome outcome = outcome_of(world, connection, incoming, lookup);
  if (auto* job = std::get_if<AskPasswords>(&outcome)) {
    outputs.emplace_back(std::move(*job));
    return false;
  }
  if (incoming.replayed && !greeted && std::holds_alternative<Error>(outcome)) {
    outputs.emplace_back(Expel{connection.id, "say hello again"});
  }
  if (incoming.replayed || std::holds_alternative<Deferred>(outcome)) {
    return true;
  }
  Reply reply{connection.id, incoming.request ? incoming.request->id : incoming.request.error().id};
  if (auto* error = std::get_if<Error>(&outcome)) {
    error->id = reply.id;
    reply.answer = std::move(*error);
  } else if (reply.id) {
    std::get<Ok>(outcome).id = *reply.id;
    reply.answer = std::move(std::get<Ok>(outcome));
  }
  // A reply goes ahead of what its request caused, but after a welcome.
  outputs.emplace(greeted ? outputs.begin() + caused_from : outputs.end(), std::move(reply));
  return true;
}

bool ask_store(World& world, const Connection& connection, const Incoming& incoming) {
  auto lookup = lookup_for(world, connection, incoming);
  if (lookup) {
    ++world.lookups_asked;
    world.effects.lookups.push_back(std::move(*lookup));
  }
  return lookup.has_value();
}

/// Takes an archived match into memory, unless a copy that may be newer is there.
void adopt_match(World& world, LookupResult& result) {
  std::optional<MatchRecord>& record = result.match;
  if (!record || world.tables.contains(record->header.id)) {
    return;
  }
  auto match = Match::restore(std::move(*record), world.now);
  if (match) {
    world.release(add_table(world, std::move(*match)));
  } else {
    result.failure = match.error();
  }
}

/// Says whether the request is done with.
bool try_to_answer(World& world, Connection& connection, const Incoming& incoming) {
  return !ask_store(world, connection, incoming) && answer(world, connection, incoming, nullptr);
}

void work_off_backlog(World& world, Connection& connection) {
  auto& backlog = connection.backlog;
  while (!backlog.empty() && try_to_answer(world, connection, backlog.front())) {
    backlog.pop_front();
  }
}

}  // namespace

void submit(World& world, Connection& connection, Incoming incoming) {
  if (!connection.backlog.empty() || !try_to_answer(world, connection, incoming)) {
    connection.backlog.push_back(std::move(incoming));
  }
}

void resume(World& world, LookupResult result) {
  ++world.lookups_answered;
  const auto found = world.connections.find(result.connection);
  if (found == world.connections.end()) {
    return;
  }
  Connection& connection = found->second;
  adopt_match(world, result);
  if (answer(world, connection, connection.backlog.front(), &result)) {
    connection.backlog.pop_front();
    work_off_backlog(world, connection);
  }
}

void resume(World& world, PasswordsDone done) {
  if (const auto found = world.connections.find(done.connection);
      found != world.connections.end()) {
    found->second.backlog.front().passwords = std::move(done);
    work_off_backlog(world, found->second);
  }
}

}  // namespace ludus::server
