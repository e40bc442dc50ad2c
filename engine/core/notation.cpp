#include "engine/core/notation.hpp"

#include <algorithm>
#include <array>

#include "engine/core/game.hpp"

namespace ludus {
namespace {

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

/// Takes one character off the front, reading what keyboards and editors substitute as its plain
/// form.
char take_plain(std::string_view& text) {
  static constexpr std::array<std::pair<std::string_view, char>, 12> substitutes{{
      {"->", '-'},
      {"\u2010", '-'},  // hyphen
      {"\u2011", '-'},  // non-breaking hyphen
      {"\u2013", '-'},  // en dash
      {"\u2014", '-'},  // em dash
      {"\u2212", '-'},  // minus
      {"\u2192", '-'},  // arrow
      {"\u00d7", 'x'},  // multiplication sign
      {"\u00a0", ' '},  // non-breaking space
      {"\t", ' '},
      {"\r", ' '},
      {"\n", ' '},
  }};
  for (const auto& [typed, plain] : substitutes) {
    if (text.starts_with(typed)) {
      text.remove_prefix(typed.size());
      return plain;
    }
  }
  const char first = text.front();
  text.remove_prefix(1);
  return first;
}

}  // namespace

std::string tidy_step(std::string_view typed) {
  std::string step;
  bool after_space = false;
  while (!typed.empty()) {
    const char letter = take_plain(typed);
    if (letter == ' ') {
      after_space = true;
      continue;
    }
    // A space after a whole place stands for the dash ("d7 g7"), but a roll's digits join up.
    const bool after_place = !step.empty() && is_digit(step.back());
    if (after_space && after_place && letter != '-' && step[0] != 'r' && step[0] != 'R') {
      step += '-';
    }
    step += letter;
    after_space = false;
  }
  return notation::lower(step);
}

namespace notation {

std::string quote(std::string_view input) {
  constexpr std::size_t max_shown_bytes = 24;
  std::string shown = "\"";
  bool in_sequence = false;
  for (const char letter : input.substr(0, max_shown_bytes)) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool continues = in_sequence && (byte & 0xc0U) == 0x80;
    if (!continues) {
      shown += byte >= ' ' && byte <= '~' ? letter : '?';
    }
    in_sequence = byte >= 0x80;
  }
  return shown + (input.size() > max_shown_bytes ? "...\"" : "\"");
}

std::string lower(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') {
      letter = static_cast<char>(letter - 'A' + 'a');
    }
  }
  return lowered;
}

std::optional<int> number(std::string_view digits) {
  if (digits.empty() || digits.size() > 4 || (digits.size() > 1 && digits[0] == '0') ||
      !std::ranges::all_of(digits, is_digit)) {
    return std::nullopt;
  }
  int value = 0;
  for (const char digit : digits) {
    value = value * 10 + (digit - '0');
  }
  return value;
}

std::optional<std::pair<std::string_view, std::string_view>> split(std::string_view text,
                                                                   char separator) {
  const std::size_t at = text.find(separator);
  if (at == std::string_view::npos) {
    return std::nullopt;
  }
  return std::pair{text.substr(0, at), text.substr(at + 1)};
}

std::string counted(int count, std::string_view noun) {
  static constexpr std::array words{"no",   "one", "two",   "three", "four",
                                    "five", "six", "seven", "eight", "nine"};
  std::string text = count < std::ssize(words) ? words[count] : std::to_string(count);
  text += ' ';
  text += noun;
  return count == 1 ? text : text + 's';
}

}  // namespace notation
}  // namespace ludus
