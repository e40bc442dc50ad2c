#pragma once

// The operator's Unix socket. A client writes one line, and reads "ok" or "error", a newline, and
// text up to the end of the stream.

#include <functional>
#include <memory>
#include <string>

#include "engine/core/expected.hpp"
#include "server/net/event_loop.hpp"

namespace ludus::server {

using AdminAnswer = Expected<std::string>;
using AdminRespond = std::function<void(AdminAnswer)>;

/// Destroy it only once the loop has stopped.
class AdminSocket {
 public:
  using Handler = std::function<void(const std::string& command, AdminRespond)>;

  /// Replaces any socket at `path`, so the caller must hold its folder. Only the owner may connect.
  static Expected<std::unique_ptr<AdminSocket>> open(EventLoop& loop, const std::string& path,
                                                     Handler handler);
  virtual ~AdminSocket() = default;
};

/// Sends a command to the server that listens at `path`, and waits for its answer.
AdminAnswer ask_admin(const std::string& path, const std::string& command);

}  // namespace ludus::server
