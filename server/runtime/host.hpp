#pragma once

#include <functional>
#include <map>
#include <memory>

#include "server/core/hub.hpp"
#include "server/net/gateway.hpp"
#include "server/workers/committer.hpp"
#include "server/workers/passwords.hpp"
#include "server/workers/search_pool.hpp"

namespace ludus::server {

/// The host's clocks now.
Time current_time();

/// A hub that carries on from `snapshot`, on real time and secure randomness.
std::unique_ptr<Hub> start_hub(Snapshot snapshot, const Settings& settings);

/// Empty if the hub was not there, or what it saw and did has not reached the disk.
using HubReply = std::function<void(std::optional<HubAnswer>)>;

/// What a host works with.
struct HostParts {
  EventLoop& loop;
  Store& store;
  SearchPool& search;
  Passwords& passwords;
  Metrics& metrics;
  Settings settings;
  std::function<void(Alert)> push;
};

/// Runs one hub after another: feeds each the sockets' events and the time, and carries out its
/// effects. A failed commit ends a hub. Without one, events are ignored.
class Host final : private Committer::Owner {
 public:
  class Owner {
   public:
    /// It knows of no connection yet.
    virtual void hub_started() = 0;
    virtual void hub_failed(const std::string& cause) = 0;

   protected:
    ~Owner() = default;
  };

  Host(HostParts parts, Outlet& outlet, Owner& owner);

  bool has_hub() const override { return hub_ != nullptr; }
  HubCounts counts() const { return hub_ ? hub_->counts() : HubCounts{}; }

  void start(std::unique_ptr<Hub> hub);
  /// Whether there is no hub, and none is being started or retired.
  bool is_idle() const { return !hub_ && !between_hubs_; }
  /// If idle, starts a hub from what `read` gives. That runs on the store's thread, and may throw
  /// StoreError.
  void try_to_start(std::function<Snapshot()> read, std::function<void(const Failure&)> failed);
  /// Ends the hub, if there is one, and calls back once its last effects are carried out.
  void retire(std::function<void()> done);
  void beside_store(std::function<void()> job, std::function<void()> done);

  void connected(ConnectionId id, const std::string& address);
  void resumed(const Resumption& connection);
  void received(ConnectionId id, Received request);
  void lag_measured(ConnectionId id, Millis round_trip);
  void disconnected(ConnectionId id);
  void ask(const HubCall& call, HubReply reply);

 private:
  void deliver(Delivery& delivery) override;
  void looked_up(std::vector<LookupResult> results) override;
  void commit_failed(const std::string& cause) override;

  void carry_out(AskBot& job);
  void carry_out(AskHint& job);
  void carry_out(AskPasswords& job);
  void carry_out(Alert& alert) const { parts_.push(std::move(alert)); }
  void carry_out(OrderDone& done);
  template <class Message>
  void carry_out(Message& message) const {
    outlet_.deliver(message);
  }

  /// Tells the hub the time and one event, and takes its effects.
  template <class Event>
  void tell(const Event& event);
  /// The same, unless the hub has changed since `era`.
  template <class Event>
  void tell_of(std::uint64_t era, const Event& event);
  void dismiss_bots(std::vector<std::string> matches);
  void wake();
  void end_hub();

  HostParts parts_;
  Outlet& outlet_;
  Owner& owner_;
  std::unique_ptr<Hub> hub_;
  std::uint64_t era_ = 0;                     ///< Changes whenever a hub starts or ends.
  bool between_hubs_ = false;                 ///< One is being started or retired.
  std::map<std::uint64_t, HubReply> orders_;  ///< By ticket.
  std::uint64_t last_ticket_ = 0;
  Millis alarm_at_ = never;
  Timer alarm_;
  Committer committer_;
};

}  // namespace ludus::server
