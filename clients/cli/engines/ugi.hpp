#pragma once

// What both ends of the Universal Game Interface share. See docs/engines.md.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "clients/cli/term/bell.hpp"
#include "engine/core/game.hpp"

namespace ludus::cli {

struct Clocks {
  BySide<Millis> left;
  BySide<Millis> increments;
};

/// What `go` says.
struct Go {
  std::optional<Millis> step_time;
  std::optional<Clocks> clocks;
  std::optional<std::uint64_t> nodes;
  std::optional<int> depth;
  bool infinite = false;

  /// How long our own search may think.
  std::optional<Millis> time_for(Side side) const;
};

using UgiWords = std::vector<std::string>;

UgiWords ugi_words(const std::string& line);

std::string write_go(const Go& go);
Go read_go(const UgiWords& words);

std::string write_position(const Game& game);
Expected<Game> read_position(std::string_view rules, const UgiWords& words);

}  // namespace ludus::cli
