#include "tests/server/class.hpp"

using namespace ludus;
using namespace ludus::test;

TEST_CASE("rounds repeat no pair, share out the bot and even out the sides") {
  Class room(11);
  std::set<std::set<std::string>> met;
  std::map<std::string, int> whites;
  for (int round = 0; round < 4; ++round) {
    const std::vector<Pairing> boards = room.start_round();
    REQUIRE(boards.size() == 6);
    for (const Pairing& board : boards) {
      CHECK(met.insert({board.players.white.id, board.players.black.id}).second);
      ++whites[board.players.white.id];
      room.decide(board);
    }
  }
  const Club club = room.shown();
  CHECK(club.round == 4);
  REQUIRE(club.members.size() == 11);
  CHECK(std::ranges::is_sorted(club.members, std::greater(), &ClubMember::points));
  for (const ClubMember& member : club.members) {
    CHECK(member.wins + member.losses == 4);
    CHECK(std::abs(whites[member.id] - 2) <= 1);
  }
}

TEST_CASE("winners meet winners") {
  Class room(8);
  std::set<std::string> winners;
  for (const Pairing& board : room.start_round()) {
    room.decide(board);
    winners.insert(board.players.white.id);
  }
  for (const Pairing& board : room.start_round()) {
    CHECK(winners.contains(board.players.white.id) == winners.contains(board.players.black.id));
  }
}

TEST_CASE("a round takes only those who are here and free, and only from the host") {
  Class room(5);
  CHECK(room.pupils[0].refusal(StartRound{room.club, "rota"}) == code::not_allowed);
  room.pupils[4].ok(WatchClub{room.club, false});
  const std::vector<Pairing> first = room.start_round();
  REQUIRE(first.size() == 2);
  CHECK(room.teacher.refusal(StartRound{room.club, "rota"}) == code::not_allowed);

  room.pupil(first[0].players.white).ok(MakeOffer{first[0].match, OfferKind::draw});
  room.pupil(first[0].players.black).ok(MakeOffer{first[0].match, OfferKind::draw});
  CHECK(room.shown().members.front().points == 0.5);
  CHECK(room.start_round().size() == 1);
  room.teacher.ok(EndRound{room.club, 1});
  CHECK(room.shown().live.size() == 1);
  CHECK(room.shown().members.back().losses == 0);
}

TEST_CASE("a club's matches are in its lobby and in no other") {
  Class room(1);
  Client outsider(room.rig, "Outsider");
  const Create in_club{.rules = "ur", .club = room.club};
  CHECK(outsider.refusal(in_club) == code::not_allowed);
  const std::string match = room.pupils[0].ok(in_club).match;
  CHECK(room.shown().open.at(0).match == match);
  room.teacher.ok(Join{match});
  CHECK(room.shown().live.at(0).match == match);
  CHECK(room.rig.lobby().live.empty());
  room.teacher.ok(Resign{match});
  CHECK(room.shown().members.at(0).wins == 0);
}

TEST_CASE("a club, its scores and its round survive a crash, and a resent round starts once") {
  Class room(4);
  const StartRound start{.club = room.club, .rules = "rota", .key = "first"};
  room.teacher.ok(start);
  const std::vector<Pairing> boards = room.shown().pairings;
  room.decide(boards[0]);
  room.rig.crash(1h);
  room.teacher.come_back();
  CHECK(room.teacher.welcome.clubs.at(0).club == room.club);
  room.teacher.ok(WatchClub{room.club});
  CHECK(room.teacher.ok(start).round == 1);
  const Club club = room.shown();
  CHECK(club.members.at(0).id == boards[0].players.white.id);
  CHECK(club.members.at(0).points == 1);
  CHECK(club.live.at(0).match == boards[1].match);
}

TEST_CASE("after a storage fault the same people are there to play") {
  Class room(2);
  room.pupils[0].ok(WatchClub{room.club, false});
  room.rig.fail_commit();
  room.rig.flush();
  CHECK(room.shown().members.size() == 1);
}

TEST_CASE("a member who is removed is out of the club's matches, which count for nothing") {
  Class room(2);
  const Pairing board = room.start_round().at(0);
  Client& rude = room.pupil(board.players.white);
  Client& other = room.pupil(board.players.black);
  rude.ok(Watch{board.match});
  other.ok(Watch{board.match});
  rude.play("c");
  other.play("1");
  const std::string open = other.ok(Create{.rules = "rota", .club = room.club}).match;
  room.teacher.ok(RemoveMember{room.club, rude.welcome.player.id});

  CHECK(rude.state().result == Result::aborted());
  CHECK(rude.refusal(Say{board.match, "vale"}) == code::not_allowed);
  CHECK(rude.refusal(MakeOffer{board.match, OfferKind::rematch}) == code::not_allowed);
  CHECK(rude.refusal(Join{open}) == code::not_allowed);
  const std::uint32_t offer = other.ok(MakeOffer{board.match, OfferKind::rematch}).offer;
  CHECK(rude.refusal(Accept{board.match, offer}) == code::not_allowed);
  const ClubMember left = room.shown().members.at(0);
  CHECK(left.wins + left.draws + left.losses == 0);
  CHECK(room.start_round().size() == 1);
}

TEST_CASE("the end of a round's match is stored at the same size in a club of any size") {
  const auto bytes_for_a_result = [](int size) {
    Class room(size);
    const Pairing board = room.start_round().at(0);
    room.pupil(board.players.white).ok(Rename{"Livia"});
    room.pupil(board.players.black).ok(Rename{"Marcus"});
    const std::int64_t before = room.rig.journal_bytes();
    room.decide(board);
    return room.rig.journal_bytes() - before;
  };
  CHECK(bytes_for_a_result(40) == bytes_for_a_result(2));
}

TEST_CASE("the host can remove a member and close the club, and an idle club expires") {
  Class room(2);
  Client& rude = room.pupils[0];
  rude.ok(Rename{"Rude"});
  CHECK(room.shown().members.back().name == "Rude");
  room.teacher.ok(RemoveMember{room.club, rude.welcome.player.id});
  CHECK(rude.last<ClubClosed>().reason == "removed");
  CHECK(rude.refusal(WatchClub{room.club}) == code::not_allowed);
  CHECK(room.shown().members.size() == 1);

  SUBCASE("closed") {
    room.teacher.ok(CloseClub{room.club});
    CHECK(room.pupils[1].last<ClubClosed>().reason == "closed");
  }
  SUBCASE("idle") {
    room.teacher.leave();
    room.pupils[1].leave();
    room.rig.run_for(31 * limits::day);
  }
  CHECK(rude.refusal(WatchClub{room.club}) == code::unknown_club);
}
