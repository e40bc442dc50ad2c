#include <algorithm>
#include <charconv>
#include <cstdio>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "engine/catalog.hpp"
#include "engine/disk/table_file.hpp"
#include "engine/search/arena.hpp"
#include "engine/search/run.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/tune/self_play.hpp"
#include "tests/bench/tune/table.hpp"

namespace ludus::bench {

namespace {

using search::Network;
using tune::Sample;

constexpr std::string_view usage = R"(Usage: ludus-bench tune NETWORK LOG RULES... [NAME=NUMBER...]
Improves the weights in the file NETWORK by self-play, taking the rule sets in turn.
The games are added to the file LOG, and those already in it are learned from too.
  rounds=10        times to play and then fit
  games=1000       games in a round
  nodes=2000       the budget for a step; with 0, a race's rolls are not searched
  steps=5000       where a game is broken off, to spend more on its opening
  memory=2000000   how many of the latest positions are fitted
  epochs=4         passes over them in a round
  lambda=70        in percent, how much a target rests on later searches
)";

struct Settings {
  std::string network_path;
  std::string log_path;
  std::vector<Game> starts;
  std::map<std::string_view, std::uint32_t> numbers{
      {"rounds", 10}, {"games", 1000}, {"nodes", 2000}, {"memory", 2'000'000},
      {"epochs", 4},  {"lambda", 70},  {"steps", 5000},
  };
};

Expected<Settings> read_settings(std::span<const std::string_view> arguments) {
  if (arguments.size() < 3) {
    return Failure{"it needs a network, a log and a rule set"};
  }
  Settings settings{std::string(arguments[0]), std::string(arguments[1])};
  for (const std::string_view argument : arguments.subspan(2)) {
    const std::size_t equals = argument.find('=');
    if (equals == std::string_view::npos) {
      Expected<Game> game = new_game(argument);
      if (!game) {
        return game.error();
      }
      settings.starts.push_back(std::move(*game));
      continue;
    }
    const auto number = settings.numbers.find(argument.substr(0, equals));
    const char* end = argument.data() + argument.size();
    if (number == settings.numbers.end() ||
        std::from_chars(argument.data() + equals + 1, end, number->second) !=
            std::from_chars_result{end, {}}) {
      return Failure{fmt::format("'{}' is not a setting with a whole number", argument)};
    }
  }
  if (settings.starts.empty() || settings.numbers["lambda"] > 100) {
    return Failure{"it needs a rule set, and a lambda of at most 100"};
  }
  return settings;
}

Expected<Network> read_network(const std::string& path) {
  const std::ifstream file(path);
  if (!file) {
    return Failure{"cannot read " + path};
  }
  std::ostringstream text;
  text << file.rdbuf();
  return Network::read(text.str());
}

std::optional<Failure> write_network(const std::string& path, const Network& network) {
  if (!(std::ofstream(path) << network.write() << std::flush)) {
    return Failure{"cannot write " + path};
  }
  return std::nullopt;
}

class Tuner {
 public:
  Tuner(Settings settings, Network network)
      : settings_(std::move(settings)), network_(std::move(network)) {}

  std::optional<Failure> read_log() {
    std::ifstream log(settings_.log_path);
    for (std::string line; std::getline(log, line);) {
      if (const std::optional<Failure> failure = remember(line)) {
        return Failure{
            fmt::format("{}, line {}: {}", settings_.log_path, games_ + 1, failure->message)};
      }
    }
    return std::nullopt;
  }

  std::optional<Failure> run_round() {
    Random random(games_);
    const std::size_t known = samples_.size();
    std::ofstream log(settings_.log_path, std::ios::app);
    for (std::uint32_t played = 0; played < number("games") && log; ++played) {
      const Game& start = settings_.starts[games_ % settings_.starts.size()];
      const std::string line =
          tune::play_game(start, {network_, number("nodes"), number("steps")}, random);
      log << line << '\n' << std::flush;
      remember(line);
    }
    if (!log) {
      return Failure{"cannot write " + settings_.log_path};
    }
    if (samples_.size() > known) {
      fmt::print("{} games; error on the new ones {:.4f}; ", games_,
                 tune::error_of(network_, std::span(samples_).subspan(known)));
    }
    const std::size_t kept = std::min<std::size_t>(samples_.size(), number("memory"));
    samples_.erase(samples_.begin(), samples_.end() - static_cast<std::ptrdiff_t>(kept));
    network_ = tune::fit(network_, samples_, static_cast<int>(number("epochs")), random);
    fmt::print("{} positions fitted to {:.4f}\n", kept, tune::error_of(network_, samples_));
    std::fflush(stdout);
    return write_network(settings_.network_path, network_);
  }

  std::uint32_t number(std::string_view name) const { return settings_.numbers.at(name); }

 private:
  std::optional<Failure> remember(const std::string& line) {
    const Expected<std::vector<Sample>> fresh = tune::samples_of(line, number("lambda") / 100.0);
    if (!fresh) {
      return fresh.error();
    }
    samples_.insert(samples_.end(), fresh->begin(), fresh->end());
    ++games_;
    return std::nullopt;
  }

  Settings settings_;
  Network network_;
  std::vector<Sample> samples_;
  std::size_t games_ = 0;
};

std::optional<Failure> run_tuner(const Settings& settings) {
  Expected<Network> network = read_network(settings.network_path);
  if (!network) {
    return network.error();
  }
  Tuner tuner(settings, std::move(*network));
  std::optional<Failure> failure = tuner.read_log();
  for (std::uint32_t round = 0; round < tuner.number("rounds") && !failure; ++round) {
    failure = tuner.run_round();
  }
  return failure;
}

using Sampler = std::function<std::vector<Sample>(std::size_t count, Random&)>;

/// From a table, or from a rule set and the folder of its endgames.
Expected<Sampler> sampler_of(std::span<const std::string_view> source) {
  if (source.size() == 1) {
    const Expected<SolvedTable> table = disk::open_table(source[0]);
    if (!table) {
      return table.error();
    }
    return Sampler([table](std::size_t count, Random& random) {
      return tune::sample_table(*table, count, random);
    });
  }
  const Expected<SolvedTables> tables = tune::open_endgames(source[0], source[1]);
  if (!tables) {
    return tables.error();
  }
  return Sampler([tables, start = *new_game(source[0])](std::size_t count, Random& random) {
    return tune::sample_endgames(start, tables->endgames(), 3 * count, random);
  });
}

std::optional<Failure> fit_to_table(const std::string& network_path,
                                    std::span<const std::string_view> source) {
  constexpr std::size_t fitted = 2'000'000;
  constexpr std::size_t held_out = 100'000;
  const int epochs = source.size() == 1 ? 15 : 6;
  const Expected<Network> start = read_network(network_path);
  const Expected<Sampler> sampler = start ? sampler_of(source) : start.error();
  if (!sampler) {
    return sampler.error();
  }
  Random random(0);
  const std::vector<Sample> samples = (*sampler)(fitted, random);
  const std::vector<Sample> others = (*sampler)(held_out, random);
  const Network network = tune::fit(*start, samples, epochs, random);
  fmt::print("error on positions from other games: {:.4f} before, {:.4f} after\n",
             tune::error_of(*start, others), tune::error_of(network, others));
  return write_network(network_path, network);
}

}  // namespace

int fit_command(std::span<const std::string_view> arguments) {
  if (arguments.size() != 2 && arguments.size() != 3) {
    fmt::print(stderr, "Usage: ludus-bench fit NETWORK TABLE, or NETWORK RULES FOLDER\n");
    return 2;
  }
  if (const std::optional<Failure> failure =
          fit_to_table(std::string(arguments[0]), arguments.subspan(1))) {
    fmt::print(stderr, "ludus-bench fit: {}\n", failure->message);
    return 1;
  }
  return 0;
}

int tune_command(std::span<const std::string_view> arguments) {
  const Expected<Settings> settings = read_settings(arguments);
  if (!settings) {
    fmt::print(stderr, "ludus-bench tune: {}\n{}", settings.error().message, usage);
    return 2;
  }
  if (const std::optional<Failure> failure = run_tuner(*settings)) {
    fmt::print(stderr, "ludus-bench tune: {}\n", failure->message);
    return 1;
  }
  return 0;
}

}  // namespace ludus::bench
