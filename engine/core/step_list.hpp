#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "engine/core/step.hpp"

namespace ludus {

constexpr Step make_step(Action action, int from, int to) {
  return {action, static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to)};
}

/// The steps of one position, on the stack.
template <std::size_t Capacity>
class StepList {
 public:
  static constexpr std::size_t capacity = Capacity;

  /// Written out so that no form of initialisation spends time on clearing the array.
  StepList() {}

  void add(Step step) {
    assert(size_ < Capacity);
    steps_[size_++] = step;
  }
  void add(Action action, int from, int to) { add(make_step(action, from, to)); }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool contains(Step step) const { return std::find(begin(), end(), step) != end(); }

  Step& operator[](std::size_t index) { return steps_[index]; }
  const Step& operator[](std::size_t index) const { return steps_[index]; }
  Step* begin() { return steps_.data(); }
  Step* end() { return steps_.data() + size_; }
  const Step* begin() const { return steps_.data(); }
  const Step* end() const { return steps_.data() + size_; }

 private:
  std::size_t size_ = 0;
  std::array<Step, Capacity> steps_;
};

}  // namespace ludus
