#include "server/core/dispatch.hpp"

#include "server/core/metering.hpp"
#include "server/core/routing.hpp"

namespace ludus::server {
namespace {

/// Passwords can wait long, and a client whose ping waited too would take its link for dead.
bool may_overtake(const Incoming& next, const Incoming& waiting) {
  const auto has_password = [](const auto& body) { return requires { body.password; }; };
  return next.request && std::holds_alternative<protocol::Ping>(next.request->body) &&
         waiting.request && std::visit(has_password, waiting.request->body);
}

}  // namespace

void Dispatch::submit(Connection& connection, Incoming incoming) {
  const auto backlog = backlogs_.find(connection.id);
  const bool queues =
      backlog != backlogs_.end() && !may_overtake(incoming, backlog->second.front());
  if (queues || !try_to_answer(connection, incoming)) {
    backlogs_[connection.id].push_back(std::move(incoming));
  }
}

void Dispatch::submit(std::uint64_t ticket, HubCall order) {
  ++context_.lookups_asked_;
  asked_.emplace_back();
  context_.effects_.lookups.push_back(lookup_for(*order.order));
  orders_.emplace_back(ticket, std::move(order));
}

void Dispatch::obey_next(const LookupResult& result) {
  const auto [ticket, order] = std::move(orders_.front());
  orders_.pop_front();
  const Expected<std::string> done =
      result.failure ? *result.failure : owners_.moderation.obey(order, result);
  context_.emit(OrderDone{ticket, static_cast<bool>(done), done ? *done : done.error().message});
}

void Dispatch::resume(LookupResult result) {
  ++context_.lookups_answered_;
  const Asked asked = std::move(asked_.front());
  asked_.pop_front();
  if (asked.asker) {
    charge_work(context_, *asked.asker, result);
  }
  const ConnectionId id = result.connection;
  if (id == 0 || backlogs_.contains(id)) {
    adopt(result);
  }
  if (id == 0) {
    obey_next(result);
  }
  const bool answered = backlogs_.contains(id) && answer_with(result);
  if (asked.reads_archive) {
    pass_on_turn(asked.asker->address);
  }
  if (answered) {
    work_off_backlog(owners_.players.connection(id));
  }
}

void Dispatch::adopt(LookupResult& result) {
  if (result.match) {
    if (auto failure = owners_.matches.adopt(std::move(*result.match))) {
      result.failure = std::move(failure);
    }
  }
  for (const auto* player : {&result.offerer, &result.player, &result.named}) {
    if (*player) {
      owners_.players.adopt(**player);
    }
  }
}

bool Dispatch::answer_with(const LookupResult& result) {
  std::list<Incoming>& backlog = backlogs_.at(result.connection);
  const bool done = answer(owners_.players.connection(result.connection), backlog.front(), &result);
  if (done) {
    backlog.pop_front();
  }
  return done;
}

void Dispatch::ask_store(const Connection& connection, Lookup lookup, bool replayed) {
  if (lookup.match && !replayed) {
    Reading& reading = readings_[connection.address];
    if (reading.under_way == limits::archive_reads_per_address) {
      reading.waiting.push_back(connection.id);
      return;
    }
    ++reading.under_way;
  }
  ++context_.lookups_asked_;
  asked_.push_back(replayed ? Asked{} : Asked{connection.asker(), lookup.match.has_value()});
  context_.effects_.lookups.push_back(std::move(lookup));
}

void Dispatch::pass_on_turn(const std::string& address) {
  Reading& reading = readings_.at(address);
  --reading.under_way;
  while (reading.under_way < limits::archive_reads_per_address && !reading.waiting.empty()) {
    resume_first(reading.waiting);
  }
  if (reading.under_way == 0) {
    readings_.erase(address);
  }
}

void Dispatch::resume(PasswordsDone done) {
  const ConnectionId id = done.connection;
  if (const auto backlog = backlogs_.find(id); backlog != backlogs_.end()) {
    backlog->second.front().passwords = std::move(done);
    work_off_backlog(owners_.players.connection(id));
  }
}

void Dispatch::run_due() {
  if (next_due() > context_.now()) {
    return;
  }
  next_resumption_ = context_.now() + limits::work_pace.interval;
  for (auto& [address, waiting] : paused_) {
    while (!waiting.empty() && context_.allowances().has(address, limits::work_pace)) {
      resume_first(waiting);
    }
  }
  std::erase_if(paused_, [](const auto& entry) { return entry.second.empty(); });
}

void Dispatch::resume_first(std::deque<ConnectionId>& waiting) {
  const ConnectionId id = waiting.front();
  waiting.pop_front();
  if (backlogs_.contains(id)) {
    work_off_backlog(owners_.players.connection(id));
  }
}

void Dispatch::work_off_backlog(Connection& connection) {
  std::list<Incoming>& backlog = backlogs_.at(connection.id);
  while (!backlog.empty() && try_to_answer(connection, backlog.front())) {
    backlog.pop_front();
  }
  if (backlog.empty()) {
    forget(connection.id);
  }
}

bool Dispatch::try_to_answer(Connection& connection, const Incoming& incoming) {
  if (!incoming.request) {
    return answer(connection, incoming, nullptr);
  }
  const auto& [id, body] = *incoming.request;
  std::optional<Lookup> lookup = lookup_for(owners_, connection, body);
  if (!incoming.replayed && !incoming.passwords) {
    if (auto refusal = check_work(owners_, connection, body, lookup.has_value())) {
      return answer(connection, {Error{refusal->code, refusal->message, id}}, nullptr);
    }
    if (must_pause(context_, connection, body)) {
      paused_[connection.address].push_back(connection.id);
      return false;
    }
  }
  if (!lookup) {
    return answer(connection, incoming, nullptr);
  }
  ask_store(connection, std::move(*lookup), incoming.replayed);
  return false;
}

bool Dispatch::answer(Connection& connection, const Incoming& incoming,
                      const LookupResult* lookup) {
  const Effects& effects = context_.effects_;
  const std::size_t changes_before = effects.changes.size();
  const std::size_t outputs_before = effects.outputs.size();
  const bool done = reply_to(connection, incoming, lookup);
  if (incoming.request && !incoming.replayed && is_metered(incoming.request->body)) {
    charge_work(context_, connection.asker(), std::span(effects.changes).subspan(changes_before),
                std::span(effects.outputs).subspan(outputs_before));
  }
  return done;
}

bool Dispatch::reply_to(Connection& connection, const Incoming& incoming,
                        const LookupResult* lookup) {
  auto& outputs = context_.effects_.outputs;
  const auto caused_from = static_cast<std::ptrdiff_t>(outputs.size());
  const bool greeted = connection.visitor != nullptr;
  auto outcome = outcome_of(connection, incoming, lookup);
  if (auto* job = std::get_if<AskPasswords>(&outcome)) {
    context_.emit(std::move(*job));
    return false;
  }
  if (incoming.replayed && !greeted && std::holds_alternative<Error>(outcome)) {
    context_.emit(Expel{connection.id, "say hello again"});
  }
  if (incoming.replayed || std::holds_alternative<Deferred>(outcome)) {
    return true;
  }
  Reply reply{connection.id, incoming.request ? incoming.request->id : incoming.request.error().id};
  if (auto* error = std::get_if<Error>(&outcome)) {
    error->id = reply.id;
    reply.answer = std::move(*error);
  } else if (reply.id) {
    reply.answer = protocol::Ok{*reply.id, std::get<protocol::Answer>(std::move(outcome))};
  }
  // A reply goes ahead of what its request caused, but after a welcome.
  outputs.emplace(greeted ? outputs.begin() + caused_from : outputs.end(), std::move(reply));
  return true;
}

Outcome<protocol::Answer> Dispatch::outcome_of(Connection& connection, const Incoming& incoming,
                                               const LookupResult* lookup) {
  if (!incoming.request) {
    return incoming.request.error();
  }
  if (lookup != nullptr && lookup->failure) {
    return Error{code::unavailable,
                 "the server could not read its database: " + lookup->failure->message};
  }
  const protocol::Request& request = *incoming.request;
  Players& players = owners_.players;
  Visitor* named =
      lookup != nullptr ? players.find_account(name_asked(request.body), lookup->named) : nullptr;
  if (connection.visitor != nullptr) {
    const PasswordsDone* passwords = incoming.passwords ? &*incoming.passwords : nullptr;
    return route(owners_, {context_, connection, *connection.visitor, request.id, named, passwords},
                 request.body);
  }
  const auto* hello = std::get_if<protocol::Hello>(&request.body);
  if (hello == nullptr) {
    return Error{code::bad_request, R"(say hello first: {"type":"hello","protocol":1})"};
  }
  const StoredPlayer* holder = lookup != nullptr && lookup->holder ? &*lookup->holder : nullptr;
  if (auto refusal = greet(players, connection, {*hello, holder, named, incoming.replayed})) {
    return *refusal;
  }
  return protocol::Answer();
}

}  // namespace ludus::server
