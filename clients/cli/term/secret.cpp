#include "clients/cli/term/secret.hpp"

#include <cstdio>

#include <fmt/core.h>
#include <termios.h>
#include <unistd.h>

#include "clients/cli/term/bell.hpp"
#include "protocol/limits.hpp"
#include "protocol/text.hpp"

namespace ludus::cli {
namespace {

/// A byte at a time, so that the next line stays unread and Ctrl-C is noticed.
std::string read_secret_line() {
  std::string line;
  while (interruption() == 0 && line.size() < limits::kib * 2) {
    if (!main_bell().wait(std::chrono::seconds(1), STDIN_FILENO)) {
      continue;
    }
    char byte = 0;
    if (read(STDIN_FILENO, &byte, 1) != 1 || byte == '\n') {
      break;
    }
    line += byte;
  }
  if (line.ends_with('\r')) {
    line.pop_back();
  }
  constexpr std::string_view byte_order_mark = "\uFEFF";
  return line.substr(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

}  // namespace

Expected<std::string> read_secret(const std::string& prompt) {
  catch_interrupts();
  termios usual{};
  const bool at_terminal = tcgetattr(STDIN_FILENO, &usual) == 0;
  if (at_terminal) {
    termios silent = usual;
    silent.c_lflag = (usual.c_lflag & ~static_cast<tcflag_t>(ECHO)) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    fmt::print(stderr, "{}: ", prompt);
  }
  std::string secret = read_secret_line();
  if (at_terminal) {
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
  }
  if (secret.empty() || interruption() != 0) {
    return Failure{"no password was given; type it, or pipe it in on a line of its own"};
  }
  if (auto fault = protocol::check_text("a password", secret, limits::max_password_chars)) {
    return *fault;
  }
  return secret;
}

Expected<std::string> read_new_secret(const std::string& prompt) {
  Expected<std::string> secret = read_secret(prompt);
  if (!secret || isatty(STDIN_FILENO) == 0) {
    return secret;
  }
  const Expected<std::string> again = read_secret("The same again");
  return again && *again == *secret ? secret : Failure{"the two passwords differ"};
}

}  // namespace ludus::cli
