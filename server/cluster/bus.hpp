#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "server/net/event_loop.hpp"

namespace ludus::server {

/// A connection to NATS that mends itself. Messages keep their order, but any may be lost.
class Bus {
 public:
  using Reader = std::function<void(std::string_view message)>;

  /// `urls` has commas between its servers. Throws std::runtime_error if none answers.
  Bus(EventLoop& loop, const std::string& urls);
  Bus(const Bus&) = delete;
  Bus& operator=(const Bus&) = delete;
  /// Only once the loop has stopped.
  ~Bus();

  bool is_connected() const;
  /// `reader` runs on the loop.
  void subscribe(const std::string& subject, Reader reader);
  void publish(const std::string& subject, std::string_view message);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace ludus::server
