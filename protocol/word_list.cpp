#include "protocol/word_list.hpp"

#include <algorithm>
#include <vector>

#include <boost/algorithm/string.hpp>
#include <fmt/core.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "protocol/text.hpp"

namespace ludus::protocol {
namespace {

using Words = std::vector<std::string>;

icu::UnicodeString fold(const icu::UnicodeString& text) {
  UErrorCode status = U_ZERO_ERROR;
  return icu::Normalizer2::getNFKCCasefoldInstance(status)->normalize(text, status);
}

bool belongs_to_word(UChar32 code) {
  return (U_GET_GC_MASK(code) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) != 0 || code == '@' ||
         code == '$';
}

/// Reads the signs that stand for letters as those letters, unless the word is a number.
std::string spelled_out(std::string word) {
  constexpr std::string_view signs = "013457@$";
  constexpr std::string_view letters = "oieastas";
  if (word.find_first_not_of("0123456789") != std::string::npos) {
    for (char& sign : word) {
      const std::size_t place = signs.find(sign);
      sign = place == std::string_view::npos ? sign : letters[place];
    }
  }
  return word;
}

/// A pictogram is a word by itself.
Words words_of(const icu::UnicodeString& typed) {
  const icu::UnicodeString text = fold(typed);
  Words words;
  bool in_word = false;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 code = text.char32At(at);
    const bool goes_on = std::exchange(in_word, belongs_to_word(code)) && in_word;
    if (in_word || u_charType(code) == U_OTHER_SYMBOL) {
      icu::UnicodeString(code).toUTF8String(goes_on ? words.back() : words.emplace_back());
    }
  }
  std::ranges::transform(words, words.begin(), spelled_out);
  return words;
}

Words with_letters_joined(const Words& words) {
  Words joined;
  bool after_letter = false;
  for (const std::string& word : words) {
    const bool goes_on = std::exchange(after_letter, count_chars(word) == 1) && after_letter;
    (goes_on ? joined.back() : joined.emplace_back()) += word;
  }
  return joined;
}

/// With spaces before a capital that follows a small letter, and around digits.
icu::UnicodeString parted_at_humps(const icu::UnicodeString& text) {
  icu::UnicodeString parted;
  UChar32 before = ' ';
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 code = text.char32At(at);
    if ((u_islower(before) != 0 && u_isupper(code) != 0) || u_isdigit(before) != u_isdigit(code)) {
      parted.append(u' ');
    }
    parted.append(code);
    before = code;
  }
  return parted;
}

}  // namespace

std::string folded(std::string_view text) {
  std::string result;
  return fold(icu::UnicodeString::fromUTF8(text)).toUTF8String(result);
}

Expected<WordList> WordList::read(std::string_view text) {
  WordList list;
  std::vector<std::string> lines;
  std::size_t number = 0;
  const std::string plain = boost::replace_all_copy(std::string(text), "\r\n", "\n");
  for (const std::string& line : boost::split(lines, plain, boost::is_any_of("\r\n"))) {
    ++number;
    std::vector<std::string> entries;
    for (const std::string& typed :
         boost::split(entries, line.substr(0, line.find('#')), boost::is_any_of(",;\t"))) {
      const std::string entry = single_spaced(typed);
      if (entry.starts_with('*') || entry.ends_with('*')) {
        return Failure{fmt::format(
            "line {} has a wildcard, but only whole words are matched; list each form", number)};
      }
      if (const Words words = words_of(icu::UnicodeString::fromUTF8(entry)); !words.empty()) {
        list.phrases_.insert(boost::join(words, " "));
        list.longest_ = std::max(list.longest_, words.size());
      }
    }
  }
  return list;
}

bool WordList::occurs_in(std::string_view text) const {
  if (phrases_.empty()) {
    return false;
  }
  const auto has_phrase = [this](const Words& words) {
    for (std::size_t first = 0; first < words.size(); ++first) {
      std::string phrase;
      for (std::size_t last = first; last < std::min(words.size(), first + longest_); ++last) {
        phrase += (last == first ? "" : " ") + words[last];
        if (phrases_.contains(phrase)) {
          return true;
        }
      }
    }
    return false;
  };
  const auto typed = icu::UnicodeString::fromUTF8(text);
  const Words words = words_of(typed);
  return has_phrase(words) || has_phrase(with_letters_joined(words)) ||
         has_phrase(words_of(parted_at_humps(typed)));
}

}  // namespace ludus::protocol
