#pragma once

#include <array>
#include <atomic>
#include <chrono>

namespace ludus::cli {

using Millis = std::chrono::milliseconds;
using Instant = std::chrono::steady_clock::time_point;

inline Instant now() {
  return std::chrono::steady_clock::now();
}

/// Wakes a waiting thread, from another thread or from a signal handler.
class Bell {
 public:
  Bell();
  Bell(const Bell&) = delete;
  Bell& operator=(const Bell&) = delete;
  ~Bell();

  void ring() const;
  /// Returns once rung, after `timeout`, or when `descriptor` can be read, which gives true.
  bool wait(Millis timeout, int descriptor = -1) const;

 private:
  std::array<int, 2> pipe_{-1, -1};
};

/// What the main thread waits on. The network, the keyboard and signals all ring it.
const Bell& main_bell();

/// From now on Ctrl-C, SIGTERM and SIGHUP ask the program to leave, instead of ending it.
void catch_interrupts();
/// The signal that asked the program to leave, or 0.
int interruption();
/// The same news, as the flag that stops a search.
const std::atomic<bool>& interrupt_flag();

}  // namespace ludus::cli
