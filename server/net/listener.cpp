#include "server/net/listener.hpp"

#include <charconv>

#include <fmt/core.h>
#include <netinet/tcp.h>

#include "protocol/limits.hpp"
#include "protocol/text.hpp"
#include "server/net/log.hpp"
#include "server/net/socket.hpp"

namespace ludus::server {
namespace {

using asio::ip::tcp;

void tune(Socket& socket) {
  error_code ignored;
  std::ignore = socket.set_option(tcp::no_delay(true), ignored);
  // Otherwise megabytes of old states would queue in the kernel, where newer ones cannot replace
  // them.
  const int unsent = limits::unsent_kernel_bytes;
  setsockopt(socket.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &unsent, sizeof unsent);
}

class TcpListener final : public Listener {
 public:
  TcpListener(EventLoop& loop, const tcp::endpoint& endpoint)
      : acceptor_(loop.context().get_executor(), endpoint), backoff_(loop, [this] { accept(); }) {}

  std::uint16_t port() const override { return acceptor_.local_endpoint().port(); }

  void serve(Site& site, Addresses& addresses) override {
    site_ = &site;
    addresses_ = &addresses;
    accept();
  }

  void close() override { acceptor_.close(); }

 private:
  void accept() {
    acceptor_.async_accept([this](error_code error, Socket socket) {
      if (!acceptor_.is_open()) {
        return;
      }
      if (error) {
        back_off(error);
        return;
      }
      failing_ = false;
      tune(socket);
      serve_http(std::move(socket), *site_, *addresses_);
      accept();
    });
  }

  /// With no descriptors left, accepting again at once would fail again at once.
  void back_off(error_code error) {
    if (!std::exchange(failing_, true)) {
      log::warn("cannot accept connections for now: " + error.message());
    }
    backoff_.set(limits::accept_backoff);
  }

  asio::basic_socket_acceptor<tcp, Executor> acceptor_;
  Timer backoff_;
  Site* site_ = nullptr;
  Addresses* addresses_ = nullptr;
  bool failing_ = false;
};

}  // namespace

Expected<Endpoint> Endpoint::parse(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  std::string_view host = text.substr(0, colon);
  const std::string_view digits = text.substr(colon + 1);
  Endpoint endpoint;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), endpoint.port);
  if (colon == std::string_view::npos || host.empty() || error != std::errc() ||
      end != digits.end()) {
    return Failure{fmt::format("\"{}\" is not HOST:PORT, such as 127.0.0.1:8753",
                               protocol::printable(text, 80))};
  }
  if (host.starts_with('[') && host.ends_with(']')) {
    host = host.substr(1, host.size() - 2);
  }
  endpoint.host = host;
  return endpoint;
}

std::string Endpoint::text() const {
  const bool ipv6 = host.find(':') != std::string::npos;
  return ipv6 ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

Expected<std::unique_ptr<Listener>> Listener::bind(EventLoop& loop, const Endpoint& endpoint) {
  try {
    tcp::resolver resolver(loop.context());
    const auto found =
        resolver.resolve(endpoint.host, std::to_string(endpoint.port), tcp::resolver::passive);
    return std::unique_ptr<Listener>(std::make_unique<TcpListener>(loop, *found.begin()));
  } catch (const boost::system::system_error& error) {
    return Failure{fmt::format("cannot listen on {}: {}; choose another address with --listen",
                               endpoint.text(), error.code().message())};
  }
}

}  // namespace ludus::server
