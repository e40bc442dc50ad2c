#include "clients/cli/input/steps.hpp"

#include <algorithm>
#include <optional>

#include "clients/cli/term/style.hpp"
#include "engine/core/game.hpp"
#include "protocol/describe.hpp"

namespace ludus::cli {
namespace {

std::string without_dashes(std::string step) {
  std::erase(step, '-');
  return step;
}

/// The one legal step that `typed` is, or is short for.
std::optional<std::string> find_step(std::string_view typed, const std::vector<std::string>& legal,
                                     bool racing) {
  std::string tidy = tidy_step(typed);
  if (std::ranges::count(legal, tidy) > 0) {
    return tidy;
  }
  std::vector<std::string> fitting;
  for (const std::string& step : legal) {
    // In a race "12" is a place, and must not be read as "1-2".
    const bool fits = racing ? step.starts_with(tidy + '-') : without_dashes(step) == tidy;
    const bool rolls = step == protocol::roll_step && (tidy.empty() || tidy == "r");
    if (fits || rolls || step == 'x' + tidy) {
      fitting.push_back(step);
    }
  }
  return fitting.size() == 1 ? std::optional(fitting.front()) : std::nullopt;
}

}  // namespace

std::vector<std::string> read_steps(std::string_view typed, const std::vector<std::string>& legal,
                                    bool racing) {
  if (const std::optional<std::string> step = find_step(typed, legal, racing)) {
    return {*step};
  }
  std::string spaced(typed);
  std::ranges::replace(spaced, ',', ' ');
  std::vector<std::string> steps;
  for (const std::string_view word : words_of(spaced)) {
    steps.push_back(tidy_step(word));
  }
  const bool loose_dash = std::ranges::any_of(
      steps, [](const std::string& step) { return step.starts_with('-') || step.ends_with('-'); });
  if (steps.empty() || (!loose_dash && std::ranges::count(legal, steps.front()) > 0)) {
    return steps;
  }
  return {tidy_step(typed)};
}

std::vector<Route> routes_for(const std::string& move, std::vector<Route> routes) {
  std::erase_if(routes, [&move](const Route& route) { return route.move != move; });
  return routes;
}

}  // namespace ludus::cli
