#pragma once

#include "server/cluster/downlinks.hpp"
#include "server/store/postgres.hpp"

namespace ludus::server {

/// A node's part in choosing the hub: it takes the lease when that is free, and then runs the hub
/// until a commit fails, NATS is lost or the node stops.
class Leader final : private Host::Owner {
 public:
  /// `database` is that of the store in `parts`.
  Leader(const HostParts& parts, Postgres& database, Bus& bus, Subjects subjects,
         std::uint64_t node);

  const Host& host() const { return host_; }
  /// At each beat, until the node stops.
  void beat();
  /// Commits what is waiting, and frees the lease for another node.
  void step_down(std::function<void()> done);

 private:
  void hub_started() override;
  void hub_failed(const std::string& cause) override;
  void try_for_lease();
  void announce();

  Postgres& database_;
  Bus& bus_;
  Subjects subjects_;
  std::uint64_t node_;
  std::string last_excuse_;  ///< Why the last try for the lease failed; only a change is logged.
  Millis rest_{};            ///< Before the next try.
  Downlinks downlinks_;
  Host host_;
};

}  // namespace ludus::server
