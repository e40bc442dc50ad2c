#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <doctest/doctest.h>

#include "clients/cli/term/style.hpp"
#include "engine/catalog.hpp"

namespace ludus::cli {

using Steps = std::vector<std::string>;

inline Game game_after(std::string_view rules, std::string_view steps) {
  const std::vector<std::string_view> words = words_of(steps);
  const Expected<Game> game = replay(rules, Steps(words.begin(), words.end()));
  REQUIRE_MESSAGE(game, game.error().message);
  return *game;
}

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace ludus::cli
