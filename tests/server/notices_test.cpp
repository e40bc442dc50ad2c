#include "tests/server/member.hpp"

namespace ludus::test {
namespace {

const TimeControl a_day{.days = 1};

struct Correspondents {
  /// What the player finds on coming back.
  static std::vector<NoticeKind> inbox_of(Client& player) {
    player.come_back();
    std::vector<NoticeKind> kinds;
    for (const Notice& notice : *player.welcome.inbox) {
      kinds.push_back(notice.kind);
    }
    return kinds;
  }

  std::vector<PushEvent> pushed() {
    rig.flush();
    std::vector<PushEvent> events;
    for (const server::Alert& alert : std::exchange(rig.alerts, {})) {
      events.push_back(alert.payload.event);
    }
    return events;
  }

  /// Livia is white, and has left.
  std::string begin() {
    std::string match =
        livia.ok(Create{.rules = "rota", .side = SideChoice::white, .clock = a_day}).match;
    marcus.ok(Join{match});
    livia.play("c");
    livia.leave();
    return match;
  }

  Rig rig{{.compaction_floor = 1, .fresh_push_key = server::PushKey{"secret", "point"}}};
  Member livia{rig, "Livia"};
  Member marcus{rig, "Marcus"};
};

}  // namespace

TEST_CASE_FIXTURE(Correspondents,
                  "a turn is pushed once, and warned of, but not again after a restart") {
  begin();
  marcus.play("1");
  CHECK(pushed() == std::vector{PushEvent::turn});
  marcus.leave();
  rig.crash(1min);
  CHECK(pushed().empty());
  rig.run_for(limits::day - limits::low_time + 1min);
  CHECK(pushed() == std::vector{PushEvent::low_time});
  CHECK(inbox_of(livia) == std::vector{NoticeKind::turn});
  CHECK(inbox_of(marcus).empty());
}

TEST_CASE_FIXTURE(Correspondents, "a notice goes when the move is made on another device") {
  const std::string match = begin();
  marcus.play("1");
  livia.come_back();
  Client phone(rig, Hello{.token = livia.welcome.token});
  phone.ok(Watch{match});
  phone.play("2");
  rig.run_for(limits::inbox_batch);
  CHECK(livia.last<Inbox>().notices.empty());
  CHECK(marcus.last<Inbox>().notices.at(0).summary->match == match);
}

TEST_CASE_FIXTURE(Correspondents,
                  "a result and a rematch wait through restarts until they are seen") {
  const std::string match = begin();
  marcus.play("1");
  marcus.ok(Resign{match});
  rig.run_for(1h);
  rig.flush();
  rig.crash(1min);
  CHECK(inbox_of(livia) == std::vector{NoticeKind::result});
  CHECK(inbox_of(marcus).empty());
  marcus.ok(MakeOffer{match, OfferKind::rematch});
  CHECK(inbox_of(livia) == std::vector{NoticeKind::offer});

  SUBCASE("by a look") {
    livia.ok(Watch{match});
  }
  SUBCASE("by clearing") {
    livia.ok(ClearInbox{});
  }
  SUBCASE("by age") {
    rig.run_for(limits::notice_life + limits::expiry_sweep);
    rig.flush();
  }
  CHECK(rig.store().recover().notices.empty());
  CHECK(inbox_of(livia).empty());
}

TEST_CASE_FIXTURE(Correspondents, "a deleted account leaves no notice, and no name in another's") {
  begin();
  marcus.play("1");
  marcus.ok(Unwatch{marcus.state().match});
  rig.send(marcus.connection, {.body = DeleteAccount{"a password"}});
  rig.flush();
  const server::StoredNotices left = rig.store().recover().notices;
  REQUIRE(left.size() == 1);
  CHECK(left.begin()->second.match.players.black->name == "Deleted player");
}

TEST_CASE_FIXTURE(Correspondents,
                  "a correspondence seek waits for days, and is paired while its maker is away") {
  livia.ok(Seek{.rules = "ur", .clock = a_day, .rated = true});
  livia.ok(Seek{.rules = "morris", .clock = a_day});
  livia.ok(Seek{.rules = "rota"});
  livia.leave();
  rig.crash(1min);
  rig.run_for(6 * limits::day);
  CHECK(rig.lobby().seeks.size() == 2);

  marcus.come_back();
  marcus.ok(Seek{.rules = "ur", .clock = a_day, .rated = true});
  marcus.ok(Watch{marcus.last<Paired>().match});
  CHECK(marcus.state().players.white->strength.has_value());
  CHECK(marcus.state().players.black->strength.has_value());
  CHECK(pushed() == std::vector{PushEvent::began});
  CHECK(rig.lobby().seeks.size() == 1);
  rig.run_for(limits::day + limits::expiry_sweep);
  CHECK(rig.lobby().seeks.empty());
}

TEST_CASE_FIXTURE(Correspondents, "an open seat for correspondence stays listed for a week") {
  const Create seat{.rules = "rota", .listed = true, .clock = a_day};
  const std::string match = livia.ok(seat).match;
  livia.ok(seat);
  livia.leave();
  rig.run_for(limits::lasting_seek_life - 1min);
  CHECK(rig.lobby().open.size() == 2);
  marcus.ok(Join{match});
  CHECK(pushed() == std::vector{PushEvent::began});
  rig.run_for(1min);
  CHECK(rig.lobby().open.empty());
}

TEST_CASE_FIXTURE(Correspondents, "challenges are pushed to the absent, a few at a time") {
  livia.leave();
  for (int count = 0; count < 20; ++count) {
    marcus.ok(Abort{marcus.ok(Create{.rules = "ur", .opponent = "Livia"}).match});
  }
  CHECK(pushed() == std::vector(limits::pushed_invitations.burst, PushEvent::challenge));
  marcus.ok(Create{.rules = "ur", .opponent = "Livia"});
  CHECK(inbox_of(livia) == std::vector{NoticeKind::challenge});
}

TEST_CASE_FIXTURE(Correspondents,
                  "a tournament is in its players' inboxes shortly before it starts") {
  const std::int64_t start = 1'800'000'000'000 + Millis(1h).count();
  const std::string club = livia
                               .ok(Announce{.name = "Open",
                                            .rules = "ur",
                                            .clock = TimeControl{60'000, 0},
                                            .starts_at = start,
                                            .minutes = 10})
                               .club;
  marcus.ok(WatchClub{club});
  marcus.ok(SetEntry{club, Participation::in});
  rig.run_for(49min);
  CHECK(marcus.all<Inbox>().empty());
  rig.run_for(2min);
  CHECK(marcus.last<Inbox>().notices.at(0).tournament->club == club);
  rig.run_for(10min);
  CHECK(marcus.last<Inbox>().notices.empty());
}

TEST_CASE_FIXTURE(Correspondents, "a first turn is pushed to one who is here but does not come") {
  const Create terms{.rules = "rota", .side = SideChoice::white, .clock = a_day};
  const std::string watched = livia.ok(terms).match;
  const std::string left = livia.ok(terms).match;
  livia.ok(Unwatch{left});
  marcus.ok(Join{watched});
  marcus.ok(Join{left});
  rig.run_for(5s);
  rig.flush();
  REQUIRE(rig.alerts.size() == 1);
  CHECK(rig.alerts[0].payload.match == left);
  CHECK(pushed() == std::vector{PushEvent::turn});
}

TEST_CASE_FIXTURE(Correspondents, "a turn that comes again after a takeback is pushed again") {
  const std::string match = begin();
  marcus.play("1");
  CHECK(pushed() == std::vector{PushEvent::turn});
  const auto offer = marcus.ok(MakeOffer{match, OfferKind::takeback}).offer;
  livia.come_back();
  livia.ok(Watch{match});
  livia.ok(Accept{match, offer});
  livia.leave();
  marcus.play("2");
  CHECK(pushed() == std::vector{PushEvent::turn});
}

TEST_CASE_FIXTURE(Correspondents, "a blocked player's old offer does not fill the inbox again") {
  const std::string match = begin();
  marcus.play("1");
  marcus.ok(Resign{match});
  marcus.ok(MakeOffer{match, OfferKind::rematch});
  livia.come_back();
  livia.ok(Block{marcus.id()});
  livia.ok(ClearInbox{});
  marcus.ok(Unwatch{match});
  marcus.ok(Watch{match});
  CHECK(inbox_of(livia).empty());
}

}  // namespace ludus::test
