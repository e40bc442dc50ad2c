// Prints the step that a bot chooses after the given steps of Rota.

#include <cstdio>

#include "engine/catalog.hpp"
#include "engine/search/bot.hpp"

int main(int argc, char** argv) {
  const std::vector<std::string> steps(argv + 1, argv + argc);
  const ludus::Expected<ludus::Game> game = ludus::replay("rota", steps);
  if (!game) {
    std::puts(game.error().message.c_str());
    return 1;
  }
  const ludus::Step step = ludus::choose_step(*game, {.level = ludus::max_bot_level, .seed = 1});
  std::puts(game->write(step).c_str());
}
