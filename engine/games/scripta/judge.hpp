#pragma once

#include "engine/games/scripta/scripta.hpp"
#include "engine/search/judge.hpp"

namespace ludus::search {

template <>
struct Judge<Scripta> {
  static constexpr Levels levels{{
      {.nodes = 100, .depth = 0, .temperature = 0.3},
      {.nodes = 100, .depth = 0, .temperature = 0.12},
      {.nodes = 100, .depth = 0, .temperature = 0.06},
      {.nodes = 100, .depth = 0, .temperature = 0.025},
      {.nodes = 1'000'000, .temperature = 0.0005},
  }};

  static Features features(const Scripta& position);
  static const Network& network(const Scripta& position);
};

}  // namespace ludus::search
