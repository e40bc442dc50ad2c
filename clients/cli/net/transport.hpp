#pragma once

// HTTP and WebSocket, plain or over TLS. All of Beast and OpenSSL is behind this header.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "clients/cli/net/address.hpp"
#include "engine/core/expected.hpp"

namespace ludus::cli {

struct HttpAnswer {
  unsigned status = 0;
  std::string body;
};

/// `route` is below the address's sub-path. `bearer` is a token, or empty.
Expected<HttpAnswer> http_get(const Address& server, const std::string& route,
                              const std::string& bearer = "");

struct SocketEvent {
  enum class Kind : std::uint8_t { opened, message, closed };
  Kind kind = Kind::closed;
  std::string text;  ///< The message, or the cause of the close.
};

/// One attempt at a WebSocket, on a thread of its own. It pings a quiet link and closes a dead one,
/// and rings the main bell for each event.
class Socket {
 public:
  explicit Socket(const Address& server);
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket();

  /// Only after `opened`.
  void send(std::string text);
  std::optional<SocketEvent> take();

 private:
  class Link;
  std::unique_ptr<Link> link_;
};

}  // namespace ludus::cli
