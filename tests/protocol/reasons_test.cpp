#include "protocol/reasons.hpp"

#include <random>

#include <doctest/doctest.h>

#include "engine/catalog.hpp"

namespace ludus::test {

TEST_CASE("a refusal is named, with its values and its cause") {
  const auto reasons = protocol::reasons_in(R"(line 2: step 3 ("c"): c is taken by a black piece)");
  REQUIRE(reasons.size() == 3);
  CHECK(reasons[0].id == "at_line");
  CHECK(reasons[1].values.at("step") == "3");
  CHECK(reasons[2].id == "place_taken");
  CHECK(reasons[2].values == std::map<std::string, std::string>{{"place", "c"}, {"side", "black"}});
  CHECK(protocol::reasons_in("no such words").empty());
}

TEST_CASE("values have no English in them") {
  const auto values_in = [](std::string_view message) {
    return protocol::reasons_in(message).at(0).values;
  };
  CHECK(values_in("0-8 takes a step for each of the dice 3 and 5, starting with 0-3").at("dice") ==
        "3, 5");
  CHECK(values_in("Rota is never rated").empty());
}

TEST_CASE("whatever forbids a step has a name, in every game") {
  std::mt19937 random(1);
  for (const GameInfo& info : catalog()) {
    Game game = *new_game(info.id);
    std::vector<std::string> seen{"?"};
    while (!game.ending() && game.ply() < 150) {
      const std::vector<Step> legal = game.legal();
      for (int tries = 0; tries < 4; ++tries) {
        seen.push_back(game.write(legal[random() % legal.size()]));
        const std::string& one = seen[random() % seen.size()];
        const std::string& other = seen[random() % seen.size()];
        const std::string mixed =
            one.substr(0, one.find('-') + 1) + other.substr(other.find('-') + 1);
        const Expected<Step> step = game.read(mixed);
        if (!step) {
          INFO(step.error().message);
          const auto reasons = protocol::reasons_in(step.error().message);
          REQUIRE((!reasons.empty() && !reasons.back().values.contains("cause")));
        }
      }
      game.play(legal[random() % legal.size()]);
    }
  }
}

}  // namespace ludus::test
