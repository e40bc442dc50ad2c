#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <map>
#include <string>

#include "server/core/hub.hpp"

namespace ludus::server {

/// Counts durations in Prometheus's buckets.
struct Histogram {
  static constexpr std::array bounds_s{0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025,
                                       0.05,   0.1,   0.25,   0.5,   1.0,  2.5};

  void add(std::chrono::duration<double> duration);

  std::array<std::uint64_t, bounds_s.size() + 1> counts{};
  double sum_s = 0;
};

/// What has happened since the server started. Only the event loop touches it.
struct Metrics {
  std::uint64_t moves = 0;
  std::uint64_t matches_finished = 0;
  std::uint64_t commit_failures = 0;
  std::map<std::string, std::uint64_t> refusals;  ///< By error code.
  Histogram commit_time;
  Histogram move_time;
};

/// How things stand now.
struct Gauges {
  bool available = false;
  bool runs_hub = false;
  std::size_t sockets = 0;
  HubCounts hub;
  std::size_t bots_thinking = 0;
  std::size_t analyses_waiting = 0;
};

std::string prometheus_text(const Metrics& metrics, const Gauges& gauges);

}  // namespace ludus::server
