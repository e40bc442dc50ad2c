#pragma once

#include <memory>

#include "clients/cli/engines/process.hpp"
#include "clients/cli/engines/ugi.hpp"

namespace ludus::cli {

/// Why an engine loses a game, apart from the rules.
struct Forfeit {
  std::string_view reason;  ///< "crashed", "timeout", "illegal" or "garbled".
  std::string words;        ///< What it did, safe to show.
  std::string log;          ///< The end of its standard error, the same.
};

/// Someone else's program, which speaks UGI. After a forfeit the next game starts it afresh.
class OutsideEngine {
 public:
  /// Beyond a step's time or a clock, for pipes and the scheduler.
  static constexpr Millis grace{500};
  static constexpr Millis time_to_start{30'000};

  OutsideEngine(std::string command, const std::atomic<bool>& stop)
      : command_(std::move(command)), stop_(stop) {}
  ~OutsideEngine();

  /// What it calls itself, or else its command. Safe to show.
  std::string name() const;
  std::optional<Forfeit> new_game(const std::string& rules);
  /// No roll may be due.
  Expected<Step, Forfeit> choose(const Game& game, const Go& go);

 private:
  /// The next line that begins with `word`.
  Expected<UgiWords, Forfeit> await(std::string_view word, Instant deadline);
  void note(const UgiWords& words);
  Forfeit give_up(std::string_view reason, const std::string& words);

  std::string command_;
  const std::atomic<bool>& stop_;
  std::unique_ptr<Process> process_;
  std::string name_;
  bool takes_rules_ = false;
  bool takes_state_ = false;
};

/// The forfeit in a line, and the log below it.
std::string tell_forfeit(const std::string& name, const Forfeit& forfeit);

}  // namespace ludus::cli
