#include "server/cluster/leader.hpp"

#include <fmt/core.h>

#include "server/net/log.hpp"

namespace ludus::server {

Leader::Leader(const HostParts& parts, Postgres& database, Bus& bus, Subjects subjects,
               std::uint64_t node)
    : database_(database),
      bus_(bus),
      subjects_(std::move(subjects)),
      node_(node),
      downlinks_(parts.loop, bus, subjects_, host_),
      host_(parts, downlinks_, *this) {
  bus_.subscribe(subjects_.hub(node_),
                 [this](std::string_view bytes) { downlinks_.receive(bytes); });
}

void Leader::beat() {
  const bool connected = bus_.is_connected();
  if (host_.has_hub() && connected) {
    announce();
    downlinks_.beat();
  } else if (host_.has_hub()) {
    // Nobody can reach this hub, so its clocks must not run.
    log::error("NATS is away, so this node gives up the hub");
    step_down([] {});
  } else if (rest_ > Millis::zero()) {
    rest_ -= limits::cluster_beat;
  } else if (connected) {
    try_for_lease();
  }
}

void Leader::try_for_lease() {
  host_.try_to_start([this, before = database_.epoch()](const Failure& failure) {
    if (std::exchange(last_excuse_, failure.message) != failure.message) {
      log::info("this node stands by: " + failure.message);
    }
    if (database_.epoch() != before) {  // It has the lease but no hub. Another node may do better.
      rest_ = limits::lease_term;
      step_down([] {});
    }
  });
}

void Leader::step_down(std::function<void()> done) {
  host_.retire([this, done = std::move(done)] {
    downlinks_.close();
    host_.beside_store([this] { database_.release_lease(); }, done);
  });
}

void Leader::hub_started() {
  last_excuse_.clear();
  log::info(fmt::format("this node runs the hub, in epoch {}, with {} unfinished matches",
                        database_.epoch(), host_.counts().unfinished_matches));
  downlinks_.open(database_.epoch());
  announce();
}

void Leader::hub_failed(const std::string& cause) {
  log::error("cannot write to the database, so this node gives up the hub: " + cause);
  downlinks_.close();
}

void Leader::announce() {
  bus_.publish(subjects_.announcements(), Stamp{database_.epoch(), node_}.bytes());
}

}  // namespace ludus::server
