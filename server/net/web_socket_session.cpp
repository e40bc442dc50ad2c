#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "protocol/limits.hpp"
#include "server/net/send_batch.hpp"
#include "server/net/shared_line.hpp"
#include "server/net/web_socket.hpp"

namespace ludus::server {
namespace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;

/// Room for a move. Beast's own way would hold 1.5 KiB for each socket that waits.
constexpr std::size_t usual_input_bytes = 128;

/// One final, unmasked text frame (RFC 6455, section 5.2).
void append_frame(std::string& frames, std::string_view text) {
  const std::size_t size = text.size();
  frames += '\x81';
  int length_bytes = 0;
  if (size < 126) {
    frames += static_cast<char>(size);
  } else if (size <= 0xffff) {
    frames += '\x7e';
    length_bytes = 2;
  } else {
    frames += '\x7f';
    length_bytes = 8;
  }
  for (int byte = length_bytes - 1; byte >= 0; --byte) {
    frames += static_cast<char>(size >> (8 * byte));
  }
  frames += text;
}

/// Valid until the next call.
std::string_view frames_of(std::span<const Text> texts) {
  static thread_local std::string frames;
  frames.clear();
  for (const Text& text : texts) {
    append_frame(frames, *text);
  }
  return frames;
}

/// Its owner keeps the deadlines, so Beast's own timers are left off.
class BeastSocket final : public WebSocket,
                          public SendBatch::Sender,
                          public std::enable_shared_from_this<BeastSocket> {
 public:
  BeastSocket(Socket socket, const AddressLease& lease)
      : stream_(std::move(socket)), counted_(lease, &AddressUse::sockets, 1) {
    stream_.read_message_max(limits::message_bytes);
    stream_.control_callback([this](websocket::frame_type kind, std::string_view /*payload*/) {
      if (kind == websocket::frame_type::pong && owner_ != nullptr) {
        owner_->on_pong();
      }
    });
  }

  void accept(const HttpRequest& request, Site& site, AddressLease lease) {
    http::request<http::empty_body> handshake{http::verb::get, "/", 11};
    for (const auto& [name, value] : request.headers) {
      handshake.insert(name, value);
    }
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& answer) { answer.set(http::field::date, http_date()); }));
    Caller caller{request.client, std::move(lease)};
    stream_.async_accept(handshake, [self = shared_from_this(), &site,
                                     caller = std::move(caller)](error_code error) mutable {
      if (!error) {
        site.open(self, std::move(caller));
      }
    });
  }

  void set_owner(Owner* owner) override { owner_ = owner; }

  void read() override {
    if (input_.size() != usual_input_bytes) {
      input_ = std::vector<char>(usual_input_bytes);
    }
    read_from(0);
  }

  bool write(std::span<const Text> texts) override {
    // Nothing may follow a close frame.
    return stream_.is_open() && send(frames_of(texts));
  }

  void write(std::span<const Text> texts, SendBatch& batch) override {
    SharedLine& line = stream_.next_layer();
    if (stream_.is_open() && line.is_clear()) {
      batch.add(line.next_layer().native_handle(), frames_of(texts), shared_from_this());
    } else {
      write(texts);  // It waits behind a control frame, or is dropped.
    }
  }

  void ping() override {
    if (!std::exchange(pinging_, true)) {
      stream_.async_ping({}, [self = shared_from_this()](error_code) { self->pinging_ = false; });
    }
  }

  void close(CloseCode code, std::string_view reason) override {
    const websocket::close_reason frame(static_cast<websocket::close_code>(code), reason);
    stream_.async_close(frame, [self = shared_from_this()](error_code) { self->end(); });
  }

  void drop() override {
    asio::post(stream_.get_executor(), [self = shared_from_this()] { self->end(); });
  }

 private:
  bool send(std::string_view frames) {
    if (stream_.next_layer().send(frames)) {
      return true;
    }
    stream_.next_layer().when_sent([self = shared_from_this()](error_code error) {
      error ? self->end() : self->tell_written();
    });
    return false;
  }

  void on_batch_sent(std::string_view rest) override {
    if (send(rest)) {
      tell_written();
    }
  }

  void tell_written() {
    if (owner_ != nullptr) {
      owner_->on_written();
    }
  }

  void read_from(std::size_t filled) {
    if (filled == input_.size()) {
      input_.resize(2 * filled);
    }
    stream_.async_read_some(
        asio::buffer(input_) + filled,
        [self = shared_from_this(), filled](error_code error, std::size_t bytes) {
          if (error) {
            self->end();
          } else if (self->stream_.is_message_done()) {
            self->deliver({self->input_.data(), filled + bytes});
          } else {
            self->read_from(filled + bytes);
          }
        });
  }

  void deliver(std::string_view message) {
    if (owner_ == nullptr) {
      return;
    }
    if (stream_.got_text()) {
      owner_->on_text(message);
    } else {
      owner_->on_binary();
    }
  }

  void end() {
    error_code ignored;
    std::ignore = stream_.next_layer().next_layer().close(ignored);
    if (Owner* owner = std::exchange(owner_, nullptr)) {
      owner->on_closed();
    }
  }

  websocket::stream<SharedLine, false> stream_;  // No deflate: it costs over 100 KiB a socket.
  Holding counted_;
  std::vector<char> input_;
  Owner* owner_ = nullptr;
  bool pinging_ = false;
};

}  // namespace

void upgrade(Socket socket, const HttpRequest& request, Site& site, AddressLease lease) {
  const auto upgraded = std::make_shared<BeastSocket>(std::move(socket), lease);
  upgraded->accept(request, site, std::move(lease));
}

}  // namespace ludus::server
