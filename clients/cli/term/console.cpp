#include "clients/cli/term/console.hpp"

#include <algorithm>
#include <array>
#include <cerrno>

#include <poll.h>
#include <unistd.h>

#include "clients/cli/term/style.hpp"
#include "protocol/limits.hpp"
#include "protocol/text.hpp"

namespace ludus::cli {
namespace {

class PlainConsole final : public Console {
 public:
  /// With `deaf`, standard input is left alone.
  explicit PlainConsole(bool deaf) : ended_(deaf), scripted_(deaf || isatty(STDIN_FILENO) == 0) {}

  bool live() const override { return false; }
  bool scripted() const override { return scripted_; }

  void print(const std::string& text) override { put_line(text); }
  void note(const std::string& text) override { put_line(text); }
  void update_footer(const std::string& /*footer*/) override {}

  void show(const std::string& board, const std::string& footer) override {
    put_line(board.empty() ? footer : board + '\n' + footer);
  }

  std::optional<std::string> peek() override {
    read_available();
    if (!has_line()) {
      return std::nullopt;
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    if (line.starts_with(byte_order_mark)) {
      line.erase(0, byte_order_mark.size());
    }
    std::erase(line, '\r');
    return line;
  }

  void pop() override {
    if (scripted_) {
      put_line("> " + protocol::printable(peek().value_or("")));
    }
    unread_.erase(0, std::min(unread_.find('\n'), unread_.size() - 1) + 1);
  }

  bool input_ended() override {
    read_available();
    return ended_ && unread_.empty();
  }

  void wait(Millis timeout) override {
    main_bell().wait(timeout, ended_ || has_line() ? -1 : STDIN_FILENO);
  }

 private:
  static constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

  bool has_line() const {
    return unread_.find('\n') != std::string::npos || (ended_ && !unread_.empty());
  }

  void read_available() {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    while (!ended_ && !has_line() && poll(&input, 1, 0) > 0) {
      std::array<char, 4096> bytes{};
      const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
      ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
      // The middle of an endless line is dropped. What is left is still too long to be accepted.
      unread_.resize(std::min(unread_.size(), limits::message_bytes / 4));
      unread_.append(bytes.data(), std::max<ssize_t>(count, 0));
    }
  }

  std::string unread_;
  bool ended_;
  bool scripted_;
};

}  // namespace

std::unique_ptr<Console> open_console() {
  catch_interrupts();
  const bool keyboard = isatty(STDIN_FILENO) != 0;
  // Touching the terminal would stop a background job.
  const pid_t foreground = tcgetpgrp(STDIN_FILENO);
  const bool background = keyboard && foreground > 0 && foreground != getpgrp();
  if (keyboard && !background && output_is_screen()) {
    return open_editor();
  }
  return std::make_unique<PlainConsole>(background);
}

}  // namespace ludus::cli
