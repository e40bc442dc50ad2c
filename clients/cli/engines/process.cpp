#include "clients/cli/engines/process.hpp"

#include <algorithm>
#include <csignal>
#include <sstream>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "protocol/text.hpp"

namespace ludus::cli {
namespace {

constexpr Millis moment{50};

/// Runs the command, which is `$0`, beside a watcher that kills the group once descriptor 3 closes.
constexpr const char* watched_command =
    R"(({ read -r _ <&3; kill -KILL 0; } >/dev/null 2>&1 &); exec /bin/sh -c "$0" 3<&-)";

/// The end that is read, and the one that is written.
std::array<int, 2> make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  return ends;
}

/// In a process group of its own. Gives an errno.
int spawn(pid_t& pid, std::string command, const std::array<int, 4>& streams) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int number = 0; number < 4; ++number) {
    posix_spawn_file_actions_adddup2(&actions, streams.at(number), number);
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, 4);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t usual;
  sigfillset(&usual);
  posix_spawnattr_setsigdefault(&attributes, &usual);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  std::string shell = "/bin/sh";
  std::string flag = "-c";
  std::string script = watched_command;
  const std::array<char*, 5> arguments{shell.data(), flag.data(), script.data(), command.data(),
                                       nullptr};
  const int error =
      posix_spawn(&pid, shell.c_str(), &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

/// Closes the descriptor at its end.
void read_into(std::string& text, int& descriptor) {
  std::array<char, Process::max_line_bytes> bytes;
  const ssize_t count = read(descriptor, bytes.data(), bytes.size());
  if (count > 0) {
    text.append(bytes.data(), count);
  } else {
    close(std::exchange(descriptor, -1));
  }
}

std::string indented_lines(const std::string& text) {
  std::string indented;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    indented += "\n  | " + protocol::printable(line);
  }
  return indented;
}

}  // namespace

Process::Process(const std::string& command, const std::atomic<bool>& stop, bool echoes)
    : stop_(stop), echoes_(echoes) {
  std::signal(SIGPIPE, SIG_IGN);
  const auto [input, output, errors, lifeline] =
      std::array{make_pipe(), make_pipe(), make_pipe(), make_pipe()};
  const std::array its_ends{input[0], output[1], errors[1], lifeline[0]};
  const int error = spawn(pid_, command, its_ends);
  std::ranges::for_each(its_ends, close);
  if (error != 0) {
    std::ranges::for_each(std::array{input[1], output[0], errors[0], lifeline[1]}, close);
    throw std::system_error(error, std::generic_category(), "cannot start an engine");
  }
  input_ = input[1];
  output_ = output[0];
  errors_ = errors[0];
  lifeline_ = lifeline[1];
  fcntl(input_, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  const Instant deadline = now() + 4 * moment;
  while (now() < deadline && exchange(deadline)) {
    unread_.clear();
  }
  kill(-pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
  std::ranges::for_each(std::array{input_, output_, errors_, lifeline_}, close);
}

void Process::send(std::string_view line) {
  unsent_.append(line).push_back('\n');
}

Expected<std::string, Process::Trouble> Process::read_line(Instant deadline) {
  for (bool going = true;;) {
    const std::size_t end = unread_.find('\n');
    if (std::min(end, unread_.size()) > max_line_bytes) {
      return Trouble::endless_line;
    }
    if (stop_) {
      return Trouble::stopped;
    }
    if (end != std::string::npos) {
      std::string line = unread_.substr(0, end);
      unread_.erase(0, end + 1);
      return line;
    }
    if (!going || now() > deadline) {
      return going ? Trouble::late : Trouble::ended;
    }
    going = exchange(deadline);
  }
}

std::string Process::log() const {
  return indented_lines(log_);
}

void Process::add_to_log(const std::string& text) {
  log_ += text;
  log_.erase(0, log_.size() - std::min(log_.size(), kept_log_bytes));
  if (echoes_ && !text.empty()) {
    std::fputs((indented_lines(text).substr(1) + '\n').c_str(), stderr);
  }
}

bool Process::exchange(Instant deadline) {
  std::array<pollfd, 3> watched{
      {{unsent_.empty() ? -1 : input_, POLLOUT, 0}, {output_, POLLIN, 0}, {errors_, POLLIN, 0}}};
  const Millis wait = std::clamp(std::chrono::ceil<Millis>(deadline - now()), Millis(0), moment);
  poll(watched.data(), watched.size(), static_cast<int>(wait.count()));
  if (watched[0].revents != 0) {
    const ssize_t count = write(input_, unsent_.data(), unsent_.size());
    unsent_.erase(0, count >= 0 ? count : unsent_.size());
  }
  if (watched[2].revents != 0) {
    std::string text;
    read_into(text, errors_);
    add_to_log(text);
  }
  if (watched[1].revents != 0) {
    read_into(unread_, output_);
    return true;
  }
  // A child of its own may keep the pipe open.
  return output_ >= 0 && !has_exited();
}

// It is not reaped, so that its group's number stays ours to signal.
bool Process::has_exited() const {
  siginfo_t status{};
  return waitid(P_PID, pid_, &status, WEXITED | WNOHANG | WNOWAIT) == 0 && status.si_pid != 0;
}

}  // namespace ludus::cli
