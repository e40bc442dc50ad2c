#include "server/net/peer.hpp"

#include <array>

#include "protocol/codec.hpp"

namespace ludus::server {

using namespace std::chrono_literals;

namespace {

bool has_password(const Received& request) {
  return request &&
         std::visit([](const auto& body) { return requires { body.password; }; }, request->body);
}

}  // namespace

Peer::Peer(ConnectionId id, std::shared_ptr<WebSocket> socket, Caller caller, Owner& owner)
    : id_(id), socket_(std::move(socket)), caller_(std::move(caller)), owner_(owner) {
  socket_->set_owner(this);
  read_if_keeping_up();
}

Peer::~Peer() {
  socket_->set_owner(nullptr);
}

void Peer::queue(const Envelope& envelope) {
  if (closing_) {
    return;
  }
  outbox_.push(envelope);
  if (outbox_.bytes() > limits::outbox_close_bytes) {
    outbox_.clear();
    close(CloseCode::policy, "too many messages were left unread");
  }
}

std::span<const Text> Peer::take_next(Texts& room) {
  std::size_t count = 0;
  while (count < room.size() && !outbox_.empty()) {
    room[count++] = outbox_.pop();
  }
  return std::span(room).first(count);
}

void Peer::flush(SendBatch& batch) {
  if (!writing_ && !outbox_.empty()) {
    Texts room;
    socket_->write(take_next(room), batch);
    writing_ = true;
  }
}

void Peer::flush() {
  while (!writing_ && !outbox_.empty()) {
    Texts room;
    writing_ = !socket_->write(take_next(room));
  }
  if (!writing_ && closing_ && !std::exchange(closing_->begun, true)) {
    socket_->close(closing_->code, closing_->reason);
  }
  read_if_keeping_up();
}

void Peer::answered(const std::optional<protocol::RequestId>& request) {
  if (const auto found = std::ranges::find(unanswered_, request); found != unanswered_.end()) {
    unanswered_.erase(found);
  }
  read_if_keeping_up();
}

void Peer::close(CloseCode code, std::string reason) {
  if (!closing_) {
    closing_ = std::make_unique<Closing>(Closing{code, std::move(reason)});
    flush();
  }
}

void Peer::tick() {
  age_ += 1s;
  silent_ += 1s;
  stuck_ += writing_ ? 1s : 0s;
  const bool dead = silent_ > limits::dead_link || stuck_ > limits::dead_link;
  if (dead || (closing_ && ++closing_->waited > limits::close_deadline)) {
    socket_->drop();
  } else if (token.empty() && age_ > limits::hello_deadline) {
    close(CloseCode::policy, "no hello came");
  } else if (!closing_ && is_ping_due()) {
    pinged_at_ = std::chrono::steady_clock::now();
    socket_->ping();
  }
}

// Once early, to learn the lag. Then spread out, so that a crowd that came at once is not pinged at
// once.
bool Peer::is_ping_due() const {
  const std::chrono::seconds offset(id_ / ticks_per_second % 64);
  return age_ == 2s || (age_ > 2s && (age_ + offset) % limits::ping_interval == 0s);
}

void Peer::on_text(std::string_view text) {
  reading_ = false;
  silent_ = 0s;
  if (closing_) {
    return;
  }
  Received request = protocol::decode_request(text);
  unanswered_.push_back(request ? request->id : request.error().id);
  if (!allows_socket_request(caller_.lease, scant_requests_) ||
      (has_password(request) && !allows_password_request(caller_.lease))) {
    request = protocol::Error{protocol::code::rate_limited,
                              "too many requests are coming from your address; slow down",
                              unanswered_.back()};
  }
  owner_.on_request(*this, std::move(request));
  read_if_keeping_up();
}

void Peer::on_binary() {
  close(CloseCode::binary, "send text frames, each with one JSON object");
}

void Peer::on_pong() {
  silent_ = 0s;
  if (const auto sent = std::exchange(pinged_at_, std::nullopt)) {
    const auto round_trip = std::chrono::steady_clock::now() - *sent;
    owner_.on_lag(*this, std::chrono::duration_cast<Millis>(round_trip));
  }
}

void Peer::on_written() {
  writing_ = false;
  stuck_ = 0s;
  flush();
}

void Peer::on_closed() {
  owner_.on_gone(*this);
}

// A client that outruns the disk, or its own reading, is slowed by TCP instead of filling memory.
void Peer::read_if_keeping_up() {
  if (!reading_ && !closing_ && unanswered_.size() < limits::unanswered_requests &&
      outbox_.bytes() < limits::outbox_pause_bytes) {
    reading_ = true;
    socket_->read();
  }
}

}  // namespace ludus::server
