// How much the server keeps, in all and for one address.

#include "tests/server/long_match.hpp"

namespace ludus::test {
namespace {

template <class Body>
std::string why_refused(Client& client, const Body& body) {
  REQUIRE(client.repeat_until_refused(1, [&](int /*count*/) { return body; }) == 0);
  CHECK(client.last_refusal.code == code::rate_limited);
  return client.last_refusal.message;
}

/// By as many new guests as that takes.
template <class Body>
void fill_up(Rig& rig, const Body& body, std::size_t count, std::size_t each) {
  for (std::size_t made = 0; made < count; made += each) {
    Client guest(rig, "Nuisance", "school");
    for (std::size_t one = 0; one < each; ++one) {
      rig.send(guest.connection, {.body = body});
    }
    rig.flush();
    guest.leave();
  }
}

}  // namespace

TEST_CASE("a full server opens no match in any way, serves those it has, and recovers") {
  Rig rig({.rate_limits = false, .max_matches = 2, .max_clubs = 1});
  Client livia(rig, "Livia");
  Client marcus(rig, "Marcus");
  const std::string club = livia.ok(OpenClub{"Schola"}).club;
  marcus.ok(WatchClub{club});
  const std::string over = livia.ok(Create{.rules = "rota", .bot = 1}).match;
  livia.ok(Abort{over});
  livia.ok(Seek{.rules = "ur", .clock = TimeControl{.days = 1}});
  livia.ok(Block{marcus.welcome.player.id, true});  // So that they meet only once it is full.
  marcus.ok(Seek{.rules = "ur", .clock = TimeControl{.days = 1}});
  marcus.ok(Create{.rules = "rota"});
  const std::string open = marcus.ok(Create{.rules = "rota"}).match;
  livia.ok(Block{marcus.welcome.player.id, false});

  const std::string full = "the server is full";
  CHECK(why_refused(livia, Create{.rules = "rota"}).starts_with(full));
  CHECK(why_refused(livia, Seek{.rules = "rota"}).starts_with(full));
  CHECK(why_refused(livia, MakeOffer{over, OfferKind::rematch}).starts_with(full));
  CHECK(why_refused(livia, StartRound{club, "rota"}).starts_with(full));
  CHECK(why_refused(marcus, OpenClub{"Another"}).starts_with(full));
  CHECK(livia.all<Paired>().empty());

  livia.ok(Join{open});
  livia.ok(Resign{open});
  rig.run_for(limits::pairing_retry);
  CHECK(livia.last<Paired>().match == marcus.last<Paired>().match);
}

TEST_CASE("an address has only so many matches and clubs, after a restart too") {
  Rig rig;
  Client pupil(rig, "Livia", "school");
  const std::string first = pupil.ok(Create{.rules = "rota"}).match;
  fill_up(rig, Create{.rules = "rota"}, limits::matches_per_address, limits::matches_per_player);
  fill_up(rig, OpenClub{"Club"}, limits::clubs_per_address, limits::clubs_per_host);
  rig.crash(1s);
  pupil.come_back();
  CHECK(rig.hub().counts().unfinished_matches == limits::matches_per_address);
  CHECK(why_refused(pupil, Create{.rules = "rota"}).starts_with("those on one network"));
  CHECK(why_refused(pupil, OpenClub{"Club"}).starts_with("those on one network"));
  Client elsewhere(rig, "Marcus", "home");
  elsewhere.ok(Create{.rules = "rota"});
  elsewhere.ok(OpenClub{"Club"});

  pupil.ok(Abort{first});
  pupil.ok(Create{.rules = "rota"});
  CHECK_FALSE(rig.store().look_up({.match = first}).match->header.origin);
}

TEST_CASE("what a crowded address has left behind makes room after a day, and no other's") {
  Rig rig;
  const auto leave_behind = [&](const std::string& address) {
    Client pupil(rig, "Livia", address);
    const std::string match = pupil.ok(Create{.rules = "rota", .side = SideChoice::both}).match;
    pupil.play("c");
    pupil.play("1");
    pupil.leave();
    return match;
  };
  const std::string at_school = leave_behind("school");
  const std::string at_home = leave_behind("home");
  fill_up(rig, Create{.rules = "rota", .clock = TimeControl{.days = 7}},
          limits::matches_per_address / 2, limits::matches_per_player);
  fill_up(rig, OpenClub{"Club"}, limits::clubs_per_address, limits::clubs_per_host);
  rig.run_for(limits::leftover_life + limits::expiry_sweep);
  rig.flush();
  CHECK(rig.store().look_up({.match = at_school}).match->steps.size() == 2);
  CHECK_FALSE(rig.hub().find_match(at_home)->header.result);
  CHECK(rig.hub().counts().clubs == limits::clubs_per_address / 2);
}

TEST_CASE("an address that has given the archive its fill adds no more for a while") {
  Rig rig({.archived = {.burst = 3, .interval = 1min}});
  Client pupil(rig, "Livia", "school");
  const Create solo{.rules = "rota", .side = SideChoice::both};
  pupil.ok(Resign{pupil.ok(solo).match});
  const std::string over = pupil.ok(solo).match;
  pupil.ok(Resign{over});
  pupil.ok(Say{over, "ave"});
  CHECK(why_refused(pupil, solo).starts_with("those on your network have stored"));
  CHECK(why_refused(pupil, Say{over, "ave"}).starts_with("those on your network have stored"));
  Client(rig, "Marcus", "home").ok(solo);
  rig.run_for(1min);
  pupil.ok(solo);
}

TEST_CASE("a recovery that is slow itself does not start the next one") {
  Rig rig({.rate_limits = false});
  Client player(rig, "Livia");
  player.repeat_until_refused(40, [](int /*count*/) { return Create{.rules = "rota"}; });
  const auto states_after_a_stall = [&] {
    rig.inbox(player.connection).clear();
    rig.freeze_for(2h);
    return player.all<State>().size();
  };
  CHECK(states_after_a_stall() == 40);
  rig.run_for(1ms);
  CHECK(states_after_a_stall() == 0);
  rig.run_for(1s);
  CHECK(states_after_a_stall() == 40);
}

}  // namespace ludus::test
