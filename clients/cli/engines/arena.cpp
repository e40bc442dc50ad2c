#include <algorithm>
#include <filesystem>
#include <map>
#include <numeric>
#include <random>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "clients/cli/commands/shelf.hpp"
#include "clients/cli/commands/solve.hpp"
#include "clients/cli/draw/lists.hpp"
#include "clients/cli/draw/words.hpp"
#include "clients/cli/engines/commands.hpp"
#include "clients/cli/engines/referee.hpp"
#include "clients/cli/files.hpp"
#include "clients/cli/term/progress.hpp"
#include "clients/cli/term/style.hpp"
#include "protocol/describe.hpp"
#include "protocol/record/record.hpp"
#include "protocol/record/tags.hpp"
#include "protocol/record/time_control.hpp"
#include "protocol/text.hpp"

namespace ludus::cli {
namespace {

bool has_engines(const Options& options) {
  const auto is_level = [](const std::string& word) { return notation::number(word).has_value(); };
  return !std::ranges::all_of(options.players, is_level);
}

Expected<Entrant> entrant_named(const std::string& word, const Game& start, bool shows_output) {
  if (const std::optional<int> level = notation::number(word)) {
    return Entrant{*level == 0 ? "random play" : fmt::format("level {}", *level), *level};
  }
  auto engine = std::make_unique<OutsideEngine>(word, interrupt_flag(), shows_output);
  if (const std::optional<Forfeit> forfeit = engine->new_game(start.rules())) {
    fmt::print(stderr, "{}\n", tell_forfeit(protocol::printable(word), *forfeit));
    return Failure{"that engine does not start, so no game was played"};
  }
  return Entrant{.name = engine->name(), .engine = std::move(engine)};
}

Expected<Go> terms_of(const Options& options) {
  if (options.clock) {
    const Expected<protocol::TimeControl> control = protocol::read_time_control(*options.clock);
    if (!control || !control->initial_ms) {
      return control ? Failure{"an arena's clock cannot be in days"} : control.error();
    }
    const Millis left(*control->initial_ms);
    const Millis increment(control->increment_ms.value_or(0));
    return Go{.clocks = Clocks{{left, left}, {increment, increment}}};
  }
  if (options.nodes || (!has_engines(options) && !options.step_ms)) {
    return Go{.nodes = options.nodes};
  }
  return Go{.step_time = Millis(options.step_ms.value_or(options.ms))};
}

ArenaScore reversed(const ArenaScore& score) {
  return {score.losses, score.draws, score.wins, 1 - score.score, 1 - score.high, 1 - score.low};
}

class RoundRobin {
 public:
  RoundRobin(const Options& options, Game start, std::vector<Entrant> entrants, Go terms,
             std::optional<std::string> folder)
      : options_(options),
        start_(std::move(start)),
        entrants_(std::move(entrants)),
        terms_(terms),
        folder_(std::move(folder)),
        tables_(options.data ? tables_for(options, start_) : SolvedTables()),
        seed_(options.seed.value_or(has_engines(options) ? std::random_device()() : 1)),
        scores_(entrants_.size(), std::vector<ArenaScore>(entrants_.size())) {}

  std::optional<Failure> play() {
    ProgressBar bar("");
    const std::size_t games = entrants_.size() * (entrants_.size() - 1) * options_.pairs;
    SeriesOptions series{.pairs = options_.pairs, .seed = seed_};
    for (std::size_t first = 0; first < entrants_.size(); ++first) {
      for (std::size_t second = first + 1; second < entrants_.size(); ++second) {
        const auto referee = [&](Game opened, Side side, Luck luck) {
          BySide<Entrant*> players{&entrants_[second], &entrants_[second]};
          players[side] = &entrants_[first];
          bar.relabel(fmt::format("{}/{} {:.20} v {:.20}", played_, games, entrants_[first].name,
                                  entrants_[second].name));
          bar.show(static_cast<double>(played_) / static_cast<double>(games));
          return play_game(std::move(opened), players, luck);
        };
        scores_[first][second] = play_pairs(start_, referee, series);
        scores_[second][first] = reversed(scores_[first][second]);
        series.seed += has_engines(options_) ? 1 : 0;  // An engine could remember the dice.
      }
    }
    return failure_;
  }

  void report() const {
    entrants_.size() == 2 ? tell_duel() : tell_table();
    for (const auto& [fault, first] : forfeits_) {
      put_line(fmt::format("\nLost {} by \"{}\". In game {}, {}",
                           notation::counted(first.count, "game"), fault.second, first.game,
                           first.words));
    }
    if (has_engines(options_)) {
      put_line(fmt::format("\nThe seed was {}", seed_));
    }
    if (folder_) {
      put_line(fmt::format("\nThe records of {} are in {}", notation::counted(played_, "game"),
                           protocol::printable(*folder_)));
    }
  }

 private:
  struct FirstForfeit {
    int game;
    std::string words;
    int count = 0;
  };

  std::optional<Ending> play_game(Game opened, BySide<Entrant*> players, Luck luck) {
    const BotOptions levels{
        .stop = &interrupt_flag(), .budget_scale = options_.scale, .tables = &tables_};
    const auto played =
        failure_ ? std::nullopt : referee_game(std::move(opened), players, luck, terms_, levels);
    if (!played) {
      return std::nullopt;
    }
    ++played_;
    if (const auto& forfeit = played->forfeit) {
      const Entrant* loser = players[opponent(*played->ending.winner)];
      const FirstForfeit first{played_, tell_forfeit(loser->name, *forfeit)};
      ++forfeits_.try_emplace({loser, forfeit->reason}, first).first->second.count;
    }
    if (folder_) {
      failure_ = save(*played, players);
    }
    return played->ending;
  }

  std::optional<Failure> save(const RefereedGame& played, BySide<Entrant*> players) const {
    const bool is_adjudicated = played.forfeit && played.forfeit->reason != "timeout";
    const std::string record = protocol::write_record(
        {.rules = played.game.rules(),
         .players = {protocol::Occupant{.name = players.white->name},
                     protocol::Occupant{.name = players.black->name}},
         .steps = protocol::played_steps(played.game),
         .sides = protocol::played_sides(played.game),
         .result = protocol::Result::decided(played.ending.winner,
                                             is_adjudicated ? "adjudicated" : played.ending.reason),
         .created_at = std::time(nullptr) * 1000});
    const std::string cause =
        played.forfeit ? protocol::record::write_tag("Forfeit", played.forfeit->words) : "";
    return write_new_file(fmt::format("{}/{:04}.ludus", *folder_, played_), cause + record);
  }

  void tell_duel() const {
    const ArenaScore& score = scores_[0][1];
    put_line(fmt::format("{}: {} against {}, {} games", start_.rules(), entrants_[0].name,
                         entrants_[1].name, score.games()));
    put_line(fmt::format("{} won, {} drawn, {} lost: {} (95% interval {} to {})", score.wins,
                         score.draws, score.losses, percent(score.score), percent(score.low),
                         percent(score.high)));
  }

  double points_of(std::size_t entrant) const {
    double points = 0;
    for (const ArenaScore& score : scores_[entrant]) {
      points += score.wins + score.draws / 2.0;
    }
    return points;
  }

  int games_of(std::size_t entrant) const {
    int games = 0;
    for (const ArenaScore& score : scores_[entrant]) {
      games += score.games();
    }
    return games;
  }

  /// By points a game, since after an interrupt some have played more than others.
  void tell_table() const {
    std::vector<std::size_t> order(entrants_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [this](std::size_t entrant) {
      return points_of(entrant) / std::max(games_of(entrant), 1);
    });
    std::vector<std::vector<std::string>> rows{{"", "Player", "Points", "Games"}};
    for (const std::size_t entrant : order) {
      const std::string place = std::to_string(rows.size());
      rows.front().push_back("Against " + place);
      rows.push_back({place, entrants_[entrant].name, fmt::to_string(points_of(entrant)),
                      std::to_string(games_of(entrant))});
      for (const std::size_t other : order) {
        const ArenaScore& score = scores_[entrant][other];
        rows.back().push_back(score.games() == 0
                                  ? "-"
                                  : fmt::format("{:.0f}% ({:.0f}-{:.0f})", 100 * score.score,
                                                100 * score.low, 100 * score.high));
      }
    }
    put_line(fmt::format("{}: {} games, with 95% intervals\n{}", start_.rules(), played_,
                         tabulate(rows, "")));
  }

  const Options& options_;
  Game start_;
  std::vector<Entrant> entrants_;
  Go terms_;
  std::optional<std::string> folder_;
  SolvedTables tables_;
  std::uint64_t seed_;
  std::vector<std::vector<ArenaScore>> scores_;
  std::map<std::pair<const Entrant*, std::string_view>, FirstForfeit> forfeits_;
  int played_ = 0;
  std::optional<Failure> failure_;
};

Expected<std::vector<Entrant>> entrants_of(const Options& options, const Game& start) {
  std::vector<Entrant> entrants;
  std::map<std::string, int> uses;
  for (const std::string& word : options.players) {
    Expected<Entrant> entrant = entrant_named(word, start, options.show_output);
    if (!entrant) {
      return entrant.error();
    }
    if (const int count = ++uses[entrant->name]; count > 1 && entrant->engine) {
      entrant->name += fmt::format(" ({})", count);
    }
    entrants.push_back(std::move(*entrant));
  }
  return entrants;
}

std::optional<Failure> make_record_folder(const std::string& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error || !std::filesystem::is_empty(folder, error)) {
    return Failure{fmt::format("cannot save the games in {}: {}", folder,
                               error ? error.message() : "it is not empty")};
  }
  return std::nullopt;
}

}  // namespace

Outcome arena(const Options& options) {
  catch_interrupts();
  const Expected<Game> start = game_for(options);
  const Expected<Go> terms = start ? terms_of(options) : start.error();
  Expected<std::vector<Entrant>> entrants = terms ? entrants_of(options, *start) : terms.error();
  if (!entrants) {
    return entrants.error();
  }
  std::optional<std::string> folder = options.output;
  if (has_engines(options) && !folder) {
    folder = fmt::format("arena-{:%Y%m%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
  }
  if (const auto failure = folder ? make_record_folder(*folder) : std::nullopt) {
    return *failure;
  }
  RoundRobin contest(options, *start, std::move(*entrants), *terms, folder);
  const std::optional<Failure> failure = contest.play();
  contest.report();
  return failure ? Outcome(*failure) : Exit::done;
}

}  // namespace ludus::cli
