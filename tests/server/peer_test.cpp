#include "server/net/peer.hpp"

#include <doctest/doctest.h>

#include "protocol/codec.hpp"

using namespace ludus;
using namespace ludus::server;

namespace {

/// A socket that takes only the writes that the test lets it, and a peer on it.
struct Link final : WebSocket, Peer::Owner {
  void set_owner(WebSocket::Owner* given) override { owner = given; }
  void read() override { reading = true; }
  bool write(std::span<const Text> texts) override {
    for (const Text& text : texts) {
      written.push_back(*text);
    }
    writing = true;
    return false;
  }
  void write(std::span<const Text> texts, SendBatch& /*batch*/) override { write(texts); }
  void ping() override { ++pings; }
  void close(CloseCode code, std::string_view /*reason*/) override { closed = code; }
  void drop() override { dropped = true; }

  void on_request(Peer& /*peer*/, Received /*request*/) override {}
  void on_lag(Peer& /*peer*/, Millis /*round_trip*/) override {}
  void on_gone(Peer& /*peer*/) override {}

  void receive(std::string_view text) {
    reading = false;
    owner->on_text(text);
  }

  void take_all() {
    while (std::exchange(writing, false)) {
      owner->on_written();
    }
  }

  WebSocket::Owner* owner = nullptr;
  std::vector<std::string> written;
  std::optional<CloseCode> closed;
  int pings = 0;
  bool reading = false;
  bool writing = false;
  bool dropped = false;
};

struct Fixture {
  Fixture() { peer.token = "known"; }

  void send(const protocol::Message& message) {
    peer.queue(Envelope::of(message));
    peer.flush();
  }

  std::shared_ptr<Link> link = std::make_shared<Link>();
  Peer peer{1, link, {}, *link};
};

}  // namespace

TEST_CASE_FIXTURE(Fixture, "a silent link is dropped within 30 seconds") {
  for (int second = 0; second < 100; ++second) {
    peer.tick();
    if (std::exchange(link->pings, 0) > 0) {
      link->owner->on_pong();
    }
  }
  CHECK_FALSE(link->dropped);
  link->owner->on_pong();
  for (int second = 0; second < 29; ++second) {
    peer.tick();
  }
  CHECK(link->dropped);
}

TEST_CASE_FIXTURE(Fixture, "a peer that sends but never reads is dropped too") {
  send(protocol::Ok{});
  for (int second = 0; second < 29; ++second) {
    link->receive(R"({"type":"ping"})");
    peer.tick();
  }
  CHECK(link->dropped);
}

TEST_CASE_FIXTURE(Fixture, "a peer that never says hello is closed") {
  peer.token.clear();
  for (int second = 0; second <= 30; ++second) {
    link->owner->on_pong();
    peer.tick();
  }
  CHECK(link->closed == CloseCode::policy);
}

TEST_CASE_FIXTURE(Fixture, "a slow reader skips states, but no reply and not the newest") {
  for (std::int64_t n = 1; n <= 1000; ++n) {
    send(protocol::Ok{.id = n});
    send(protocol::State{.match = "a", .rev = static_cast<std::uint64_t>(n)});
    send(protocol::State{.match = "b", .rev = static_cast<std::uint64_t>(n)});
  }
  link->take_all();
  REQUIRE(link->written.size() == 1002);
  CHECK(link->written.at(999) == protocol::encode(protocol::Ok{.id = 1000}));
  CHECK(link->written.at(1000) == protocol::encode(protocol::State{.match = "a", .rev = 1000}));
  CHECK(link->written.at(1001) == protocol::encode(protocol::State{.match = "b", .rev = 1000}));
}

TEST_CASE_FIXTURE(Fixture, "replies that pile up close the socket") {
  const protocol::Error large{.message = std::string(limits::kib * limits::kib, 'x')};
  for (int i = 0; i < 6; ++i) {
    send(large);
  }
  link->take_all();
  CHECK(link->written.size() == 1);
  CHECK(link->closed == CloseCode::policy);
}

TEST_CASE_FIXTURE(Fixture, "reading pauses while too many requests wait for the disk") {
  std::size_t taken = 0;
  for (; link->reading && taken < 1000; ++taken) {
    link->receive(R"({"type":"ping","id":7})");
  }
  CHECK(taken == limits::unanswered_requests);
  peer.answered(protocol::RequestId{7});
  CHECK(link->reading);
}
