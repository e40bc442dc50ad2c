#include "server/net/event_loop.hpp"

#include <csignal>
#include <thread>
#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

namespace ludus::server {

namespace asio = boost::asio;
using boost::system::error_code;

struct EventLoop::Parts {
  // Other threads only post, so sockets and timers need no locks.
  asio::io_context context{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  asio::signal_set signals{context, SIGINT, SIGTERM};
  std::chrono::steady_clock::time_point dozes_until;
  std::function<void()> on_doze = [] {};
  bool is_over = false;
};

EventLoop::EventLoop() : parts_(std::make_unique<Parts>()) {}

EventLoop::~EventLoop() = default;

void EventLoop::post(std::function<void()> work) {
  asio::post(parts_->context, std::move(work));
}

void EventLoop::on_stop_signal(std::function<void()> handler) {
  parts_->signals.async_wait([this, handler = std::move(handler)](error_code error, int) {
    if (!error) {
      handler();
      on_stop_signal(handler);
    }
  });
}

void EventLoop::run() {
  const auto guard = asio::make_work_guard(parts_->context);
  asio::io_context& context = parts_->context;
  while (!parts_->is_over) {
    context.restart();
    if (!is_dozing()) {
      context.run();
    } else if (context.poll(); !context.stopped()) {
      std::this_thread::sleep_until(parts_->dozes_until);
    }
  }
  parts_->is_over = false;
}

void EventLoop::doze(std::chrono::milliseconds time) {
  parts_->dozes_until = std::chrono::steady_clock::now() + time;
  parts_->context.stop();
  parts_->on_doze();
}

bool EventLoop::is_dozing() const {
  return std::chrono::steady_clock::now() < parts_->dozes_until;
}

void EventLoop::on_doze(std::function<void()> handler) {
  parts_->on_doze = std::move(handler);
}

void EventLoop::stop() {
  parts_->is_over = true;
  parts_->context.stop();
}

asio::io_context& EventLoop::context() {
  return parts_->context;
}

struct Timer::Parts {
  asio::steady_timer timer;
  std::function<void()> ring;
};

Timer::Timer(EventLoop& loop, std::function<void()> ring)
    : parts_(new Parts{asio::steady_timer(loop.context()), std::move(ring)}) {}

Timer::~Timer() = default;

void Timer::set(std::chrono::milliseconds delay) {
  parts_->timer.expires_after(delay);
  parts_->timer.async_wait([parts = parts_.get()](error_code error) {
    if (!error) {
      parts->ring();
    }
  });
}

}  // namespace ludus::server
