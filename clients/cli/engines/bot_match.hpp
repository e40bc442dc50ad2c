#pragma once

#include <future>
#include <thread>

#include "clients/cli/commands/options.hpp"
#include "clients/cli/engines/outside.hpp"
#include "clients/cli/net/session.hpp"

namespace ludus::cli {

/// One match on a server, played by an engine of its own on a thread of its own.
class BotMatch {
 public:
  BotMatch(Session& session, const Options& options)
      : session_(session), options_(options), engine_(options.engine, stop_, options.show_output) {}
  ~BotMatch() { stop_ = true; }

  void update(const protocol::State& state);
  /// Whether the opponent went away before it had really begun.
  bool is_deserted() const;
  /// Does whatever is due, without waiting for the engine.
  void advance();

 private:
  std::optional<Side> own_side() const;
  Go terms() const;
  void think();
  void play(const Expected<std::string, Forfeit>& step);
  void send_move(const std::string& step);

  Session& session_;
  const Options& options_;
  protocol::State state_;
  Instant shown_at_;
  Instant retry_at_;
  std::optional<std::uint32_t> handled_seq_;  ///< That of the latest step, or search for one.
  std::atomic<bool> stop_ = false;
  OutsideEngine engine_;
  bool has_begun_ = false;
  std::future<Expected<std::string, Forfeit>> thought_;
  std::jthread thinker_;
};

}  // namespace ludus::cli
