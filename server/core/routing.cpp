#include "server/core/routing.hpp"

#include <fmt/core.h>

#include "server/core/players/names.hpp"
#include "server/core/players/receipts.hpp"

namespace ludus::server {
namespace {

using protocol::AnswerTo;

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
const Receipt* receipt_for(const Visitor& visitor, const Body& body) {
  return body.key ? find_receipt(visitor, scoped_key(body)) : nullptr;
}

template <class Body>
const std::string* match_in(const Visitor& visitor, const Body& body) {
  if constexpr (NamesMatch<Body>) {
    return &body.match;
  } else if constexpr (std::same_as<Body, protocol::Create>) {
    const Receipt* receipt = receipt_for(visitor, body);
    return receipt != nullptr ? &receipt->match.value() : nullptr;
  } else {
    return nullptr;
  }
}

template <class Body>
std::optional<std::string> name_in(const Body& body) {
  if constexpr (std::same_as<Body, protocol::Create>) {
    return body.opponent;
  } else if constexpr (boost::mp11::mp_contains<
                           boost::mp11::mp_list<protocol::Hello, protocol::Rename,
                                                protocol::Register, protocol::SignIn>,
                           Body>::value) {
    return body.name;
  } else {
    return std::nullopt;
  }
}

/// Why the caller may not show others the text in this request, if it has any and they may not.
template <class Body>
std::optional<Error> check_speech(const Call& call, const Body& body) {
  using Naming = boost::mp11::mp_list<protocol::Register, protocol::OpenClub, protocol::Announce>;
  const std::string* text = nullptr;
  if constexpr (std::same_as<Body, protocol::Say>) {
    text = &body.text;
  } else if constexpr (boost::mp11::mp_contains<Naming, Body>::value) {
    text = &body.name;
  } else if constexpr (std::same_as<Body, protocol::NameMember>) {
    text = body.name ? &*body.name : nullptr;
  }
  return text != nullptr ? check_public_text(call.context, call.visitor, *text) : std::nullopt;
}

template <class Body>
Outcome<AnswerTo<Body>> call_handler(Owners& owners, const Call& call, const Body& body) {
  if (auto refusal = check_speech(call, body)) {
    return *refusal;
  }
  if constexpr (NamesMatch<Body>) {
    if (LiveMatch* live = owners.matches.find(body.match)) {
      return handle(owners, call, body, *live);
    }
    return owners.matches.why_unknown(body.match);
  } else if constexpr (NamesClub<Body>) {
    if (Club* club = owners.clubs.find(body.club)) {
      const auto refusal = OpenToMembers<Body> ? std::nullopt : check_host(call, *club);
      return refusal ? *refusal : handle(owners, call, body, *club);
    }
    return Error{code::unknown_club, "there is no such club on this server; it may have closed"};
  } else {
    return handle(owners, call, body);
  }
}

template <TakesKey Body>
Outcome<AnswerTo<Body>> call_once(Owners& owners, const Call& call, const Body& body) {
  if (const Receipt* receipt = receipt_for(call.visitor, body)) {
    if constexpr (std::same_as<Body, protocol::Create>) {
      call_handler(owners, call, protocol::Watch{*receipt->match});
    }
    return answer_in<AnswerTo<Body>>(*receipt);
  }
  auto outcome = call_handler(owners, call, body);
  if (const auto* answer = std::get_if<AnswerTo<Body>>(&outcome); answer != nullptr && body.key) {
    owners.players.keep_receipt(call.visitor, receipt_of(scoped_key(body), *answer));
  }
  return outcome;
}

template <class Body>
Outcome<AnswerTo<Body>> call_once(Owners& owners, const Call& call, const Body& body) {
  return call_handler(owners, call, body);
}

template <class Answer>
Outcome<protocol::Answer> with_any_answer(Outcome<Answer> outcome) {
  return std::visit([](auto& content) -> Outcome<protocol::Answer> { return std::move(content); },
                    outcome);
}

}  // namespace

const std::string* match_needed(const Visitor& visitor, const protocol::RequestBody& request) {
  return std::visit([&](const auto& body) { return match_in(visitor, body); }, request);
}

std::optional<std::string> name_asked(const protocol::RequestBody& request) {
  return std::visit([](const auto& body) { return name_in(body); }, request);
}

std::optional<Lookup> lookup_for(Owners& owners, const Connection& connection,
                                 const protocol::RequestBody& request) {
  Lookup lookup{.connection = connection.id, .name = name_asked(request)};
  if (connection.visitor != nullptr) {
    const std::string* match = match_needed(*connection.visitor, request);
    const bool may_accept = std::holds_alternative<protocol::Accept>(request) ||
                            std::holds_alternative<protocol::MakeOffer>(request);
    if (match != nullptr &&
        (!owners.matches.has(*match) || (may_accept && owners.matches.lacks_offerer(*match)))) {
      lookup.match = *match;
    }
    if (const auto* typed = std::get_if<protocol::EnterCode>(&request)) {
      lookup.player = holder_of_card(owners.clubs, typed->code);
    } else if (const auto* block = std::get_if<protocol::Block>(&request)) {
      lookup.player = block->player;
    } else if (const auto* report = std::get_if<protocol::ReportPlayer>(&request)) {
      lookup.player = report->player;
    }
  } else if (const auto* hello = std::get_if<protocol::Hello>(&request)) {
    lookup.credential = credential_of(*hello);
  }
  if (lookup.match || lookup.credential || lookup.name || lookup.player) {
    return lookup;
  }
  return std::nullopt;
}

Lookup lookup_for(const protocol::Order& order) {
  Lookup lookup{.name = order.name};
  if (order.concerns_player()) {
    lookup.player = order.subject;
  } else if (order.measure == protocol::Measure::delete_chat) {
    lookup.match = order.subject;
  } else if (order.measure == protocol::Measure::close_club) {
    lookup.tournament = order.subject;
  }
  return lookup;
}

Outcome<protocol::Answer> route(Owners& owners, const Call& call,
                                const protocol::RequestBody& request) {
  return std::visit(
      [&](const auto& body) { return with_any_answer(call_once(owners, call, body)); }, request);
}

}  // namespace ludus::server
