#include "server/core/requests/dispatch.hpp"

#include <fmt/core.h>

#include "protocol/text.hpp"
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

std::optional<Lookup> lookup_for(const World& world, const Connection& connection,
                                 const Incoming& incoming) {
  if (!incoming.request) {
    return std::nullopt;
  }
  const protocol::RequestBody& body = incoming.request->body;
  if (connection.visitor == nullptr) {
    const auto* hello = std::get_if<Hello>(&body);
    if (auto hash = hello != nullptr ? credential_of(*hello) : std::nullopt) {
      return Lookup{connection.id, Lookup::Kind::credential, std::move(*hash)};
    }
    return std::nullopt;
  }
  const std::string* match = std::visit(
      [&](const auto& content) { return match_needed(*connection.visitor, content); }, body);
  if (match != nullptr && !world.tables.contains(*match)) {
    return Lookup{connection.id, Lookup::Kind::match, *match};
  }
  return std::nullopt;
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
                   LookupResult* lookup) {
  if (!incoming.request) {
    return incoming.request.error();
  }
  if (const auto* failure = lookup != nullptr ? std::get_if<Failure>(&lookup->found) : nullptr) {
    return Error{code::unavailable, "the server could not read its database: " + failure->message};
  }
  const Request& request = *incoming.request;
  if (connection.visitor != nullptr) {
    const Call call{world, connection, *connection.visitor, request.id};
    return std::visit([&](const auto& body) { return call_once(call, body); }, request.body);
  }
  if (const auto* hello = std::get_if<Hello>(&request.body)) {
    auto* stored = lookup != nullptr ? std::get_if<StoredPlayer>(&lookup->found) : nullptr;
    return greet(world, connection, *hello, stored, incoming.replayed);
  }
  return Error{code::bad_request, R"(say hello first: {"type":"hello","protocol":1})"};
}

void answer(World& world, Connection& connection, const Incoming& incoming, LookupResult* lookup) {
  auto& outputs = world.effects.outputs;
  const auto caused_from = static_cast<std::ptrdiff_t>(outputs.size());
  const bool greeted = connection.visitor != nullptr;
  Outcome outcome = outcome_of(world, connection, incoming, lookup);
  if (incoming.replayed || std::holds_alternative<Deferred>(outcome)) {
    return;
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
  auto* record = std::get_if<MatchRecord>(&result.found);
  if (record == nullptr || world.tables.contains(record->header.id)) {
    return;
  }
  auto match = Match::restore(std::move(*record), world.now);
  if (match) {
    world.release(add_table(world, std::move(*match)));
  } else {
    result.found = match.error();
  }
}

}  // namespace

void submit(World& world, Connection& connection, Incoming incoming) {
  if (connection.backlog.empty() && !ask_store(world, connection, incoming)) {
    answer(world, connection, incoming, nullptr);
  } else {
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
  auto& backlog = connection.backlog;
  adopt_match(world, result);
  answer(world, connection, backlog.front(), &result);
  backlog.pop_front();
  for (; !backlog.empty() && !ask_store(world, connection, backlog.front()); backlog.pop_front()) {
    answer(world, connection, backlog.front(), nullptr);
  }
}

}  // namespace ludus::server
