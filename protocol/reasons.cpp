#include "protocol/reasons.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "engine/core/notation.hpp"

namespace ludus::embedded {
extern const std::string_view english_refusals;
}  // namespace ludus::embedded

namespace ludus::protocol {
namespace {

constexpr std::size_t longest_message = 1000;

struct Pattern {
  std::string id;
  std::string text;
};

/// Those that begin with words come first, since they may wrap the others. Then the longest.
std::vector<Pattern> read_patterns() {
  std::vector<Pattern> patterns;
  const auto file = nlohmann::json::parse(embedded::english_refusals);
  for (const auto& [id, text] : file.get<std::map<std::string, std::string>>()) {
    patterns.push_back({id, boost::replace_all_copy(text, "(s)", "s")});
    if (text.find("(s)") != std::string::npos) {
      patterns.push_back({id, boost::replace_all_copy(text, "(s)", "")});
    }
  }
  std::ranges::stable_sort(patterns, std::greater(), [](const Pattern& pattern) {
    return std::pair(pattern.text.front() != '{', pattern.text.size());
  });
  return patterns;
}

/// Messages spell out small counts.
std::string in_digits(const std::string& count) {
  for (int number = 0; number < 10; ++number) {
    if (notation::counted(number, "").starts_with(count + ' ')) {
      return std::to_string(number);
    }
  }
  return count;
}

bool suits(std::string_view name, std::string_view value) {
  if (name == "line") {
    return value.find_first_not_of("0123456789") == std::string_view::npos;
  }
  return (name != "side" && name != "enemy") || value == "white" || value == "black";
}

/// Each placeholder takes as little as it can. Values are noted only if all of `text` fits.
bool fit(std::string_view pattern, std::string_view text, Reason& reason) {
  const std::size_t open = pattern.find('{');
  if (open == std::string_view::npos) {
    return pattern == text;
  }
  if (!text.starts_with(pattern.substr(0, open))) {
    return false;
  }
  const std::size_t close = pattern.find('}', open);
  const std::string_view name = pattern.substr(open + 1, close - open - 1);
  for (std::size_t end = open; end <= text.size(); ++end) {
    const std::string_view value = text.substr(open, end - open);
    if (suits(name, value) && fit(pattern.substr(close + 1), text.substr(end), reason)) {
      reason.values[std::string(name)] = value;
      return true;
    }
  }
  return false;
}

}  // namespace

std::vector<Reason> reasons_in(std::string_view message) {
  static const std::vector<Pattern> patterns = read_patterns();
  std::vector<Reason> reasons;
  for (std::string rest(message); rest.size() <= longest_message;) {
    Reason reason;
    const auto fits = [&](const Pattern& pattern) { return fit(pattern.text, rest, reason); };
    const auto found = std::ranges::find_if(patterns, fits);
    if (found == patterns.end()) {
      break;
    }
    reason.id = found->id;
    reason.values.erase("_");
    if (const auto count = reason.values.find("count"); count != reason.values.end()) {
      count->second = in_digits(count->second);
    }
    if (const auto dice = reason.values.find("dice"); dice != reason.values.end()) {
      boost::replace_all(dice->second, " and ", ", ");
    }
    reasons.push_back(reason);
    if (!reason.values.contains("cause")) {
      break;
    }
    rest = reason.values["cause"];
  }
  return reasons;
}

}  // namespace ludus::protocol
