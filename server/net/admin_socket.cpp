#include "server/net/admin_socket.hpp"

#include <filesystem>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

#include "protocol/limits.hpp"

namespace ludus::server {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;
using Local = asio::local::stream_protocol;

constexpr std::string_view success_mark = "ok\n";
constexpr std::string_view refusal_mark = "error\n";

struct Exchange {
  Local::socket socket;
  std::string text;
};

void answer(const std::shared_ptr<Exchange>& exchange, const AdminAnswer& result) {
  exchange->text = result ? std::string(success_mark) + *result
                          : std::string(refusal_mark) + result.error().message;
  asio::async_write(exchange->socket, asio::buffer(exchange->text),
                    [exchange](error_code, std::size_t) {});
}

class LocalListener final : public AdminSocket {
 public:
  LocalListener(EventLoop& loop, std::string path, Handler handler)
      : path_(std::move(path)),
        acceptor_(loop.context(), Local::endpoint(path_)),
        handler_(std::move(handler)),
        backoff_(loop, [this] { accept(); }) {
    using std::filesystem::perms;
    std::filesystem::permissions(path_, perms::owner_read | perms::owner_write);
    accept();
  }

  ~LocalListener() override {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
  }

 private:
  void accept() {
    acceptor_.async_accept([this](error_code error, Local::socket socket) {
      if (error) {
        backoff_.set(limits::accept_backoff);
        return;
      }
      read(std::make_shared<Exchange>(Exchange{std::move(socket)}));
      accept();
    });
  }

  void read(const std::shared_ptr<Exchange>& exchange) {
    const auto line = asio::dynamic_buffer(exchange->text, limits::admin_command_bytes);
    asio::async_read_until(
        exchange->socket, line, '\n', [this, exchange](error_code error, std::size_t length) {
          if (error) {
            answer(exchange, Failure{"the command is too long, or has no end of line"});
            return;
          }
          handler_(exchange->text.substr(0, length - 1),
                   [exchange](const AdminAnswer& result) { answer(exchange, result); });
        });
  }

  std::string path_;
  Local::acceptor acceptor_;
  Handler handler_;
  Timer backoff_;
};

}  // namespace

Expected<std::unique_ptr<AdminSocket>> AdminSocket::open(EventLoop& loop, const std::string& path,
                                                         Handler handler) {
  try {
    std::filesystem::remove(path);
    return std::unique_ptr<AdminSocket>(
        std::make_unique<LocalListener>(loop, path, std::move(handler)));
  } catch (const std::runtime_error& error) {
    return Failure{"cannot open the admin socket " + path + ": " + error.what()};
  }
}

AdminAnswer ask_admin(const std::string& path, const std::string& command) {
  asio::io_context context;
  Local::socket socket(context);
  error_code error;
  if (socket.connect(Local::endpoint(path), error)) {
    return Failure{"no running server answers at " + path + ": " + error.message()};
  }
  std::string text;
  asio::write(socket, asio::buffer(command + '\n'), error);
  asio::read(socket, asio::dynamic_buffer(text), error);
  if (text.starts_with(success_mark)) {
    return text.substr(success_mark.size());
  }
  return Failure{text.starts_with(refusal_mark) ? text.substr(refusal_mark.size())
                                                : "the server did not answer"};
}

}  // namespace ludus::server
