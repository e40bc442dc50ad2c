#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <vector>

#include "protocol/requests.hpp"
#include "server/core/effects.hpp"
#include "server/net/addresses.hpp"
#include "server/net/outbox.hpp"

namespace ludus::server {

using Received = Expected<protocol::Request, protocol::Error>;

/// Each second, the peers are ticked in this many groups, by their ids.
inline constexpr std::size_t ticks_per_second = 20;

/// One client's WebSocket: what it is owed, how far behind it is, and whether it is still there.
class Peer final : private WebSocket::Owner {
 public:
  class Owner {
   public:
    /// Must lead to one call of `answered`.
    virtual void on_request(Peer& peer, Received request) = 0;
    virtual void on_lag(Peer& peer, Millis round_trip) = 0;
    /// May destroy the peer.
    virtual void on_gone(Peer& peer) = 0;

   protected:
    ~Owner() = default;
  };

  Peer(ConnectionId id, std::shared_ptr<WebSocket> socket, Caller caller, Owner& owner);
  Peer(const Peer&) = delete;
  Peer& operator=(const Peer&) = delete;
  ~Peer();

  ConnectionId id() const { return id_; }
  const std::string& address() const { return caller_.address; }
  /// The ids of the requests that are not yet answered.
  const std::vector<std::optional<protocol::RequestId>>& unanswered() const { return unanswered_; }

  /// Queues a message, to go out with the next `flush`.
  void queue(const Envelope& envelope);
  void flush();
  /// The same, by way of a batch.
  void flush(SendBatch& batch);
  void answered(const std::optional<protocol::RequestId>& request);
  /// Writes what is queued, then closes. `reason` has at most 123 bytes.
  void close(CloseCode code, std::string reason);
  /// Once a second. Deadlines count these calls, so that a frozen server blames no client.
  void tick();

  std::string token;  ///< From its welcome; with `topics`, all that a new hub needs to know.
  std::vector<Topic> topics;
  bool awaits_flush = false;
  bool awaits_urgent_flush = false;

 private:
  struct Closing {
    CloseCode code;
    std::string reason;
    bool begun = false;
    std::chrono::seconds waited{};
  };

  void on_text(std::string_view text) override;
  void on_binary() override;
  void on_pong() override;
  void on_written() override;
  void on_closed() override;

  using Texts = std::array<Text, limits::messages_per_write>;
  std::span<const Text> take_next(Texts& room);
  bool is_ping_due() const;
  void read_if_keeping_up();

  ConnectionId id_;
  std::shared_ptr<WebSocket> socket_;
  Caller caller_;
  Allowance scant_requests_;
  Owner& owner_;
  Outbox outbox_;
  std::vector<std::optional<protocol::RequestId>> unanswered_;
  std::unique_ptr<Closing> closing_;
  std::optional<std::chrono::steady_clock::time_point> pinged_at_;
  std::chrono::seconds age_{};
  std::chrono::seconds silent_{};
  std::chrono::seconds stuck_{};  ///< In one write.
  bool reading_ = false;
  bool writing_ = false;
};

}  // namespace ludus::server
