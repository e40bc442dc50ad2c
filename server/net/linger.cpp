#include <array>

#include <boost/asio/steady_timer.hpp>

#include "protocol/limits.hpp"
#include "server/net/socket.hpp"

namespace ludus::server {
namespace {

class Lingering : public std::enable_shared_from_this<Lingering> {
 public:
  Lingering(Socket& socket, std::function<void()> done)
      : socket_(socket), deadline_(socket.get_executor()), done_(std::move(done)) {}

  void start() {
    error_code seen_by_the_read;
    std::ignore = socket_.shutdown(Socket::shutdown_send, seen_by_the_read);
    deadline_.expires_after(limits::close_deadline);
    deadline_.async_wait([weak = weak_from_this()](error_code error) {
      if (const auto self = weak.lock(); self && !error) {
        std::ignore = self->socket_.close(error);
      }
    });
    discard_input();
  }

 private:
  void discard_input() {
    static std::array<char, 64 * limits::kib> scrap;  // Never read, so all sockets share it.
    socket_.async_read_some(asio::buffer(scrap),
                            [self = shared_from_this()](error_code error, std::size_t) {
                              error ? self->done_() : self->discard_input();
                            });
  }

  Socket& socket_;
  asio::steady_timer::rebind_executor<Executor>::other deadline_;
  std::function<void()> done_;
};

}  // namespace

void linger(Socket& socket, std::function<void()> done) {
  std::make_shared<Lingering>(socket, std::move(done))->start();
}

}  // namespace ludus::server
