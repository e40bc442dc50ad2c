#include "server/workers/commit_pace.hpp"

#include <doctest/doctest.h>

namespace {

bool waits_after_moves(int matches, std::chrono::microseconds gap) {
  ludus::server::CommitPace pace;
  auto at = std::chrono::steady_clock::now();
  for (int move = 0; move < 1000; ++move) {
    at += gap;
    pace.note_move(std::to_string(move % matches), at);
  }
  return pace.is_worth_waiting(at);
}

}  // namespace

TEST_CASE("a commit waits only where many matches keep the server busy") {
  using namespace std::chrono_literals;
  CHECK(waits_after_moves(900, 1100us));
  CHECK_FALSE(waits_after_moves(900, 2500us));
  CHECK_FALSE(waits_after_moves(1, 100us));
  CHECK_FALSE(waits_after_moves(200, 100us));
}
