#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#include "protocol/limits.hpp"

namespace ludus::server {

/// Says whether a commit should wait for more moves. That pays when many matches move at a human
/// pace. It does not on a quiet server, nor for programs that each wait for their last move.
class CommitPace {
 public:
  using Instant = std::chrono::steady_clock::time_point;

  void note_move(const std::string& match, Instant at) {
    const auto mark = static_cast<std::uint32_t>(std::hash<std::string>()(match));
    if (mark == marks_.at((next_ + window - 1) % window)) {
      return;  // The steps of one turn.
    }
    repeats_[next_] = std::ranges::count(marks_, mark) > 0;
    marks_.at(next_) = mark;
    times_.at(next_) = at;
    next_ = (next_ + 1) % window;
  }

  /// Whether the latest moves were nearly all in different matches, and the wait would bring four.
  bool is_worth_waiting(Instant now) const {
    return repeats_.count() < window / 8 &&
           now - times_.at(next_) < limits::commit_wait * window / 4;
  }

 private:
  static constexpr std::size_t window = 256;

  std::array<std::uint32_t, window> marks_{};  ///< Of the matches.
  std::array<Instant, window> times_{};
  std::bitset<window> repeats_;
  std::size_t next_ = 0;  ///< The oldest.
};

}  // namespace ludus::server
