#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include <doctest/doctest.h>

#include "engine/catalog.hpp"

namespace ludus::testing {

inline std::vector<std::string> words(const std::string& text) {
  std::istringstream stream(text);
  std::vector<std::string> all;
  for (std::string word; stream >> word;) {
    all.push_back(word);
  }
  return all;
}

inline std::string joined(const std::vector<std::string>& parts, const std::string& joint = " ") {
  std::string text;
  for (const std::string& part : parts) {
    text += text.empty() ? part : joint + part;
  }
  return text;
}

inline std::string sorted(std::vector<std::string> parts) {
  std::ranges::sort(parts);
  return joined(parts);
}

/// Why the step is refused, or "legal".
inline std::string refusal(const Game& game, std::string_view text) {
  const Expected<Step> step = game.read(text);
  return step ? "legal" : step.error().message;
}

inline void play(Game& game, const std::string& steps) {
  for (const std::string& text : words(steps)) {
    CAPTURE(text);
    REQUIRE(refusal(game, text) == "legal");
    game.play(*game.read(text));
  }
}

inline Game played(std::string_view rules, const std::string& steps = "") {
  Game game = *new_game(rules);
  play(game, steps);
  return game;
}

/// The legal steps in alphabetical order.
inline std::string legal(const Game& game) {
  std::vector<std::string> texts;
  for (const Step step : game.legal()) {
    texts.push_back(game.write(step));
  }
  return sorted(texts);
}

/// "white: line", "draw: repetition" or "playing".
inline std::string result(const Game& game) {
  const std::optional<Ending> ending = game.ending();
  if (!ending) {
    return "playing";
  }
  return std::string(ending->winner ? name_of(*ending->winner) : "draw") + ": " +
         std::string(ending->reason);
}

/// What the last step did: "moved 3 4; again (closed a mill)".
inline std::string last_events(const Game& game) {
  static const std::vector<std::string> kinds =
      words("placed moved borne_off captured hit rolled again passed");
  std::vector<std::string> texts;
  for (const Event& event : game.recent()) {
    if (event.ply != game.ply()) {
      continue;
    }
    std::string text = kinds.at(static_cast<std::size_t>(event.kind));
    text += event.from ? " " + *event.from : "";
    text += event.to ? " " + *event.to : "";
    for (const int die : event.dice.value_or(std::vector<int>{})) {
      text += " " + std::to_string(die);
    }
    texts.push_back(event.why ? text + " (" + *event.why + ")" : text);
  }
  return joined(texts, "; ");
}

/// One side's pieces on one place of a drawing.
struct Drawn {
  Side side;
  Place place;
  int count;
};

/// Reads a board drawn as text. `W` and `B` are pieces, with a count if there may be several; `.`
/// and `*` are empty places; all else is decoration. Places come in reading order.
inline std::vector<Drawn> read_drawing(const Game& game, const std::string& drawing) {
  std::vector<Place> places = game.geometry().places;
  std::ranges::sort(places, {}, [](const Place& place) { return std::pair(place.y, place.x); });
  std::vector<Drawn> pieces;
  std::size_t at = 0;
  for (const Place& place : places) {
    at = drawing.find_first_of("WB.*", at);
    REQUIRE_MESSAGE(at != std::string::npos, "the drawing has too few places");
    const char cell = drawing[at++];
    if (cell == 'W' || cell == 'B') {
      const int count =
          drawing[at] >= '1' && drawing[at] <= '9' ? std::stoi(drawing.substr(at)) : 1;
      pieces.push_back({cell == 'W' ? Side::white : Side::black, place, count});
    }
  }
  REQUIRE_MESSAGE(drawing.find_first_of("WB.*", at) == std::string::npos, "too many places");
  return pieces;
}

inline void check_board(const Game& game, const std::string& drawing) {
  const auto label = [](Side side, const std::string& place, int count) {
    return std::string(name_of(side)) + ":" + place + "x" + std::to_string(count);
  };
  std::vector<std::string> expected;
  for (const Drawn& drawn : read_drawing(game, drawing)) {
    expected.push_back(label(drawn.side, drawn.place.id, drawn.count));
  }
  std::vector<std::string> actual;
  const View view = game.view();
  for (const Side side : both_sides) {
    for (const Stack& stack : view[side].places) {
      actual.push_back(label(side, stack.place, stack.count));
    }
  }
  CHECK(sorted(actual) == sorted(expected));
}

/// Plays moves that capture nothing and lead to new positions, until the game ends.
inline void wander(Game& game) {
  std::vector<View> seen{game.view()};
  const auto leads_somewhere_new = [&](Step step) {
    Game next = game;
    next.play(step);
    const bool stuck = next.ending() && next.ending()->reason == "blocked";
    return next.turn() != game.turn() && !stuck && std::ranges::count(seen, next.view()) == 0;
  };
  while (!game.ending()) {
    const std::vector<Step> steps = game.legal();
    const auto step = std::ranges::find_if(steps, leads_somewhere_new);
    REQUIRE(step != steps.end());
    game.play(*step);
    seen.push_back(game.view());
  }
}

}  // namespace ludus::testing
