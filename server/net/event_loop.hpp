#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming)
}  // namespace boost::asio

namespace ludus::server {

/// The one thread that owns the hub and the sockets. It keeps Asio out of other headers.
class EventLoop {
 public:
  EventLoop();
  ~EventLoop();

  /// Runs `work` on the loop, after what is ready now. The only method for other threads.
  void post(std::function<void()> work);
  /// Calls `handler` at each SIGINT or SIGTERM.
  void on_stop_signal(std::function<void()> handler);
  /// Returns after `stop`.
  void run();
  void stop();
  /// Once nothing is ready, sleeps for the rest of this time. What comes meanwhile is then handled
  /// in one go, which is much cheaper than waking with cold caches for each message.
  void doze(std::chrono::milliseconds time);
  bool is_dozing() const;
  /// Calls `handler` as each doze begins.
  void on_doze(std::function<void()> handler);

  boost::asio::io_context& context();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Calls a function on the loop after a delay. Destroy it only once the loop has stopped.
class Timer {
 public:
  Timer(EventLoop& loop, std::function<void()> ring);
  ~Timer();

  /// In place of any earlier delay.
  void set(std::chrono::milliseconds delay);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace ludus::server
