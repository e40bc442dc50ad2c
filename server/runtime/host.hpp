#pragma once

#include <functional>
#include <memory>

#include "server/core/hub.hpp"
#include "server/net/gateway.hpp"
#include "server/runtime/committer.hpp"
#include "server/runtime/search_pool.hpp"

namespace ludus::server {

/// The host's clocks now.
Time current_time();
/// A hub that carries on from `snapshot`, on real time and secure randomness.
Expected<std::unique_ptr<Hub>> start_hub(Snapshot snapshot, const Settings& settings);

/// Runs a hub: feeds it the sockets' events and the time, and carries out its effects. After a
/// failed commit it drops the hub, refuses everything, and builds a new one once the store works
/// again.
class Host final : private Gateway::Handler, private Committer::Owner {
 public:
  Host(EventLoop& loop, Store& store, SearchPool& search, Settings settings,
       std::unique_ptr<Hub> hub);

  void open(std::shared_ptr<WebSocket> socket, AddressLease lease);
  bool is_available() const { return hub_ != nullptr && !stopping_; }
  Metrics& metrics() { return metrics_; }
  Gauges gauges() const;

  /// Lets `use` read or command the hub. `done` follows once what it saw and did is on the disk,
  /// with false if that will not be, or if there is no hub to use.
  void use_hub(const std::function<void(Hub&)>& use, std::function<void(bool)> done);

  /// Commits what is waiting, sends its answers, closes every socket, and stops the loop.
  void stop();

 private:
  void connected(ConnectionId id) override;
  void received(ConnectionId id, Received request) override;
  void lag_measured(ConnectionId id, Millis round_trip) override;
  void disconnected(ConnectionId id) override;

  void deliver(Delivery& delivery) override;
  void looked_up(std::vector<LookupResult> results) override;
  void commit_failed(const std::string& cause) override;

  void carry_out(const EncodedReply& reply);
  void carry_out(EncodedSend& send);
  void carry_out(const EncodedPublish& publish);
  void carry_out(const Subscribe& subscribe);
  void carry_out(const Unsubscribe& unsubscribe);
  void carry_out(Expel& expel);
  void carry_out(AskBot& job);
  void carry_out(AskHint& job);

  /// Tells the hub the time and one event, and takes its effects. Does nothing without a hub.
  template <class Event>
  void tell(const Event& event);
  void wake();
  void try_to_recover();
  void adopt(std::unique_ptr<Hub> hub);
  void stop_if_all_gone();

  EventLoop& loop_;
  SearchPool& search_;
  Settings settings_;
  std::unique_ptr<Hub> hub_;
  std::uint64_t hubs_dropped_ = 0;  ///< Tells answers for this hub from those for an earlier one.
  bool stopping_ = false;
  bool closing_sockets_ = false;
  Millis alarm_at_ = never;
  Metrics metrics_;
  Timer alarm_;
  Timer retry_;
  Gateway gateway_;
  Committer committer_;
};

}  // namespace ludus::server
