#include <cstdlib>
#include <new>
#include <random>

#include "engine/games/visit.hpp"
#include "tests/engine/support.hpp"

using namespace ludus;
using namespace ludus::testing;

namespace {
std::size_t allocations = 0;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(std::max<std::size_t>(size, 1));
}

void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) {
    return memory;
  }
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

TEST_CASE("generating and playing steps allocates nothing") {
  std::vector<std::string> rule_sets{"latrunculi:12x12:48"};
  for (const GameInfo& info : catalog()) {
    rule_sets.push_back(info.id);
  }
  std::mt19937 random(1);
  for (const std::string& rules : rule_sets) {
    CAPTURE(rules);
    const std::size_t before_setup = allocations;
    const Game game = played(rules);
    const std::size_t before_play = allocations;
    const std::size_t after_play = visit_line(game, [&](auto line) {
      for (auto position = line.back(); !position.ending(false);) {
        const auto steps = position.steps();
        position.play(steps[random() % steps.size()]);
      }
      return allocations;
    });
    REQUIRE_MESSAGE(before_play > before_setup, "allocations are not being counted");
    CHECK(after_play == before_play);
  }
}
