#pragma once

#include <deque>
#include <list>
#include <map>
#include <optional>
#include <unordered_map>

#include "server/core/owners.hpp"

namespace ludus::server {

/// A request, or the refusal that a frame has already earned.
struct Incoming {
  Expected<protocol::Request, Error> request;
  bool replayed = false;  ///< Made by the hub to resume a connection, so it gets no reply.
  std::optional<PasswordsDone> passwords;  ///< Once it has waited for them.
};

/// Takes each connection's requests in order, fetches from the store what they need, and replies
/// with what their handlers make of them.
class Dispatch {
 public:
  Dispatch(Context& context, Owners& owners) : context_(context), owners_(owners) {}

  /// Handles a request now, or queues it if it or an earlier one has to wait.
  void submit(Connection& connection, Incoming incoming);
  /// Has an order obeyed, once what it concerns has been looked up.
  void submit(std::uint64_t ticket, HubCall order);
  /// Carries on with the request that waited for this.
  void resume(LookupResult result);
  void resume(PasswordsDone done);
  /// Carries on with requests that had to pause.
  void run_due();
  Millis next_due() const { return paused_.empty() ? never : next_resumption_; }
  bool has_paused() const { return !paused_.empty(); }
  void forget(ConnectionId id) { backlogs_.erase(id); }

 private:
  struct Asked {
    std::optional<Asker> asker;  ///< None if the hub asked, to resume a connection.
    bool reads_archive = false;
  };

  /// One address's reads of the archive, which are slow, and so go a few at a time.
  struct Reading {
    std::size_t under_way = 0;
    std::deque<ConnectionId> waiting;
  };

  // These say whether the request is done with.
  bool try_to_answer(Connection& connection, const Incoming& incoming);
  bool answer(Connection& connection, const Incoming& incoming, const LookupResult* lookup);
  bool answer_with(const LookupResult& result);
  bool reply_to(Connection& connection, const Incoming& incoming, const LookupResult* lookup);

  Outcome<protocol::Answer> outcome_of(Connection& connection, const Incoming& incoming,
                                       const LookupResult* lookup);
  void adopt(LookupResult& result);
  void obey_next(const LookupResult& result);
  void ask_store(const Connection& connection, Lookup lookup, bool replayed);
  void pass_on_turn(const std::string& address);
  void resume_first(std::deque<ConnectionId>& waiting);
  void work_off_backlog(Connection& connection);

  Context& context_;
  Owners& owners_;
  /// The first of each waits for its turn, the store or a password, and the rest for it. None is
  /// empty.
  std::unordered_map<ConnectionId, std::list<Incoming>> backlogs_;
  std::deque<std::pair<std::uint64_t, HubCall>> orders_;
  std::deque<Asked> asked_;  ///< The lookups under way, oldest first.
  std::unordered_map<std::string, Reading> readings_;
  std::map<std::string, std::deque<ConnectionId>> paused_;  ///< By address.
  Millis next_resumption_{};
};

}  // namespace ludus::server
