#include "protocol/dice.hpp"

#include <array>
#include <cmath>

#include <doctest/doctest.h>

using namespace ludus;
using namespace ludus::protocol;

namespace {

constexpr std::string_view seed =
    "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
constexpr Dice cubes{.count = 3, .faces = 6};
constexpr Dice coins{.count = 4, .faces = 2};

/// Pearson's statistic for counts that should all be equal.
double chi_squared(const std::vector<int>& counts, int total) {
  const double expected = total / static_cast<double>(counts.size());
  double sum = 0;
  for (const int count : counts) {
    sum += std::pow(count - expected, 2) / expected;
  }
  return sum;
}

/// How often each ordered throw comes up.
std::vector<int> tally(Dice dice, int throws) {
  std::vector<int> counts(static_cast<std::size_t>(std::pow(dice.faces, dice.count)));
  for (int number = 0; number < throws; ++number) {
    int index = 0;
    for (const int face : throw_dice(seed, number, {}, dice)) {
      index = (index * dice.faces) + (face % dice.faces);
    }
    ++counts.at(index);
  }
  return counts;
}

}  // namespace

// The expected values come from Python's hmac and hashlib.
TEST_CASE("rolls follow from the seed, their number and the nonces") {
  CHECK(commit_to(seed) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
  CHECK(throw_dice(seed, 0, {}, cubes) == std::vector{2, 3, 1});
  CHECK(throw_dice(seed, 1, {"ab", ""}, cubes) == std::vector{3, 3, 4});
  CHECK(throw_dice(seed, 2, {"ab", "C0FFEE"}, cubes) == std::vector{2, 6, 6});
  CHECK(throw_dice(seed, 0, {}, coins) == std::vector{1, 0, 0, 0});
  CHECK(throw_dice(seed, 1, {"ab", ""}, coins) == std::vector{0, 0, 1, 1});
}

TEST_CASE("a six-sided die skips a byte of 252 or more") {
  // The bytes of roll 7 begin 6, 124, 253, 116.
  CHECK(throw_dice(seed, 7, {}, cubes) == std::vector{1, 5, 3});
}

TEST_CASE("every throw is equally likely") {
  // Fair dice exceed these bounds once in a thousand seeds: 215 and 15 degrees of freedom.
  constexpr int throws = 50'000;
  CHECK(chi_squared(tally(cubes, throws), throws) < 284.8);
  CHECK(chi_squared(tally(coins, throws), throws) < 37.7);
}
