#include "clients/cli/engines/ugi.hpp"

#include <algorithm>
#include <charconv>
#include <iterator>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/catalog.hpp"
#include "engine/evaluation/level.hpp"
#include "protocol/describe.hpp"

namespace ludus::cli {
namespace {

/// The number after either name. A clock that has run out may be below zero.
std::optional<std::int64_t> number_after(const UgiWords& words, std::string_view name,
                                         std::string_view alias = "") {
  constexpr std::int64_t most = std::int64_t{1} << 40;
  const auto found = std::ranges::find_if(
      words, [&](const std::string& word) { return word == name || word == alias; });
  if (words.end() - found < 2) {
    return std::nullopt;
  }
  const std::string& digits = found[1];
  std::int64_t number = 0;
  const bool is_number =
      std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc();
  return is_number ? std::optional(std::clamp<std::int64_t>(number, 0, most)) : std::nullopt;
}

}  // namespace

std::optional<Millis> Go::time_for(Side side) const {
  if (!clocks) {
    return step_time;
  }
  // A turn may have several steps, and earns one increment.
  const Millis left = clocks->left[side];
  const Millis share = std::min(left / 40 + clocks->increments[side] / 4, left / 4);
  return std::min(share, step_time.value_or(share));
}

UgiWords ugi_words(const std::string& line) {
  std::istringstream stream(line);
  return {std::istream_iterator<std::string>(stream), {}};
}

std::string write_go(const Go& go) {
  if (go.clocks) {
    const auto& [left, increments] = *go.clocks;
    return fmt::format("go p1time {} p2time {} p1inc {} p2inc {}", left.white.count(),
                       left.black.count(), increments.white.count(), increments.black.count());
  }
  return go.nodes ? fmt::format("go nodes {}", *go.nodes)
                  : fmt::format("go movetime {}", go.step_time.value_or(Millis(0)).count());
}

Go read_go(const UgiWords& words) {
  const auto time = [&](std::string_view name, std::string_view alias) {
    return Millis(number_after(words, name, alias).value_or(0));
  };
  Go go{.nodes = number_after(words, "nodes"),
        .infinite = std::ranges::count(words, "infinite") > 0};
  if (const auto step_time = number_after(words, "movetime")) {
    go.step_time = Millis(*step_time);
  }
  if (const auto depth = number_after(words, "depth")) {
    go.depth = static_cast<int>(std::min<std::int64_t>(*depth, search::max_depth));
  }
  if (number_after(words, "p1time", "wtime") || number_after(words, "p2time", "btime")) {
    go.clocks = {{time("p1time", "wtime"), time("p2time", "btime")},
                 {time("p1inc", "winc"), time("p2inc", "binc")}};
  }
  return go;
}

std::string write_position(const Game& game) {
  const std::string start = game.from() ? "position fen " + *game.from() : "position startpos";
  return game.ply() == 0
             ? start
             : fmt::format("{} moves {}", start, fmt::join(protocol::played_steps(game), " "));
}

Expected<Game> read_position(std::string_view rules, const UgiWords& words) {
  const auto moves = std::ranges::find(words, "moves");
  const UgiWords head(words.begin() + 1, moves);
  const UgiWords steps(moves == words.end() ? moves : moves + 1, words.end());
  if (head.size() == 2 && head[0] == "fen") {
    return ludus::replay(rules, head[1], steps);
  }
  if (head == UgiWords{"startpos"}) {
    return ludus::replay(rules, steps);
  }
  return Failure{"a position is startpos, or fen and a setup, and then any moves"};
}

}  // namespace ludus::cli
