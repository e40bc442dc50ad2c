#pragma once

#include <memory>

#include "clients/cli/engines/process.hpp"
#include "clients/cli/engines/ugi.hpp"

namespace ludus::cli {

/// Why an engine loses a game, apart from the rules.
struct Forfeit {
  std::string_view reason;  ///< "crashed", "timeout", "illegal", "garbled" or "withdrawn".
  std::string words;        ///< What it did, safe to show.
  std::string log;          ///< The end of what else it printed, the same.
};

/// Someone else's program, which speaks UGI. After a forfeit the next game starts it afresh.
class OutsideEngine {
 public:
  /// Beyond a step's time or a clock, for pipes and the scheduler.
  static constexpr Millis grace{500};
  static constexpr Millis time_to_start{30'000};

  OutsideEngine(std::string command, const std::atomic<bool>& stop, bool shows_output)
      : command_(std::move(command)), stop_(stop), shows_output_(shows_output) {}
  ~OutsideEngine();

  /// What it calls itself, or else its command. Safe to show.
  std::string name() const;
  std::optional<Forfeit> new_game(const std::string& rules);
  /// No roll may be due.
  Expected<Step, Forfeit> choose(const Game& game, const Go& go);
  /// Ends the program, for a fault.
  Forfeit give_up(std::string_view reason, const std::string& words);

 private:
  /// The next line that begins with `word`.
  Expected<UgiWords, Forfeit> await(std::string_view word, Instant deadline);
  std::optional<Forfeit> start(const std::string& rules, Instant deadline);
  std::optional<Forfeit> await_readiness(Instant deadline);
  /// Says whether it is a line of UGI that nobody need see.
  bool note(const UgiWords& words);

  std::string command_;
  const std::atomic<bool>& stop_;
  bool shows_output_;
  std::unique_ptr<Process> process_;
  std::string name_;
  bool takes_rules_ = false;
  bool takes_state_ = false;
};

/// The forfeit in a line, and the log below it.
std::string tell_forfeit(const std::string& name, const Forfeit& forfeit);

}  // namespace ludus::cli
