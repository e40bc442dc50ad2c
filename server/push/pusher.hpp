#pragma once

#include <map>
#include <vector>

#include "server/core/effects.hpp"
#include "server/push/courier.hpp"
#include "server/workers/query_thread.hpp"

namespace ludus::server {

/// Takes the hub's alerts to the players' devices. Nothing ever waits for it.
class Pusher {
 public:
  struct Terms {
    std::vector<std::string> services;  ///< Origins, besides those of the browsers' makers.
    std::string contact;                ///< For the push services to reach the operator.
  };
  /// Forgets the subscription with this endpoint.
  using Drop = std::function<void(const std::string&)>;

  Pusher(EventLoop& loop, Terms terms, QueryThread& queries, Drop drop);

  void push(Alert alert);

 private:
  struct Attempt {
    Alert alert;
    std::string endpoint;  ///< Empty at first, for all of the player's devices.
    int retries = 0;
  };
  struct Prepared {
    Attempt attempt;
    std::optional<Parcel> parcel;  ///< Empty if the subscription is of no use.
  };
  using Clock = std::chrono::steady_clock;

  static std::vector<Prepared> prepare(Database& database, const std::vector<Attempt>& attempts,
                                       const Terms& terms);
  void read_next();
  void send(Prepared prepared);
  void settle(Attempt attempt, const ParcelReceipt& receipt);
  void retry_due_ones();
  /// Gives its service.
  std::string leave_queue(const Attempt& attempt);

  Terms terms_;
  QueryThread& queries_;
  Drop drop_;
  std::vector<Attempt> unread_;  ///< They wait for their players' subscriptions to be read.
  bool reading_ = false;
  std::map<std::string, std::size_t> by_service_;  ///< How many are under way, or wait for a retry.
  std::size_t in_all_ = 0;
  std::multimap<Clock::time_point, Attempt> retries_;
  Timer retry_timer_;
  EventLoop& loop_;
  std::optional<Courier> courier_;  ///< From the first push on.
};

}  // namespace ludus::server
