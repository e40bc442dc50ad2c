#pragma once

#include <chrono>

/// A benchmark prints its figures, and returns whether its checks held. To add one, declare it here
/// and name it in main.cpp.
namespace ludus::bench {

bool perft_speed();
bool random_games();
bool morris_perft();

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace ludus::bench
