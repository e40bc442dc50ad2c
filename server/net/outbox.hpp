#pragma once

#include <cstddef>
#include <vector>

#include "protocol/messages.hpp"
#include "server/net/web_socket.hpp"

namespace ludus::server {

/// A message, encoded once for all its readers.
struct Envelope {
  Text text;
  /// Equal for messages of which a reader needs only the newest, such as one match's states. 0 for
  /// those that must all arrive.
  std::size_t series = 0;

  static Envelope of(const protocol::Message& message);
};

/// What waits to be written to one socket. Once its reader is behind, each message replaces the
/// older ones of its series.
class Outbox {
 public:
  void push(const Envelope& envelope);
  Text pop();
  void clear() { *this = {}; }

  bool empty() const { return first_ == queue_.size(); }
  std::size_t bytes() const { return bytes_; }

 private:
  // A deque would hold half a kilobyte for each idle socket.
  std::vector<Envelope> queue_;
  std::size_t first_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace ludus::server
