#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace ludus::server {

class SendBatch;

/// A message's text, shared by all who are sent it.
using Text = std::shared_ptr<const std::string>;

enum class CloseCode : std::uint16_t { going_away = 1001, binary = 1003, policy = 1008 };

/// An open WebSocket. It never calls its owner from within one of these methods.
class WebSocket {
 public:
  class Owner {
   public:
    /// Nothing more is read until `read` is called again, and until then the view is valid.
    virtual void on_text(std::string_view text) = 0;
    virtual void on_binary() = 0;
    virtual void on_pong() = 0;
    virtual void on_written() = 0;
    /// The last call.
    virtual void on_closed() = 0;

   protected:
    ~Owner() = default;
  };

  virtual ~WebSocket() = default;

  virtual void set_owner(Owner* owner) = 0;
  /// Reads one message. Pings and pongs are handled only while reading.
  virtual void read() = 0;
  /// Says whether they have all gone at once. If not, write no more until `on_written`.
  virtual bool write(std::span<const Text> texts) = 0;
  /// They go when the batch is submitted. Write no more until `on_written`.
  virtual void write(std::span<const Text> texts, SendBatch& batch) = 0;
  virtual void ping() = 0;
  /// Begins the closing handshake. No write may be under way.
  virtual void close(CloseCode code, std::string_view reason) = 0;
  /// Cuts the link, with no handshake.
  virtual void drop() = 0;
};

}  // namespace ludus::server
