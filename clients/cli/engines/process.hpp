#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>

#include <sys/types.h>

#include "clients/cli/term/bell.hpp"
#include "engine/core/expected.hpp"

namespace ludus::cli {

/// A shell command that is spoken to in lines. All that the command started ends when this is
/// destroyed, or when our program ends in any way.
class Process {
 public:
  enum class Trouble : std::uint8_t { ended, late, endless_line, stopped };

  static constexpr std::size_t max_line_bytes = std::size_t{64} << 10;
  static constexpr std::size_t kept_log_bytes = 2048;

  /// Throws if no process can be started. `echoes` shows its log on our standard error as it grows.
  Process(const std::string& command, const std::atomic<bool>& stop, bool echoes);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// It is written during `read_line`, so a process that does not read blocks nobody.
  void send(std::string_view line);
  Expected<std::string, Trouble> read_line(Instant deadline);
  /// The end of what it has written to standard error, and of what was added. Safe to show.
  std::string log() const;
  void add_to_log(const std::string& text);

 private:
  /// Waits for a moment at most. False once nothing more will come.
  bool exchange(Instant deadline);
  bool has_exited() const;

  const std::atomic<bool>& stop_;
  bool echoes_;
  pid_t pid_ = 0;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
  int lifeline_ = -1;
  std::string unsent_;
  std::string unread_;
  std::string log_;
};

}  // namespace ludus::cli
