#include "clients/cli/term/bell.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace ludus::cli {
namespace {

std::atomic<int> caught_signal = 0;
std::atomic<bool> interrupted = false;

void on_interrupt(int signal) {
  caught_signal = signal;
  interrupted = true;
  main_bell().ring();
}

}  // namespace

Bell::Bell() {
  if (pipe(pipe_.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  for (const int end : pipe_) {
    fcntl(end, F_SETFL, O_NONBLOCK);
  }
}

Bell::~Bell() {
  for (const int end : pipe_) {
    close(end);
  }
}

void Bell::ring() const {
  const int saved_errno = errno;
  // A full pipe has been rung already.
  [[maybe_unused]] const ssize_t written = write(pipe_[1], "!", 1);
  errno = saved_errno;
}

bool Bell::wait(Millis timeout, int descriptor) const {
  std::array<pollfd, 2> watched{{{pipe_[0], POLLIN, 0}, {descriptor, POLLIN, 0}}};
  poll(watched.data(), watched.size(), static_cast<int>(std::max(timeout, Millis(0)).count()));
  std::array<char, 64> rings{};
  while (read(pipe_[0], rings.data(), rings.size()) > 0) {
  }
  return watched[1].revents != 0;
}

const Bell& main_bell() {
  static const Bell bell;
  return bell;
}

void catch_interrupts() {
  main_bell();
  struct sigaction action{};
  action.sa_handler = on_interrupt;
  // A second signal ends the program, should it be stuck.
  action.sa_flags = SA_RESTART | SA_RESETHAND;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    sigaction(signal, &action, nullptr);
  }
}

int interruption() {
  return caught_signal;
}

const std::atomic<bool>& interrupt_flag() {
  return interrupted;
}

}  // namespace ludus::cli
