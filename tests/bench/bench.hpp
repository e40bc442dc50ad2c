#pragma once

#include <chrono>
#include <span>
#include <string_view>

/// A benchmark prints its figures, and returns whether its checks held. To add one, declare it here
/// and name it in main.cpp.
namespace ludus::bench {

bool perft_speed();
bool random_games();
bool morris_perft();

/// `ludus-bench tune`. Returns the exit status.
int tune_command(std::span<const std::string_view> arguments);

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace ludus::bench
