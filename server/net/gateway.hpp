#pragma once

#include <array>
#include <deque>
#include <unordered_map>

#include "server/net/event_loop.hpp"
#include "server/net/peer.hpp"
#include "server/net/send_batch.hpp"

namespace ludus::server {

/// What a new hub needs to know of a connection that is already open.
struct Resumption {
  ConnectionId id = 0;
  std::string address;
  std::string token;  ///< Empty before its welcome.
  std::vector<Topic> topics;
};

/// Every WebSocket, and who listens to what. Connections that have gone are silently passed over.
class Gateway final : private Peer::Owner {
 public:
  /// Never called from within the gateway's methods for sending.
  class Handler {
   public:
    virtual void connected(ConnectionId id, const std::string& address) = 0;
    /// Must lead to one `reply`.
    virtual void received(ConnectionId id, Received request) = 0;
    virtual void lag_measured(ConnectionId id, Millis round_trip) = 0;
    virtual void disconnected(ConnectionId id) = 0;

   protected:
    ~Handler() = default;
  };

  Gateway(EventLoop& loop, Handler& handler);

  void open(std::shared_ptr<WebSocket> socket, Caller caller);
  const std::unordered_map<ConnectionId, Peer>& peers() const { return peers_; }

  /// `envelope` is blank where success needs no message.
  void reply(ConnectionId to, const std::optional<protocol::RequestId>& request,
             const Envelope& envelope);
  void send(ConnectionId to, const Envelope& envelope);
  void publish(const Topic& topic, const Envelope& envelope);
  void subscribe(ConnectionId id, const Topic& topic, bool urgent);
  void unsubscribe(ConnectionId id, const Topic& topic);
  void identify(ConnectionId id, std::string token);
  void expel(ConnectionId id, std::string reason);

  /// Answers every request that is waiting with this error.
  void refuse_unanswered(const protocol::Error& error);
  /// For a new hub, which will decide afresh who may hear the spectators.
  std::vector<Resumption> resumptions();
  void close_all();

 private:
  enum class Crowds : std::uint8_t { going, paused, owed_a_slice };

  struct Listeners {
    std::vector<Peer*> urgent;
    std::vector<Peer*> crowd;
  };

  void on_request(Peer& peer, Received request) override;
  void on_lag(Peer& peer, Millis round_trip) override;
  void on_gone(Peer& peer) override;

  Peer* find(ConnectionId id);
  void remove_listener(Peer& peer, const Topic& topic);
  void flush_first(Peer& peer);
  void flush_soon(Peer& peer);
  void plan_flush();
  void flush();
  void flush_slice();
  void pause_crowds();
  void resume_crowds();
  void tick();

  EventLoop& loop_;
  Handler& handler_;
  std::unordered_map<ConnectionId, Peer> peers_;
  std::unordered_map<Topic, Listeners, TopicHash> topics_;
  std::vector<Peer*> urgent_;
  std::deque<Peer*> unflushed_;
  bool flush_planned_ = false;
  std::unique_ptr<SendBatch> batch_ = SendBatch::open(limits::fan_out_slice);
  std::array<std::vector<ConnectionId>, ticks_per_second> tick_groups_;
  std::size_t ticks_ = 0;
  ConnectionId last_id_ = 0;
  Timer ticker_;
  Crowds crowds_ = Crowds::going;
  Timer patience_;
};

}  // namespace ludus::server
