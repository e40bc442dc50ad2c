#include "server/store/listings.hpp"
#include "server/store/scorebooks.hpp"
#include "tests/server/member.hpp"
#include "tests/server/orders.hpp"

namespace ludus::test {
namespace {

/// Livia has blocked Nero, before a restart.
struct Feud {
  Feud() {
    livia.ok(Block{nero.id()});
    rig.crash(1min);
    livia.come_back();
    nero.come_back();
  }

  Rig rig;
  Member livia{rig, "Livia"};
  Member nero{rig, "Nero"};
};

std::int64_t traces_of(Rig& rig, const std::string& name) {
  rig.flush();
  return rig.database().number("SELECT count(*) FROM archive WHERE record LIKE ?",
                               '%' + name + '%');
}

}  // namespace

TEST_CASE_FIXTURE(Feud, "a blocked player's challenge seems to wait, and is never shown") {
  const Create challenge{.rules = "ur", .opponent = "Livia"};
  nero.ok(challenge);
  CHECK(nero.refusal(challenge) == code::rate_limited);
  rig.run_for(1s);
  CHECK(livia.all<Challenges>().empty());
  CHECK(livia.all<Inbox>().empty());
  CHECK(livia.ok(ListBlocks{}).blocked.at(0).name == "Nero");
  livia.ok(Block{nero.id(), false});
  CHECK(livia.last<Challenges>().challenges.size() == 1);
}

TEST_CASE_FIXTURE(Feud, "a blocked player gets no seat, seek or club of the absent blocker") {
  const TimeControl days{.days = 3};
  const std::string match = livia.ok(Create{.rules = "ur", .listed = true, .clock = days}).match;
  const std::string club = livia.ok(OpenClub{"Schola"}).club;
  livia.ok(Seek{.rules = "ur", .clock = days});
  livia.leave();
  CHECK(nero.refusal(Join{match}) == code::not_allowed);
  CHECK(nero.refusal(WatchClub{club}) == code::not_allowed);
  nero.ok(Seek{.rules = "ur", .clock = days});
  rig.run_for(1min);
  CHECK(nero.all<Paired>().empty());
}

TEST_CASE_FIXTURE(Feud, "a blocked spectator is heard by all but the blocker") {
  Client host(rig, "Host");
  Client other(rig, "Other");
  const std::string match = host.ok(Create{.rules = "rota", .bot = 1}).match;
  for (Client* watcher : std::array<Client*, 3>{&livia, &nero, &other}) {
    watcher->ok(Watch{match});
  }
  nero.ok(Say{match, "Boo"});
  other.ok(Say{match, "Ave"});
  CHECK(other.all<Chat>().size() == 2);
  CHECK(livia.all<Chat>().size() == 1);
  livia.come_back();
  livia.ok(Watch{match});
  CHECK(livia.last<Chat>().lines.size() == 1);
}

TEST_CASE_FIXTURE(Feud, "a tournament never pairs the two, gives the blocker nothing, and ends") {
  const std::string club = nero.ok(Announce{.name = "Open",
                                            .system = TournamentSystem::swiss,
                                            .rules = "ur",
                                            .clock = TimeControl{60'000, 0},
                                            .rounds = 2})
                               .club;
  for (Member* player : {&livia, &nero}) {
    player->ok(WatchClub{club});
    player->ok(SetEntry{club, Participation::in});
  }
  rig.run_for(limits::swiss_break + 5s);
  for (const ClubMember& member : livia.last<Club>().members) {
    CHECK((member.points > 0) == (member.id == nero.id()));
  }
  rig.run_for(1min);
  CHECK(rig.hub().counts().unfinished_matches + rig.hub().counts().clubs == 0);
}

TEST_CASE("after a block, chat and offers do not arrive, and a report has the chat as it was") {
  Duel duel;
  Rig& rig = duel.rig;
  const std::string& nero = duel.black.welcome.player.id;
  duel.play("c 1");
  duel.white.ok(Block{nero});
  duel.black.ok(Say{duel.match, "Rude"});
  duel.black.ok(MakeOffer{duel.match, OfferKind::draw});
  CHECK_FALSE(duel.white.state().offers.has_value());
  duel.black.ok(Resign{duel.match});
  duel.black.ok(MakeOffer{duel.match, OfferKind::rematch});
  CHECK_FALSE(duel.white.state().offers.has_value());
  CHECK(duel.white.all<Chat>().empty());

  duel.white.ok(ReportChat{duel.match, nero});
  duel.white.ok(ReportChat{duel.match, nero});
  CHECK(Client(rig, "Stranger").refusal(ReportChat{duel.match, nero, 1}) == code::not_found);
  CHECK(order(rig, {Measure::delete_chat, duel.match}).starts_with("deleted 1"));
  order(rig, {Measure::rename, nero, "Quiet"});
  CHECK(duel.black.last<ChatDeleted>().lines == std::vector{1U});
  CHECK(traces_of(rig, "Rude") == 0);
  const auto reports = server::list_reports(rig.database(), {}, false);
  REQUIRE(reports.size() == 1);
  CHECK(reports[0].accused.name == "Marcus");
  CHECK(reports[0].chat.at(0).text == "Rude");

  rig.crash(limits::report_life + 1s);
  rig.flush();
  CHECK(server::list_reports(rig.database(), {}, false).empty());
  CHECK(server::list_actions(rig.database(), {}).empty());
}

TEST_CASE(
    "a replaced name leaves the whole archive, even across a crash, and cannot be taken again") {
  Rig rig({.rate_limits = false});
  Client guest(rig, "Rude");
  const std::string id = guest.welcome.player.id;
  for (std::size_t count = 0; count < 250; ++count) {
    guest.ok(Resign{guest.ok(Create{.rules = "rota", .side = SideChoice::both}).match});
  }
  guest.leave();
  order(rig, {Measure::rename, id, "Polite"});
  rig.crash(1min);
  for (int slice = 0; slice < 4; ++slice) {
    rig.flush();
  }
  CHECK(traces_of(rig, "Rude") == 0);
  Client back(rig, Hello{.name = "Rude", .token = guest.welcome.token});
  CHECK(back.welcome.player.name == "Polite");
  CHECK(back.refusal(Rename{"RUDE"}) == code::not_allowed);
}

TEST_CASE_FIXTURE(Feud, "silence lasts for its time, and only the operator can touch a moderator") {
  const std::string match = nero.ok(Create{.rules = "rota", .bot = 1}).match;
  order(rig, {Measure::appoint, livia.id()});
  order(rig, {.measure = Measure::silence, .subject = nero.id(), .minutes = 10}, livia.id());
  CHECK(order(rig, {Measure::ban, livia.id()}, "another").starts_with("refused"));
  CHECK(order(rig, {Measure::rename, nero.id(), "LIVIA"}).starts_with("refused"));
  rig.crash(1min);
  nero.come_back();
  nero.ok(Watch{match});
  CHECK(nero.refusal(Say{match, "Boo"}) == code::not_allowed);
  CHECK(nero.refusal(OpenClub{"Boo"}) == code::not_allowed);
  rig.run_for(9min);
  CHECK(nero.refusal(Say{match, "Sorry"}) == "ok");
  CHECK(server::list_actions(rig.database(), {}).at(0).by->name == "Livia");
}

TEST_CASE_FIXTURE(Feud, "blocks, reports and the log go with a deleted account") {
  livia.ok(ReportPlayer{nero.id(), "See the name"});
  order(rig, {Measure::rename, nero.id(), "Polite"});
  rig.send(nero.connection, {.body = DeleteAccount{"a password"}});
  rig.flush();
  CHECK(livia.ok(ListBlocks{}).blocked.empty());
  CHECK(rig.database().number("SELECT (SELECT count(*) FROM blocks) + (SELECT count(*) FROM "
                              "reports) + (SELECT count(*) FROM actions)") == 0);
}

TEST_CASE("a rematch that was offered before a block begins no match after it") {
  Duel duel;
  duel.play("c 1");
  duel.black.ok(Resign{duel.match});
  const auto offer = duel.white.ok(MakeOffer{duel.match, OfferKind::rematch}).offer;
  duel.white.ok(Block{duel.black.welcome.player.id});
  CHECK(duel.black.refusal(Accept{duel.match, offer}) == code::unknown_offer);
  CHECK_FALSE(duel.black.ok(MakeOffer{duel.match, OfferKind::rematch}).match.has_value());
  CHECK(duel.rig.hub().counts().unfinished_matches == 0);
}

TEST_CASE("a blocked opponent's new name does not reach the blocker") {
  Duel duel;
  duel.white.ok(Block{duel.black.welcome.player.id});
  duel.black.ok(Rename{"You smell"});
  duel.play("c 1");
  CHECK(duel.white.state().players.black->name == "Marcus");
}

TEST_CASE("a name is reported as it stands on a seat or a line, whatever it has become") {
  Duel duel;
  const std::string& nero = duel.black.welcome.player.id;
  duel.play("c 1");
  duel.black.ok(Rename{"Ruder"});
  duel.black.ok(Say{duel.match, "Ave"});
  duel.black.ok(Rename{"Rude"});
  duel.black.ok(Resign{duel.match});
  duel.black.ok(Rename{"Nice"});
  duel.white.ok(ReportName{duel.match, nero});
  duel.rig.run_for(1s);
  duel.white.ok(ReportName{duel.match, nero, 1});
  CHECK(Client(duel.rig, "Stranger").refusal(ReportName{duel.match, nero, 1}) == code::not_found);
  const auto reports = server::list_reports(duel.rig.database(), {}, false);
  REQUIRE(reports.size() == 2);
  CHECK(reports[0].accused.name == "Ruder");
  CHECK(reports[1].accused.name == "Rude");
}

TEST_CASE("a moderator's name replaces a host's, and each name that was taken away stays so") {
  Rig rig;
  Client host(rig, "Rude");
  const std::string id = host.welcome.player.id;
  const std::string club = host.ok(OpenClub{"Schola"}).club;
  host.ok(WatchClub{club, true});
  host.ok(NameMember{club, id, "Rudest"});
  order(rig, {Measure::rename, id, "Polite"});
  rig.run_for(1s);
  CHECK(host.last<Club>().members.at(0).name == "Polite");
  host.ok(Rename{"Nasty"});
  order(rig, {Measure::rename, id, "Polite"});
  CHECK(host.refusal(Rename{"Rude"}) == code::not_allowed);

  order(rig, {.measure = Measure::silence, .subject = id, .minutes = 10});
  CHECK(host.refusal(NameMember{club, id, "Rudest"}) == code::not_allowed);
  CHECK(host.refusal(AddPupils{club, "Rudest"}) == code::not_allowed);
}

TEST_CASE_FIXTURE(Feud, "a finished tournament loses a replaced name, and can be deleted") {
  Client guest(rig, "Rude");
  const std::string club = livia
                               .ok(Announce{.name = "Nasty",
                                            .system = TournamentSystem::swiss,
                                            .rules = "ur",
                                            .clock = TimeControl{60'000, 0},
                                            .rounds = 2})
                               .club;
  for (Client* player : std::array<Client*, 2>{&livia, &guest}) {
    player->ok(WatchClub{club});
    player->ok(SetEntry{club, Participation::in});
  }
  rig.run_for(10min);
  REQUIRE(rig.hub().counts().clubs == 0);
  guest.ok(Rename{"Nice"});
  order(rig, {Measure::rename, guest.welcome.player.id, "Polite"});
  const auto book = server::read_scorebook(rig.database(), club, 1);
  REQUIRE(book.has_value());
  const auto name_of = [](const server::MemberRecord& member) { return member.player.name; };
  CHECK(std::ranges::count(book->members, "Polite", name_of) == 1);

  CHECK(order(rig, {Measure::close_club, club}).ends_with("(Nasty)"));
  CHECK(server::read_past_tournaments(rig.database()).empty());
  CHECK(order(rig, {Measure::close_club, club}).starts_with("refused"));
}

}  // namespace ludus::test
