#include "clients/cli/engines/outside.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/notation.hpp"
#include "protocol/codec.hpp"
#include "protocol/describe.hpp"
#include "protocol/text.hpp"

namespace ludus::cli {

OutsideEngine::~OutsideEngine() {
  if (process_) {
    process_->send("quit");
  }
}

std::string OutsideEngine::name() const {
  return protocol::printable(name_.empty() ? command_ : name_, 40);
}

std::optional<Forfeit> OutsideEngine::new_game(const std::string& rules) {
  const Instant deadline = now() + time_to_start;
  if (auto forfeit = process_ ? std::nullopt : start(rules, deadline)) {
    return forfeit;
  }
  process_->send("uginewgame");
  return await_readiness(deadline);
}

std::optional<Forfeit> OutsideEngine::start(const std::string& rules, Instant deadline) {
  process_ = std::make_unique<Process>(command_, stop_, shows_output_);
  process_->send("ugi");
  if (const auto answer = await("ugiok", deadline); !answer) {
    return answer.error();
  }
  if (takes_rules_) {
    process_->send("setoption name Rules value " + rules);
  }
  return await_readiness(deadline);
}

std::optional<Forfeit> OutsideEngine::await_readiness(Instant deadline) {
  process_->send("isready");
  const auto answer = await("readyok", deadline);
  return answer ? std::nullopt : std::optional(answer.error());
}

Expected<Step, Forfeit> OutsideEngine::choose(const Game& game, const Go& go) {
  process_->send(write_position(game));
  if (takes_state_) {
    process_->send("state " + protocol::encode_document(protocol::frame_of(game)));
  }
  process_->send(write_go(go));
  const std::optional<Millis> allowed = go.clocks ? go.clocks->left[game.turn()] : go.step_time;
  const auto answer = await("bestmove", allowed ? now() + *allowed + grace : Instant::max());
  if (!answer) {
    return answer.error();
  }
  const std::string text = answer->size() > 1 ? (*answer)[1] : "";
  const Expected<Step> step = game.read(tidy_step(text));
  if (!step) {
    return give_up("illegal", fmt::format("played {}, which is illegal: {}", notation::quote(text),
                                          step.error().message));
  }
  return *step;
}

Expected<UgiWords, Forfeit> OutsideEngine::await(std::string_view word, Instant deadline) {
  for (;;) {
    const Expected<std::string, Process::Trouble> line = process_->read_line(deadline);
    if (!line && line.error() == Process::Trouble::late) {
      return give_up("timeout", fmt::format("was late with its {}", word));
    }
    if (!line && line.error() == Process::Trouble::endless_line) {
      return give_up("garbled",
                     fmt::format("wrote a line of over {} bytes", Process::max_line_bytes));
    }
    if (!line) {
      return give_up("crashed", fmt::format("ended before its {}", word));
    }
    UgiWords words = ugi_words(*line);
    if (!words.empty() && words.front() == word) {
      return words;
    }
    if (!note(words)) {
      process_->add_to_log(*line + '\n');
    }
  }
}

bool OutsideEngine::note(const UgiWords& words) {
  if (words.size() < 3) {
    return words.empty();
  }
  if (words[0] == "id" && words[1] == "name") {
    name_ = fmt::to_string(fmt::join(words.begin() + 2, words.end(), " "));
  } else if (words[0] == "option") {
    takes_rules_ |= notation::lower(words[2]) == "rules";
    takes_state_ |= notation::lower(words[2]) == "state";
  }
  return words[0] == "id" || words[0] == "option" || (words[0] == "info" && words[1] != "string");
}

Forfeit OutsideEngine::give_up(std::string_view reason, const std::string& words) {
  Forfeit forfeit{reason, words, process_->log()};
  process_->send("quit");
  process_.reset();
  return forfeit;
}

std::string tell_forfeit(const std::string& name, const Forfeit& forfeit) {
  return name + ' ' + forfeit.words + forfeit.log;
}

}  // namespace ludus::cli
