#include "clients/cli/match/dice_audit.hpp"
#include "clients/cli/net/address.hpp"
#include "clients/cli/net/api.hpp"
#include "protocol/describe.hpp"
#include "protocol/dice.hpp"
#include "tests/clients/cli/support.hpp"

namespace ludus::cli {
namespace {

std::string url_of(std::string_view text) {
  const Expected<Address> address = read_address(text);
  return address ? address->url() : "refused";
}

TEST_CASE("a server's address") {
  CHECK(url_of(default_server) == "http://127.0.0.1:8753");
  CHECK(url_of("Example.org") == "http://example.org:8753");
  CHECK(url_of("HTTP://example.org/") == "http://example.org");
  CHECK(url_of("https://example.org:443/Games/") == "https://example.org/Games");
  CHECK(url_of("wss://example.org:8443/games/ws") == "https://example.org:8443/games");
  CHECK(url_of("ws://[::1]:9/ws") == "http://[::1]:9");
  for (const char* wrong : {"", "ftp://example.org", "a:0", "a:65536", "a:", "a:1x", "a b", "[::1",
                            "me@example.org", "example.org/a\r\nb"}) {
    CHECK(url_of(wrong) == "refused");
  }
}

TEST_CASE("a match's id or link") {
  CHECK(read_match_name(" K3V9 ")->id == "k3v9");
  CHECK(!read_match_name("k3v9")->server);
  const LinkedId linked = *read_match_name("<https://example.org/m/games/m/k3v9/?from=mail#top>");
  CHECK(linked.id == "k3v9");
  CHECK(linked.server->url() == "https://example.org/m/games");
  for (const char* wrong : {"", "http://example.org", "../k3v9", "ftp://example.org/m/k3v9"}) {
    CHECK(!read_match_name(wrong));
  }
}

TEST_CASE("no string from a server can carry a control character") {
  CHECK(defuse_json(R"("\u001b[2J\r\n\u009B\u202e\b")") ==
        "\"\ufffd[2J\ufffd\ufffd\ufffd\ufffd\ufffd\"");
  CHECK(defuse_json("\"\x1b\x7f\xc2\x9b\xff\"") == "\"\ufffd\ufffd\ufffd\ufffd\"");
  const std::string harmless = R"({"name":"Zoë \u00e9 \ud83d\ude00 \"q\" \\u001b \/"})";
  CHECK(defuse_json(harmless) == harmless);
  CHECK(defuse_json("{\n\"page\":\"a\\nb\\r\"}", true) == "{ \"page\":\"a\\nb\ufffd\"}");
}

/// Six rolls, by white at this client and by a bot, on a server that may cheat afterwards.
struct AuditedMatch {
  explicit AuditedMatch(const std::string& id, bool ignores_nonces = false)
      : game(*new_game(id)), rules(protocol::describe_rules(game)) {
    protocol::DiceProof proof{.commit = protocol::commit_to(seed), .seed = seed};
    state.players.black = protocol::Seat{.bot = 1};
    state.dice = {.commit = proof.commit};
    BySide<std::string> latest;
    while (proof.nonces.size() < 6 || !played_both()) {
      Step step = game.legal().front();
      if (game.roll_due()) {
        proof.nonces.emplace_back();
        if (game.turn() == Side::white) {
          latest.white = audit.nonce_for(game.ply(), Side::white);
          latest.white = ignores_nonces ? "00" : latest.white;
          proof.nonces.back() = latest.white;
        }
        step = game.roll(protocol::throw_dice(seed, proof.nonces.size() - 1, latest, *game.dice()));
      }
      game.play(step);
      state.ply = game.ply();
      state.last = game.write(step);
      audit.observe(state);
    }
    report = {.steps = protocol::played_steps(game),
              .sides = protocol::played_sides(game),
              .dice = proof};
  }

  bool played_both() const { return game.history().back().side == Side::black; }

  std::string verdict() const {
    const Expected<std::size_t> rolls = audit.check(rules, report);
    return rolls ? "fair" : rolls.error().message;
  }

  std::string seed = std::string(64, 'a');
  Game game;
  protocol::RuleSet rules;
  protocol::State state;
  protocol::MatchReport report;
  DiceAudit audit;
};

TEST_CASE("honest dice pass the check in every game that has them") {
  for (const GameInfo& info : catalog()) {
    for (int trial = 0; info.dice && trial < 20; ++trial) {
      CHECK(AuditedMatch(info.id).verdict() == "fair");
    }
  }
}

TEST_CASE("a server that cheats with the dice is caught") {
  AuditedMatch match("scripta");
  SUBCASE("by hiding the seed") {
    match.report.dice->seed.reset();
    CHECK(contains(match.verdict(), "did not reveal"));
  }
  SUBCASE("by swapping the seed") {
    match.report.dice->seed = std::string(64, 'b');
    CHECK(contains(match.verdict(), "not the one that the server committed to"));
  }
  SUBCASE("by changing the commitment for a while") {
    protocol::State other = match.state;
    other.dice->commit = std::string(64, 'b');
    match.audit.observe(other);
    match.audit.observe(match.state);
    CHECK(contains(match.verdict(), "changed its commitment"));
  }
  SUBCASE("by using a nonce of its own") {
    CHECK(contains(AuditedMatch("scripta", true).verdict(), "did not use the nonce"));
  }
  SUBCASE("by giving its bot a nonce") {
    match.report.dice->nonces[1] = "00";
    CHECK(contains(match.verdict(), "the bot's roll"));
  }
  SUBCASE("by recording another roll than it showed") {
    match.report.steps[0] = "r777";
    CHECK(contains(match.verdict(), "step 1 was shown as"));
  }
  SUBCASE("by choosing a roll") {
    match.report.steps.emplace_back("r777");
    match.report.sides += 'b';
    CHECK(contains(match.verdict(), "does not cover every roll"));
    match.report.dice->nonces.emplace_back();
    CHECK(contains(match.verdict(), "was r777, but the seed and the nonces give"));
  }
}

TEST_CASE("a refused roll is not held against the server, until it is sent again") {
  AuditedMatch match("scripta");
  const std::uint32_t blacks_roll = match.report.sides.find('b');
  const std::string nonce = match.audit.nonce_for(blacks_roll, Side::white);
  match.audit.refused(blacks_roll, Side::white);
  CHECK(match.verdict() == "fair");
  CHECK(match.audit.nonce_for(blacks_roll, Side::white) == nonce);
  CHECK(contains(match.verdict(), "did not use the nonce"));
}

TEST_CASE("each roll has a fresh nonce, but a repeated roll keeps its own") {
  DiceAudit audit;
  const std::string first = audit.nonce_for(0, Side::white);
  CHECK(first.size() == 32);
  CHECK(audit.nonce_for(0, Side::white) == first);
  CHECK(audit.nonce_for(2, Side::white) != first);
}

}  // namespace
}  // namespace ludus::cli
