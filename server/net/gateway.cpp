#include "server/net/gateway.hpp"

namespace ludus::server {

constexpr Millis tick_interval{1000 / ticks_per_second};

Gateway::Gateway(EventLoop& loop, Handler& handler)
    : loop_(loop),
      handler_(handler),
      ticker_(loop, [this] { tick(); }),
      patience_(loop, [this] { resume_crowds(); }) {
  ticker_.set(tick_interval);
  loop.on_doze([this] { resume_crowds(); });
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): both are moved, by way of try_emplace.
void Gateway::open(std::shared_ptr<WebSocket> socket, Caller caller) {
  const ConnectionId id = ++last_id_;
  Peer::Owner& owner = *this;
  const auto entry = peers_.try_emplace(id, id, std::move(socket), std::move(caller), owner).first;
  tick_groups_.at(id % ticks_per_second).push_back(id);
  handler_.connected(id, entry->second.address());
}

void Gateway::reply(ConnectionId to, const std::optional<protocol::RequestId>& request,
                    const Envelope& envelope) {
  Peer* peer = find(to);
  if (peer == nullptr) {
    return;
  }
  if (envelope.text) {
    peer->queue(envelope);
    flush_first(*peer);
  }
  peer->answered(request);
  resume_crowds();
}

void Gateway::send(ConnectionId to, const Envelope& envelope) {
  if (Peer* peer = find(to)) {
    peer->queue(envelope);
    flush_first(*peer);
  }
}

void Gateway::publish(const Topic& topic, const Envelope& envelope) {
  const auto listeners = topics_.find(topic);
  if (listeners == topics_.end()) {
    return;
  }
  for (Peer* peer : listeners->second.urgent) {
    peer->queue(envelope);
    flush_first(*peer);
  }
  for (Peer* peer : listeners->second.crowd) {
    peer->queue(envelope);
    flush_soon(*peer);
  }
}

void Gateway::subscribe(ConnectionId id, const Topic& topic, bool urgent) {
  unsubscribe(id, topic);
  if (Peer* peer = find(id)) {
    peer->topics.push_back(topic);
    Listeners& listeners = topics_[topic];
    (urgent ? listeners.urgent : listeners.crowd).push_back(peer);
  }
}

void Gateway::unsubscribe(ConnectionId id, const Topic& topic) {
  Peer* peer = find(id);
  if (peer != nullptr && std::erase(peer->topics, topic) > 0) {
    remove_listener(*peer, topic);
  }
}

void Gateway::identify(ConnectionId id, std::string token) {
  if (Peer* peer = find(id)) {
    peer->token = std::move(token);
  }
}

void Gateway::expel(ConnectionId id, std::string reason) {
  if (Peer* peer = find(id)) {
    peer->close(CloseCode::policy, std::move(reason));
  }
}

void Gateway::refuse_unanswered(const protocol::Error& error) {
  for (auto& [id, peer] : peers_) {
    while (!peer.unanswered().empty()) {
      const protocol::Error refusal{error.code, error.message, peer.unanswered().front()};
      reply(id, refusal.id, Envelope::of(refusal));
    }
  }
}

std::vector<Resumption> Gateway::resumptions() {
  std::vector<Resumption> connections;
  for (const auto& [id, peer] : peers_) {
    connections.push_back({id, peer.address(), peer.token, peer.topics});
    for (const Topic& topic : connections.back().topics) {
      if (topic.kind == Topic::Kind::gallery) {
        unsubscribe(id, topic);
      }
    }
  }
  return connections;
}

void Gateway::close_all() {
  for (auto& [id, peer] : peers_) {
    peer.close(CloseCode::going_away, "the server is stopping");
  }
}

void Gateway::on_request(Peer& peer, Received request) {
  pause_crowds();
  handler_.received(peer.id(), std::move(request));
}

void Gateway::on_lag(Peer& peer, Millis round_trip) {
  handler_.lag_measured(peer.id(), round_trip);
}

void Gateway::on_gone(Peer& peer) {
  const ConnectionId id = peer.id();
  for (const Topic& topic : peer.topics) {
    remove_listener(peer, topic);
  }
  if (peer.awaits_urgent_flush) {
    std::erase(urgent_, &peer);
  }
  if (peer.awaits_flush) {
    std::erase(unflushed_, &peer);
  }
  peers_.erase(id);
  handler_.disconnected(id);
}

Peer* Gateway::find(ConnectionId id) {
  const auto found = peers_.find(id);
  return found == peers_.end() ? nullptr : &found->second;
}

void Gateway::remove_listener(Peer& peer, const Topic& topic) {
  const auto entry = topics_.find(topic);
  auto& [urgent, crowd] = entry->second;
  if (std::erase(urgent, &peer) == 0) {
    std::erase(crowd, &peer);
  }
  if (urgent.empty() && crowd.empty()) {
    topics_.erase(entry);
  }
}

// Queueing is cheap, and writing is a system call. So all that one commit has for a player goes in
// one write, and a crowd is written to a slice at a time, with the loop's other work in between.
void Gateway::flush_first(Peer& peer) {
  if (!std::exchange(peer.awaits_urgent_flush, true)) {
    urgent_.push_back(&peer);
    plan_flush();
  }
}

void Gateway::flush_soon(Peer& peer) {
  if (!std::exchange(peer.awaits_flush, true)) {
    unflushed_.push_back(&peer);
    plan_flush();
  }
}

void Gateway::plan_flush() {
  if (!std::exchange(flush_planned_, true)) {
    loop_.post([this] { flush(); });
  }
}

void Gateway::flush() {
  flush_planned_ = false;
  for (Peer* peer : urgent_) {
    peer->awaits_urgent_flush = false;
    peer->flush();
  }
  urgent_.clear();
  if (crowds_ != Crowds::paused) {
    flush_slice();
  }
}

// A request needs several turns of the loop and of the store's thread, which may share its core.
// So crowds stand aside until it is answered, but not for long, and get a slice between pauses.
// While the loop dozes there is nothing to stand aside for.
void Gateway::pause_crowds() {
  if (crowds_ == Crowds::going && !unflushed_.empty() && !loop_.is_dozing()) {
    crowds_ = Crowds::paused;
    patience_.set(limits::fan_out_pause);
  }
}

void Gateway::resume_crowds() {
  if (crowds_ == Crowds::paused) {
    crowds_ = Crowds::owed_a_slice;
    plan_flush();
  }
}

void Gateway::flush_slice() {
  crowds_ = Crowds::going;
  for (std::size_t count = 0; count < limits::fan_out_slice && !unflushed_.empty(); ++count) {
    Peer& peer = *unflushed_.front();
    unflushed_.pop_front();
    peer.awaits_flush = false;
    batch_ ? peer.flush(*batch_) : peer.flush();
  }
  if (batch_) {
    batch_->submit();
  }
  if (!unflushed_.empty()) {
    plan_flush();
  }
}

void Gateway::tick() {
  std::erase_if(tick_groups_.at(ticks_++ % ticks_per_second), [this](ConnectionId id) {
    Peer* peer = find(id);
    if (peer != nullptr) {
      peer->tick();
    }
    return peer == nullptr;
  });
  ticker_.set(tick_interval);
}

}  // namespace ludus::server
