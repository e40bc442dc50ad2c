#include "protocol/record/time_control.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>

#include <fmt/core.h>

#include "engine/core/notation.hpp"
#include "protocol/limits.hpp"

namespace ludus::protocol {
namespace {

using limits::Millis;
using namespace std::chrono_literals;

std::optional<Millis> unit_named(std::string_view name) {
  const auto abbreviates = [name](std::string_view word) { return word.starts_with(name); };
  if (abbreviates("seconds")) {
    return 1s;
  }
  if (abbreviates("minutes")) {
    return 1min;
  }
  if (abbreviates("hours")) {
    return 1h;
  }
  return std::nullopt;
}

/// "1.5" in the usual unit, or "90s".
std::optional<Millis> read_duration(std::string_view text, Millis usual_unit) {
  constexpr double max_amount = 1e6;
  const std::string_view number = text.substr(0, text.find_first_not_of("0123456789."));
  const std::string_view unit_name = text.substr(number.size());
  const std::optional<Millis> unit = unit_name.empty() ? usual_unit : unit_named(unit_name);
  double amount = 0;
  const auto [end, error] = std::from_chars(number.begin(), number.end(), amount);
  if (error != std::errc{} || end != number.end() || !unit || amount > max_amount) {
    return std::nullopt;
  }
  return Millis(std::llround(amount * static_cast<double>(unit->count())));
}

std::optional<int> read_days(std::string_view text) {
  const std::size_t unit = text.find('d');
  if (unit == std::string_view::npos || !std::string_view("days").starts_with(text.substr(unit))) {
    return std::nullopt;
  }
  return notation::number(text.substr(0, unit));
}

}  // namespace

std::string write_time_control(const TimeControl& control) {
  if (control.days) {
    return fmt::format("{}d", *control.days);
  }
  const std::chrono::duration<double> initial = Millis(control.initial_ms.value_or(0));
  const std::chrono::duration<double> increment = Millis(control.increment_ms.value_or(0));
  if (std::fmod(initial.count(), 60) == 0) {
    return fmt::format("{}+{}", initial / 1min, increment.count());
  }
  return fmt::format("{}s+{}", initial.count(), increment.count());
}

Expected<TimeControl> read_time_control(std::string_view text) {
  std::string plain = notation::lower(text);
  std::erase(plain, ' ');
  if (const std::optional<int> days = read_days(plain)) {
    if (*days < 1 || *days > limits::max_days_per_turn) {
      return Failure{fmt::format("a clock gives 1 to {} days a turn", limits::max_days_per_turn)};
    }
    return TimeControl{.days = days};
  }
  const auto parts = notation::split(plain, '+');
  const std::optional<Millis> initial = read_duration(parts ? parts->first : plain, 1min);
  const std::optional<Millis> increment = parts ? read_duration(parts->second, 1s) : 0ms;
  if (!initial || !increment) {
    return Failure{notation::quote(text) +
                   " is not a clock: write 5+3 (minutes, plus seconds a turn), 90s+0, or 3d (days "
                   "a turn)"};
  }
  if (*initial < limits::min_initial_time || *initial > limits::max_initial_time ||
      *increment > limits::max_increment) {
    return Failure{fmt::format("a clock starts with {} s to {} h, and adds at most {} h a turn",
                               limits::min_initial_time / 1s, limits::max_initial_time / 1h,
                               limits::max_increment / 1h)};
  }
  return TimeControl{.initial_ms = initial->count(), .increment_ms = increment->count()};
}

}  // namespace ludus::protocol
