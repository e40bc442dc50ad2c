#include <algorithm>
#include <cmath>
#include <iostream>
#include <random>
#include <thread>

#include <fmt/format.h>

#include "clients/cli/commands/solve.hpp"
#include "clients/cli/engines/commands.hpp"
#include "clients/cli/engines/ugi.hpp"
#include "engine/catalog.hpp"
#include "engine/core/notation.hpp"
#include "engine/search/arena.hpp"
#include "engine/search/bot.hpp"
#include "engine/search/run.hpp"
#include "protocol/text.hpp"

namespace ludus::cli {
namespace {

/// One write, so that the lines of two threads stay whole.
void answer(const std::string& line) {
  std::fputs((line + '\n').c_str(), stdout);
  std::fflush(stdout);
}

void tell_info(const Game& game, const ValuedStep& best, int depth, std::uint64_t nodes,
               Instant began) {
  const double score = std::clamp(search::for_white(game.turn(), best.value), 1e-9, 1 - 1e-9);
  answer(fmt::format("info depth {} score cp {} time {} nodes {} pv {}", depth,
                     std::lround(100 * std::log(score / (1 - score))),
                     std::chrono::duration_cast<Millis>(now() - began).count(), nodes,
                     game.write(best.step)));
}

class EngineService {
 public:
  EngineService(const Options& options, const Game& start)
      : options_(options),
        rules_(start.rules()),
        game_(start),
        level_(options.bot.value_or(max_bot_level)),
        random_(options.seed.value_or(std::random_device()())) {}
  ~EngineService() { stop(); }

  void run() {
    for (std::string line; std::getline(std::cin, line);) {
      const UgiWords words = ugi_words(line);
      if (!words.empty() && words.front() == "quit") {
        return;
      }
      if (!words.empty()) {
        obey(words);
      }
    }
    if (!is_endless_ && thinker_.joinable()) {  // Piped commands end before their answer.
      thinker_.join();
    }
  }

 private:
  void obey(const UgiWords& words) {
    const std::string& verb = words.front();
    if (verb == "ugi" || verb == "uci") {
      introduce(verb);
    } else if (verb == "isready") {
      load_tables();
      answer("readyok");
    } else if (verb == "uginewgame" || verb == "ucinewgame") {
      game_ = new_game(rules_);
    } else if (verb == "position") {
      game_ = read_position(rules_, words);
      complain(game_ ? "" : game_.error().message);
    } else if (verb == "setoption") {
      complain(set_option(words));
    } else if (verb == "query") {
      answer("response " + response_to(words.back()));
    } else if (verb == "go") {
      go(read_go(words));
    } else if (verb == "stop") {
      stop();
    } else {
      complain("there is no command " + notation::quote(verb));
    }
  }

  static void complain(const std::string& words) {
    if (!words.empty()) {
      answer("info string " + protocol::printable(words));
    }
  }

  void introduce(const std::string& dialect) const {
    answer(fmt::format("id name Ludus level {}\nid author The Ludus contributors", level_));
    answer(
        fmt::format("option name Level type spin default {} min 0 max {}", level_, max_bot_level));
    answer(fmt::format("option name Rules type string default {}\n{}ok", rules_, dialect));
  }

  /// Gives a complaint, or nothing.
  std::string set_option(const UgiWords& words) {
    const std::string name = words.size() == 5 ? notation::lower(words[2]) : "";
    const std::optional<int> level = notation::number_within(words.back(), 0, max_bot_level);
    if (name == "level" && level) {
      level_ = *level;
      return "";
    }
    if (name != "rules") {
      return fmt::format("the options are Level, from 0 to {}, and Rules", max_bot_level);
    }
    const Expected<Game> start = new_game(words.back());
    if (!start) {
      return start.error().message;
    }
    stop();
    tables_.reset();
    rules_ = start->rules();
    game_ = start;
    return "";
  }

  std::string response_to(const std::string& question) const {
    const std::optional<Ending> ending = game_ ? game_->ending() : std::nullopt;
    if (question == "gameover" || question == "p1turn") {
      return fmt::to_string(question == "gameover" ? ending.has_value()
                                                   : game_ && game_->turn() == Side::white);
    }
    if (question != "result" || !ending) {
      return "none";
    }
    if (!ending->winner) {
      return "draw";
    }
    return ending->winner == Side::white ? "p1win" : "p2win";
  }

  void load_tables() {
    if (!tables_) {
      tables_ = tables_for(options_, *new_game(rules_));
    }
  }

  void stop() {
    stop_ = true;
    stop_.notify_all();
    thinker_ = {};
    stop_ = false;
  }

  void go(const Go& terms) {
    stop();
    load_tables();
    if (!game_ || game_->ending()) {
      complain(game_ ? "the game is over" : game_.error().message);
      answer("bestmove 0000");
      return;
    }
    is_endless_ = terms.infinite;
    thinker_ = std::jthread([this, game = *game_, terms, level = level_, seed = random_.next()] {
      Random chance(seed);
      const Step step = level == 0 || game.roll_due() ? random_step(game, chance)
                                                      : think(game, terms, level, seed);
      if (terms.infinite) {
        stop_.wait(false);
      }
      answer("bestmove " + game.write(step));
    });
  }

  /// A lower level keeps its own limits as well. The top one thinks for as long as it is told to.
  Step think(const Game& game, const Go& terms, int level, std::uint64_t seed) const {
    const Instant began = now();
    search::Plan plan = plan_of(game, {.level = level,
                                       .seed = seed,
                                       .time = terms.time_for(game.turn()),
                                       .stop = &stop_,
                                       .tables = &*tables_});
    const bool is_told = terms.infinite || terms.nodes || terms.depth || plan.limits.time;
    const std::uint64_t own_nodes =
        level == max_bot_level && is_told ? std::uint64_t{1} << 60 : *plan.limits.nodes;
    plan.limits.nodes = std::min(own_nodes, terms.nodes.value_or(own_nodes));
    plan.depth = std::min(plan.depth, terms.depth.value_or(plan.depth));
    plan.progress = [&](const ValuedStep& best, int depth, std::uint64_t nodes) {
      tell_info(game, best, depth, nodes, began);
    };
    const Analysis analysis = search::run(game, plan);
    plan.progress(analysis.steps.front(), analysis.depth, analysis.nodes);
    return analysis.steps.front().step;
  }

  const Options& options_;
  std::string rules_;
  Expected<Game> game_;
  int level_;
  Random random_;
  std::optional<SolvedTables> tables_;
  bool is_endless_ = false;
  std::atomic<bool> stop_ = false;
  std::jthread thinker_;
};

}  // namespace

Outcome serve_engine(const Options& options) {
  const Expected<Game> start = new_game(options.rules);
  if (!start) {
    return start.error();
  }
  EngineService(options, *start).run();
  return Exit::done;
}

}  // namespace ludus::cli
