#include "protocol/codec.hpp"

#include <random>

#include <doctest/doctest.h>

#include "engine/catalog.hpp"
#include "protocol/describe.hpp"
#include "protocol/json/plain_move.hpp"
#include "protocol/text.hpp"

using namespace ludus;
using namespace ludus::protocol;

namespace {

void check_refused(const std::string& text, std::string_view cause) {
  CAPTURE(text);
  const auto request = decode_request(text);
  REQUIRE_FALSE(request);
  CAPTURE(request.error().message);
  CHECK(request.error().code == code::bad_request);
  CHECK(request.error().message.find(cause) != std::string::npos);
}

std::string hello_from(const std::string& name) {
  return encode(Request{.body = Hello{.name = name}});
}

}  // namespace

TEST_CASE("a request is read whatever else it carries") {
  const auto request = decode_request(
      R"({"later":[{}],"seq":3,"type":"move","match":"m","step":"c","id":"a","nonce":null})");
  REQUIRE(request);
  CHECK(encode(*request) == R"({"type":"move","match":"m","seq":3,"step":"c","id":"a"})");
}

TEST_CASE("a refusal names the cause") {
  check_refused("", "not valid JSON");
  check_refused(R"({"type":"ping"} x)", "not valid JSON");
  check_refused(R"({"type":"chat","match":"m","text":"\ud800"})", "not valid JSON");
  check_refused("[]", "must be an object");
  check_refused("{}", R"("type" is missing)");
  check_refused(R"({"type":7})", R"("type" must be a string)");
  check_refused(R"({"type":"dance"})", R"(no request of type "dance")");
  check_refused(R"({"type":"ping","id":1.5})", R"("id" must be)");
  check_refused(R"({"type":"ping","x":1e400})", "too large");
  check_refused(R"({"type":"hello","protocol":2})", "speaks protocol 1");
  check_refused(R"({"type":"create","rules":"rota","side":"red"})", "one of white, black, both");
  check_refused(R"({"type":"create","rules":"rota","bot":6})", R"("bot" must be from 1 to 5)");
  check_refused(R"({"type":"create","rules":"rota","key":""})", R"("key" must have)");
  check_refused(R"({"type":"seek","rules":"rota","clock":{"initial_ms":999}})", "from 1000");
  check_refused(R"({"type":"seek","rules":"rota","clock":{"days":"1"}})", R"("clock.days")");
  check_refused(R"({"type":"seek","rules":"rota","clock":{"days":1,"initial_ms":1000}})", "either");
  check_refused(R"({"type":"offer","match":"m","kind":"bribe"})", "one of draw");
  check_refused(R"({"type":"move","match":"m","seq":0})", "either");
  check_refused(R"({"type":"move","match":"m","seq":0,"steps":["c",1]})", R"("steps.1")");
  check_refused(R"({"type":"move","match":"m","seq":0,"step":"roll","nonce":"xy"})", "hex");
}

TEST_CASE("a number is never wrapped, rounded or made from something else") {
  for (const std::string seq : {"4294967297", "1.9", "true", "-1", "\"1\"", "null", "1e30"}) {
    check_refused(R"({"type":"move","match":"m","step":"c","seq":)" + seq + "}", "whole number");
  }
}

TEST_CASE("nesting is limited, and the refusal keeps the id") {
  const std::string deep = std::string(5000, '[') + std::string(5000, ']');
  const std::string text = R"({"type":"ping","id":4,"x":)" + deep + "}";
  check_refused(text, "nest");
  CHECK(decode_request(text).error().id == RequestId{4});
  CHECK(decode_request(R"({"type":"ping","x":"\")" + deep + "\"}"));
}

TEST_CASE("names are counted in characters, and come back unchanged") {
  std::string name;
  for (int i = 0; i < 12; ++i) {
    name += "Ω𐌀";
  }
  for (const std::string& good : {name, std::string(R"(<b> "a\b" )")}) {
    const auto request = decode_request(hello_from(good));
    REQUIRE(request);
    CHECK(std::get<Hello>(request->body).name == good);
  }
  check_refused(hello_from(name + "x"), "24 characters");
  check_refused(hello_from("a\x1b[2J"), "control");
  check_refused(hello_from("a\u009b"), "control");
  check_refused(hello_from(" \u200b"), "blank");
}

TEST_CASE("printable text has no escapes and no broken characters") {
  CHECK(printable("a\x1b\xff\xc3") == "a\uFFFD\uFFFD\uFFFD");
  CHECK(printable("ΩΩΩ", 2) == "ΩΩ…");
}

TEST_CASE("a state survives the codec") {
  const std::vector<std::string> steps{"c", "1"};
  const Game game = *replay("rota", steps);
  const State state{.match = "m",
                    .players = {Seat{"p", "Livia", true}, std::nullopt},
                    .legal = offered_steps(game),
                    .recent = {game.recent().begin(), game.recent().end()},
                    .position = game.view()};
  const std::string text = encode(state);
  CHECK(text.find(R"("black":null},"turn":null)") != std::string::npos);
  CHECK(text.find(R"("white":{"places":{"c":1},"hand":2,"hit":0,"off":0})") != std::string::npos);
  const auto message = decode_message(text);
  REQUIRE(message);
  CHECK(encode(*message) == text);
}

TEST_CASE("a client lets newer types and words pass") {
  CHECK(std::holds_alternative<Unknown>(*decode_message(R"({"type":"fanfare"})")));
  const auto chat = decode_message(R"({"type":"chat","match":"m","lines":[
      {"n":1,"room":"club","author":{"id":"p","name":"Livia"},"text":"ave"}]})");
  REQUIRE(chat);
  CHECK(std::get<Chat>(*chat).lines.at(0).room == Room::unknown);
}

TEST_CASE("the short cut for plain moves agrees with the full parser") {
  const auto verdict = [](const std::string& text) {
    const auto request = decode_request(text);
    return request ? encode(*request) : request.error().code;
  };
  const std::string move =
      R"({"type":"move","id":7,"match":"k3", "seq": 10,"step":"a1","nonce":"0f"})";
  const std::string_view marks = "\"\\ ,:{}0-9.ex\n\x7f\xff";
  std::mt19937 random(1);
  int short_cuts = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string text = move;
    text.replace(random() % text.size(), random() % 3, random() % 3,
                 marks[random() % marks.size()]);
    CAPTURE(text);
    short_cuts += json::read_plain_move(text) ? 1 : 0;
    // Only the full parser takes a leading space.
    REQUIRE(verdict(text) == verdict(' ' + text));
  }
  CHECK(short_cuts > 300);
}

TEST_CASE("a request that cannot be parsed is still refused under its id") {
  const auto id_of = [](std::string_view text) { return decode_request(text).error().id; };
  CHECK(id_of(R"({"type":"chat","text":"hi \ud83d","x":{"id":1},"id":7})") == RequestId(7));
  CHECK(id_of(R"({"type":"ping", "id": "a,}", "x": 1e999})") == RequestId("a,}"));
  CHECK_FALSE(id_of(R"({"type":"ping","text":"\"id\":7,","x":{"id":1},)"));
}
