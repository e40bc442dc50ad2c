#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdint>

namespace ludus::cli::load {

/// Any number of durations in fixed memory, each to within 1%.
class Latencies {
 public:
  void add(std::chrono::duration<double, std::micro> time) {
    const auto bucket = static_cast<std::size_t>(std::log(std::max(time.count(), 1.0)) * per_e);
    ++counts_.at(std::min(bucket, counts_.size() - 1));
    ++total_;
  }

  /// The milliseconds that this share of them did not exceed; 0 if there are none.
  double percentile_ms(double share) const {
    std::uint64_t below = 0;
    for (std::size_t bucket = 0; bucket < counts_.size() && total_ > 0; ++bucket) {
      below += counts_.at(bucket);
      if (static_cast<double>(below) >= share * static_cast<double>(total_)) {
        return std::exp(static_cast<double>(bucket + 1) / per_e) / 1000;
      }
    }
    return 0;
  }

 private:
  static constexpr double per_e = 100;  ///< Buckets for each factor of e.

  std::array<std::uint64_t, 2000> counts_{};
  std::uint64_t total_ = 0;
};

}  // namespace ludus::cli::load
