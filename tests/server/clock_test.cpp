#include "tests/server/client.hpp"

using namespace ludus;
using namespace ludus::test;

namespace {

constexpr TimeControl minute{.initial_ms = 60'000, .increment_ms = 0};

}  // namespace

TEST_CASE("clocks start once each side has had a turn") {
  Duel duel("rota", TimeControl{10'000, 2000});
  duel.rig.run_for(20s);
  duel.play("c");
  CHECK_FALSE(duel.white.state().clock->running);
  duel.rig.run_for(20s);
  duel.play("1");
  CHECK(duel.white.state().clock->running == Side::white);
  duel.rig.run_for(3s);
  duel.play("2");
  const Clock clock = *duel.white.state().clock;
  CHECK(clock.white_ms == 9000);
  CHECK(clock.black_ms == 10'000);
  CHECK(clock.running == Side::black);
}

TEST_CASE("the increment is for a turn, not for each step") {
  Duel duel("latrunculi", TimeControl{10'000, 2000});
  duel.play("a1 a2 b1 b2 c1");
  CHECK(duel.white.state().clock->white_ms == 10'000);
  duel.play("c2");
  CHECK(duel.white.state().clock->white_ms == 12'000);
}

TEST_CASE("time runs out while nobody sends anything, and the match ends once") {
  Duel duel("rota", minute);
  duel.play("c 1");
  duel.rig.run_for(59'999ms);
  CHECK(duel.verdict() == "playing");
  duel.rig.run_for(1h);
  CHECK(duel.verdict() == "win black timeout");
  CHECK(std::ranges::count(duel.black.all<State>(), Status::finished, &State::status) == 1);
  CHECK(duel.black.state().clock->white_ms == 0);
  CHECK(duel.white.refusal(Move{.match = duel.match, .seq = 2, .step = "2"}) == code::finished);
}

TEST_CASE("in correspondence each turn has its days") {
  Duel duel("rota", TimeControl{.days = 2});
  duel.play("c 1");
  duel.rig.run_for(47h);
  duel.play("2");
  CHECK(duel.white.state().clock->white_ms == Millis(48h).count());
  duel.black.leave();
  duel.rig.run_for(47h);
  CHECK(duel.white.refusal(Claim{duel.match}) == code::not_allowed);
  duel.rig.run_for(1h);
  CHECK(duel.verdict() == "win white timeout");
}

TEST_CASE("measured lag is forgiven, but only within the quota") {
  Duel duel("merils", minute);
  duel.play("a1 a7");
  duel.rig.hub().lag_measured(duel.white.connection, 300ms);
  duel.rig.run_for(1s);
  duel.play("d1 d7");
  CHECK(duel.white.state().clock->white_ms == 59'300);

  // The quota is now 2000 - 300 + 100, and each further turn adds 100.
  duel.rig.hub().lag_measured(duel.white.connection, 20s);
  duel.rig.run_for(10s);
  duel.play("b2 b6");
  CHECK(duel.white.state().clock->white_ms == 59'300 - 10'000 + 1800);
  duel.rig.run_for(10s);
  duel.play("f2 f6");
  CHECK(duel.white.state().clock->white_ms == 51'100 - 10'000 + 100);
}

TEST_CASE("a move that is on its way as the flag falls still counts") {
  Duel duel("rota", minute);
  duel.play("c 1");
  duel.rig.hub().lag_measured(duel.white.connection, 200ms);
  duel.rig.run_for(60'100ms);
  duel.play("2");
  CHECK(duel.white.state().clock->white_ms == 100);
}

TEST_CASE("downtime is charged to nobody, and the clock waits for its player") {
  Duel duel("rota", minute);
  duel.play("c 1");
  duel.rig.run_for(10'500ms);
  duel.rig.flush();
  duel.rig.crash(3h);
  duel.black.come_back();
  duel.black.ok(Watch{duel.match});
  CHECK(duel.black.state().clock->white_ms == 50'000);  // As of the last heartbeat.
  CHECK(duel.black.state().clock->held_ms == 20'000);

  SUBCASE("who comes back") {
    duel.rig.run_for(15s);
    duel.white.come_back();
    duel.white.ok(Watch{duel.match});
  }
  SUBCASE("but not for ever") {
    duel.rig.run_for(20s);
  }
  CHECK(duel.black.state().clock->running == Side::white);
  CHECK(duel.black.state().clock->white_ms == 50'000);
  duel.rig.run_for(50s);
  CHECK(duel.verdict() == "win black timeout");
}

TEST_CASE("a laptop's sleep is charged to nobody") {
  Duel duel("rota", minute);
  duel.play("c 1");
  duel.rig.run_for(10s);
  duel.rig.freeze_for(8h);
  CHECK(duel.white.state().clock->white_ms == 50'000);
  duel.rig.run_for(5s);
  duel.play("2");
  CHECK(duel.white.state().clock->white_ms == 50'000);
  CHECK(duel.white.state().clock->running == Side::black);
}
