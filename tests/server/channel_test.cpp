#include "server/cluster/channel.hpp"

#include <doctest/doctest.h>

#include "protocol/limits.hpp"

namespace {

/// Two ends, and the envelopes that are on their way between them.
struct Crossing {
  bool deliver(std::string_view envelope) {
    const auto stamp = ludus::server::Stamp::take(envelope);
    return stamp && far.receive(*stamp, envelope, [this](const ludus::server::Item& item) {
      texts.emplace_back(item.text);
    });
  }

  std::vector<std::string> envelopes;
  std::vector<std::string> texts;
  ludus::server::Channel near{{7, ~0ULL, 1},
                              [this](std::string_view bytes) { envelopes.emplace_back(bytes); }};
  ludus::server::Channel far{{7, ~0ULL, 1}, nullptr};
};

}  // namespace

TEST_CASE_FIXTURE(Crossing, "an item larger than an envelope crosses whole") {
  const std::vector<std::string> sent{"first", std::string(3 * ludus::limits::envelope_bytes, 'x'),
                                      ""};
  for (const std::string& text : sent) {
    near.add({.text = text});
  }
  near.flush();

  CHECK(envelopes.size() == 4);
  for (const std::string& envelope : envelopes) {
    CHECK(deliver(envelope));
  }
  CHECK(texts == sent);
}

TEST_CASE_FIXTURE(Crossing, "the next beat shows that the last envelope was lost") {
  near.add({.text = "lost"});
  near.flush();
  near.beat();
  CHECK_FALSE(deliver(envelopes.back()));
}

TEST_CASE_FIXTURE(Crossing, "an envelope of another version is not read") {
  near.add({.text = "new"});
  near.flush();
  ++envelopes.front().front();
  CHECK_FALSE(deliver(envelopes.front()));
  CHECK(texts.empty());
}
