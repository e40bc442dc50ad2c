#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/beast/core/role.hpp>

#include "server/net/socket.hpp"

namespace ludus::server {

/// A socket that Beast reads, and to which both Beast and we write whole frames.
///
/// A server's data frames need only a short header, so writing them ourselves lets several share
/// one system call, and needs no completion handler when the kernel takes them at once. Beast keeps
/// the handshake, the control frames and all parsing. One queue keeps the frames of both whole.
class SharedLine {
 public:
  using executor_type = Executor;  // NOLINT(readability-identifier-naming)

  explicit SharedLine(Socket socket) : socket_(std::move(socket)) {}

  Executor get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }
  bool is_clear() const { return unsent_.empty(); }

  /// Says whether the kernel has taken all of it. If not, the rest waits for `when_sent`.
  bool send(std::string_view frames) {
    error_code seen_again_later;
    if (unsent_.empty()) {
      frames.remove_prefix(send_some(frames, seen_again_later));
    }
    unsent_ += frames;
    return unsent_.empty();
  }

  /// Calls back from the loop once nothing waits. `done` must keep this line alive.
  void when_sent(std::function<void(error_code)> done) {
    error_code failure;
    unsent_.erase(0, send_some(unsent_, failure));
    if (failure || unsent_.empty()) {
      unsent_.shrink_to_fit();
      asio::post(get_executor(), [done = std::move(done), failure] { done(failure); });
      return;
    }
    socket_.async_wait(Socket::wait_write, [this, done = std::move(done)](error_code error) {
      error ? done(error) : when_sent(done);
    });
  }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    // One plain buffer makes Asio call recv, which is cheaper than recvmsg.
    socket_.async_read_some(asio::mutable_buffer(*asio::buffer_sequence_begin(buffers)),
                            std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler handler) {
    const std::size_t size = asio::buffer_size(buffers);
    unsent_.resize(unsent_.size() + size);
    asio::buffer_copy(asio::buffer(&unsent_[unsent_.size() - size], size), buffers);
    when_sent([size, done = std::make_shared<Handler>(std::move(handler))](error_code error) {
      (*done)(error, error ? 0 : size);
    });
  }

  /// Beast 1.81's own closes after one read, which can cost the client its close frame.
  template <class Handler>
  friend void async_teardown(boost::beast::role_type /*role*/, SharedLine& line, Handler handler) {
    linger(line.socket_,
           [done = std::make_shared<Handler>(std::move(handler))] { (*done)(error_code()); });
  }

 private:
  std::size_t send_some(std::string_view bytes, error_code& failure) {
    if (bytes.empty()) {
      return 0;
    }
    const ssize_t sent =
        ::send(socket_.native_handle(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent < 0 && errno != EAGAIN && errno != EINTR) {
      failure.assign(errno, boost::system::system_category());
    }
    return std::max<ssize_t>(sent, 0);
  }

  Socket socket_;
  std::string unsent_;
};

}  // namespace ludus::server
