#include "server/api/previews.hpp"

#include <fmt/core.h>

#include "engine/puzzles/set_file.hpp"

namespace ludus::server {

Preview preview_of_match(const MatchRecord& record) {
  const MatchHeader& header = record.header;
  Preview preview = preview_of_game(header.rules);
  const std::string game = std::exchange(preview.title, "A match of " + preview.title);
  const auto& [white, black] = header.players;
  if (header.listed && white && black) {
    preview.title = fmt::format("{} against {}: {}", white->name, black->name, game);
    if (const auto played = replay(header.rules, header.from, record.steps)) {
      preview.setup = played->setup();
    }
  }
  return preview;
}

Preview preview_of_game(const std::string& rules) {
  const auto game = new_game(rules);
  return game ? Preview{info_of(*game).name, info_of(*game).summary, game->rules()} : Preview{};
}

Preview preview_of_puzzle(const std::string& name) {
  const std::size_t mark = name.find('~');
  const auto set = puzzles::shipped_set(name.substr(0, mark));
  const auto puzzle = set ? (*set)->named(name.substr(mark + 1)) : set.error();
  const auto game = puzzle ? puzzles::start_of(**puzzle) : puzzle.error();
  if (!game) {
    return {};
  }
  return {"A puzzle in " + info_of(*game).name,
          fmt::format("Find the best move for {}.", name_of(game->turn())), game->rules(),
          game->setup()};
}

}  // namespace ludus::server
