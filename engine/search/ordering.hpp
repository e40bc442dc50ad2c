#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

#include "engine/search/judge.hpp"

namespace ludus::search {

/// Remembers which steps have refuted others lately, in general and in reply to each step.
template <Duel P>
class History {
 public:
  static constexpr int limit = 1 << 13;

  /// Within twice `limit` either way.
  int merit(Side side, Step previous, Step step) const {
    return general_[index(side, step)] + replies_[index(side, previous, step)];
  }

  void reward(Side side, Step previous, Step step, int bonus) {
    nudge(general_[index(side, step)], bonus);
    nudge(replies_[index(side, previous, step)], bonus);
  }

 private:
  static constexpr std::size_t places = Judge<P>::places;
  static constexpr std::size_t origins = places + 2;
  static constexpr std::size_t reply_slots = 1 << 13;

  static std::size_t index(Side side, Step step) {
    const std::size_t origin =
        step.action == Action::move ? step.from : places + (step.action == Action::place ? 0 : 1);
    return (static_cast<std::size_t>(side) * origins + origin) * places + step.to;
  }

  /// Pairs of steps share slots, which costs little and keeps the table in the cache.
  static std::size_t index(Side side, Step previous, Step step) {
    const std::size_t context = previous.from * places + previous.to;
    return (index(side, step) + context * 1237) % reply_slots;
  }

  static void nudge(std::int16_t& value, int bonus) {
    value = static_cast<std::int16_t>(value + bonus - value * std::abs(bonus) / limit);
  }

  std::array<std::int16_t, 2 * origins * places> general_{};
  std::array<std::int16_t, reply_slots> replies_{};
};

/// Hands out a position's steps, likeliest first: the table's, urgent ones, then by history.
template <Duel P>
class StepPicker {
 public:
  StepPicker(const P& position, const History<P>& history, Step previous, std::optional<Step> hint)
      : position_(position),
        history_(history),
        previous_(previous),
        steps_(Judge<P>::candidates(position)) {
    Step* hinted = hint ? std::ranges::find(steps_, *hint) : steps_.end();
    if (hinted != steps_.end()) {
      std::swap(*hinted, steps_[0]);
      ranks_[0] = urgent_rank;
      ranked_from_ = 1;
    }
  }

  std::size_t size() const { return steps_.size(); }

  /// Must be called with 0, 1, 2… in turn. The others are ranked only if the hint is not enough.
  Step pick(std::size_t index) {
    if (index == ranked_from_) {
      rank();
    }
    if (index >= ranked_from_) {
      const auto best = std::max_element(&ranks_[index], ranks_.data() + size()) - ranks_.data();
      std::swap(ranks_[index], ranks_[best]);
      std::swap(steps_[index], steps_[best]);
    }
    return steps_[index];
  }

  /// These three are for steps that have been picked.
  Step operator[](std::size_t index) const { return steps_[index]; }
  bool quiet(std::size_t index) const { return ranks_[index] < urgent_rank / 2; }
  int merit(std::size_t index) const { return ranks_[index]; }

 private:
  static constexpr int urgent_rank = 8 * History<P>::limit;

  void rank() {
    const auto urgency = Judge<P>::urgency(position_);
    for (std::size_t index = ranked_from_; index < size(); ++index) {
      const Step step = steps_[index];
      ranks_[index] =
          urgency(step) * urgent_rank + history_.merit(position_.turn(), previous_, step);
    }
  }

  const P& position_;
  const History<P>& history_;
  Step previous_;
  typename P::Steps steps_;
  std::array<int, P::Steps::capacity> ranks_;
  std::size_t ranked_from_ = 0;
};

}  // namespace ludus::search
