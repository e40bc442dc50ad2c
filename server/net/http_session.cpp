#include <optional>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <fmt/core.h>

#include "protocol/limits.hpp"
#include "protocol/messages.hpp"
#include "protocol/url.hpp"
#include "server/net/socket.hpp"

namespace ludus::server {
namespace {

namespace http = boost::beast::http;
using Parser = http::request_parser<http::string_body>;

constexpr std::size_t first_read_bytes = limits::kib;

HttpRequest simplify(http::request<http::string_body> message) {
  protocol::Target target = protocol::read_target(message.target());
  const bool head = message.method() == http::verb::head;
  HttpRequest request{.method = head ? "GET" : std::string(message.method_string()),
                      .path = std::move(target.path),
                      .query = std::move(target.query),
                      .body = std::move(message.body())};
  for (const auto& field : message) {  // Beast keeps fields of one name together.
    std::string name = boost::to_lower_copy(std::string(field.name_string()));
    if (!request.headers.empty() && request.headers.back().first == name) {
      request.headers.back().second += ", " + std::string(field.value());
    } else {
      request.headers.emplace_back(std::move(name), field.value());
    }
  }
  return request;
}

/// The answer to a request that could not be read, unless the client has simply gone.
std::optional<HttpResponse> answer_to(error_code error) {
  const auto refusal = [](unsigned status, std::string message) {
    return error_response(status, protocol::code::bad_request, std::move(message));
  };
  if (error == http::error::body_limit) {
    return refusal(413, fmt::format("a body may have {} bytes", limits::http_body_bytes));
  }
  if (error == http::error::header_limit) {
    return refusal(431, fmt::format("the headers may have {} bytes", limits::http_header_bytes));
  }
  const error_code ended = http::error::end_of_stream;
  if (error.category() != ended.category() || error == ended) {
    return std::nullopt;
  }
  return refusal(400, "this is not valid HTTP: " + error.message());
}

/// A proxy may add a header of its own, or add to the client's.
std::string forwarded_for(const http::fields& fields) {
  std::string list;
  for (auto [field, last] = fields.equal_range("X-Forwarded-For"); field != last; ++field) {
    list += "," + std::string(field->value());
  }
  return list;
}

std::optional<HttpResponse> check_limits(const AddressLease& lease, bool wants_upgrade,
                                         std::size_t body_bytes) {
  if (!lease) {
    return std::nullopt;
  }
  if (connections_of(lease) > limits::connections_per_address) {
    return too_many(
        fmt::format("an address may have {} connections", limits::connections_per_address));
  }
  if (wants_upgrade && lease->sockets >= limits::sockets_per_address) {
    return too_many(fmt::format("an address may have {} WebSockets", limits::sockets_per_address));
  }
  const bool takes_memory = !wants_upgrade || body_bytes > 0;
  if (takes_memory && lease->http_bytes + body_bytes > limits::http_bytes_per_address) {
    return too_many(fmt::format("an address may have {} bytes of requests and answers under way",
                                limits::http_bytes_per_address));
  }
  if (!allows_http_request(lease)) {
    return too_many(fmt::format("an address may send {} HTTP requests a second",
                                std::chrono::seconds(1) / limits::http_requests.interval));
  }
  return std::nullopt;
}

class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(Socket socket, Site& site, Addresses& addresses)
      : socket_(std::move(socket)),
        deadline_(socket_.get_executor()),
        site_(site),
        addresses_(addresses) {
    error_code gone;
    peer_ = socket_.remote_endpoint(gone).address().to_string();
  }

  void await_request() {
    lease_ = addresses_.lease_for_peer(peer_);
    // Past the limit there is a moment to be told so. Far past it there is not even that.
    const std::size_t connections = connections_of(lease_);
    if (connections > limits::connections_per_address + limits::connections_told) {
      return;
    }
    if (connections > limits::connections_per_address) {
      read_header(limits::close_deadline);
    } else if (buffer_.size() > 0) {
      read_header(limits::http_deadline);
    } else {
      idle();
    }
  }

 private:
  /// What the session's operations complete with: one type, so that each is compiled once.
  using Completion = std::function<void(error_code, std::size_t)>;

  Completion then(void (HttpSession::*next)()) {
    return [self = shared_from_this(), next](error_code error, std::size_t) {
      if (!error) {
        ((*self).*next)();
      } else if (auto answer = answer_to(error)) {
        self->keep_alive_ = false;
        self->write(std::move(*answer));
      }
    };
  }

  void set_deadline(limits::Millis delay) {
    deadline_.expires_after(delay);
    deadline_.async_wait([weak = weak_from_this()](error_code error) {
      // A wait that had already ended is not cancelled by a new deadline.
      const auto self = weak.lock();
      if (self && !error && self->deadline_.expiry() <= std::chrono::steady_clock::now()) {
        std::ignore = self->socket_.close(error);
      }
    });
  }

  /// A request's own time begins with its first byte.
  void idle() {
    // A proxy also opens connections that it only needs later.
    const bool is_spare = keep_alive_ || addresses_.is_proxy(peer_);
    set_deadline(is_spare ? limits::http_idle : limits::http_deadline);
    const Completion begin = [self = shared_from_this()](error_code error, std::size_t bytes) {
      if (!error) {
        self->buffer_.commit(bytes);
        self->read_header(limits::http_deadline);
      }
    };
    socket_.async_read_some(buffer_.prepare(first_read_bytes), begin);
  }

  void read_header(limits::Millis request_time) {
    set_deadline(request_time);
    parser_.emplace();
    parser_->header_limit(limits::http_header_bytes);
    parser_->body_limit(limits::http_body_bytes);
    http::async_read_header(socket_, buffer_, *parser_, then(&HttpSession::admit));
  }

  /// Before the body is read, so that one which is refused takes no memory.
  void admit() {
    const auto& header = parser_->get();
    head_only_ = header.method() == http::verb::head;
    wants_upgrade_ = boost::beast::websocket::is_upgrade(header);
    client_ = addresses_.client(peer_, forwarded_for(header));
    lease_ = addresses_.lease(client_);
    const std::size_t body_bytes =
        parser_->chunked() ? limits::http_body_bytes : parser_->content_length().value_or(0);
    if (auto excess = check_limits(lease_, wants_upgrade_, body_bytes)) {
      keep_alive_ = false;
      write(std::move(*excess));
      return;
    }
    under_way_.emplace(lease_, &AddressUse::http_bytes, body_bytes);
    if (wants_upgrade_) {
      socket_place_.emplace(lease_, &AddressUse::sockets, 1);
    }
    invite_body();
  }

  void invite_body() {
    static constexpr std::string_view invitation = "HTTP/1.1 100 Continue\r\n\r\n";
    if (boost::beast::iequals(parser_->get()[http::field::expect], "100-continue")) {
      asio::async_write(socket_, asio::buffer(invitation), then(&HttpSession::read_body));
    } else {
      read_body();
    }
  }

  void read_body() { http::async_read(socket_, buffer_, *parser_, then(&HttpSession::handle)); }

  void handle() {
    keep_alive_ = parser_->get().keep_alive();
    socket_place_.reset();
    HttpRequest request = simplify(parser_->release());
    request.client = client_;
    if (!wants_upgrade_) {
      set_deadline(limits::http_wait);
      site_.serve(std::move(request), [self = shared_from_this()](HttpResponse response) {
        self->write(std::move(response));
      });
    } else if (auto refusal = site_.refuse_upgrade(request)) {
      write(std::move(*refusal));
    } else {
      upgrade(std::move(socket_), request, site_, std::move(lease_));
    }
  }

  void write(HttpResponse answer) {
    under_way_.emplace(lease_, &AddressUse::http_bytes, answer.body.size());
    response_ = {};
    response_.result(answer.status);
    response_.keep_alive(keep_alive_);
    response_.set(http::field::date, http_date());
    if (!answer.content_type.empty()) {
      response_.set(http::field::content_type, answer.content_type);
    }
    for (const auto& [name, value] : answer.headers) {
      response_.insert(name, value);
    }
    if (answer.status != 204 && answer.status != 304) {
      response_.content_length(answer.body.size());
    }
    if (!std::exchange(head_only_, false)) {
      response_.body() = std::move(answer.body);
    }
    set_deadline(limits::http_deadline);
    http::async_write(socket_, response_, then(&HttpSession::finish));
  }

  void finish() {
    response_ = {};
    response_.body().shrink_to_fit();
    under_way_.reset();
    if (keep_alive_) {
      await_request();
    } else {
      linger(socket_, [self = shared_from_this()] {});
    }
  }

  Socket socket_;
  asio::steady_timer::rebind_executor<Executor>::other deadline_;
  Site& site_;
  Addresses& addresses_;
  std::string peer_;
  std::string client_;
  AddressLease lease_;
  std::optional<Holding> under_way_;
  std::optional<Holding> socket_place_;  ///< Until the WebSocket holds its own.
  boost::beast::flat_buffer buffer_;
  std::optional<Parser> parser_;
  http::response<http::string_body> response_;
  bool keep_alive_ = false;
  bool head_only_ = false;
  bool wants_upgrade_ = false;
};

}  // namespace

void serve_http(Socket socket, Site& site, Addresses& addresses) {
  std::make_shared<HttpSession>(std::move(socket), site, addresses)->await_request();
}

}  // namespace ludus::server
