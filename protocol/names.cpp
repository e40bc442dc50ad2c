#include "protocol/names.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <utf8proc.h>

#include "protocol/limits.hpp"
#include "protocol/text.hpp"

namespace ludus::protocol {
namespace {

/// A letter, then the digits and the Latin, Greek, Cyrillic, Armenian, Cherokee and Lisu letters
/// that look like it in either case. Case is folded first, so a Greek letter goes by its capital's
/// look, and "i" by that of "I".
constexpr std::array<std::u32string_view, 25> look_alikes{
    U"aαаɑᎪꓮ", U"bβвᏴꓐ", U"cсᏟꓚ",   U"dԁᎠꓓ",          U"eεеᎬꓰ", U"fꓝ",  U"gɡᏀꓖ",
    U"hηнһᎻꓧ", U"jјᎫꓙ",  U"kκкᏦꓗ",  U"li1|ıιіӏǀᎥᏞꓡꓲ", U"mμмᎷꓟ", U"nνꓠ", U"o0οоօꓳ",
    U"pρрᏢꓑ",  U"qԛ",    U"rᎡᏒꓣ",   U"sѕᏚꓢ",          U"tτтᎢꓔ", U"uսꓴ", U"vѵᏙꓦ",
    U"wԝᎳᏔꓪ",  U"xχхꓫ",  U"yυуүᎩꓬ", U"zζᏃꓜ"};

char32_t plain_form(char32_t letter) {
  for (const std::u32string_view group : look_alikes) {
    if (group.find(letter) != std::u32string_view::npos) {
      return group.front();
    }
  }
  return letter;
}

/// In compatibility form, case-folded, and without the characters that are not drawn.
std::vector<utf8proc_int32_t> folded(std::string_view text) {
  const auto options = static_cast<utf8proc_option_t>(  // NOLINT(*EnumCastOutOfRange)
      UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE |
      UTF8PROC_STRIPCC);
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  const utf8proc_ssize_t count = utf8proc_decompose(bytes, std::ssize(text), nullptr, 0, options);
  std::vector<utf8proc_int32_t> letters(std::max<utf8proc_ssize_t>(count, 0));
  utf8proc_decompose(bytes, std::ssize(text), letters.data(), std::ssize(letters), options);
  return letters;
}

/// Marks and digits count, and so does the bar, which looks like one.
bool is_letter(utf8proc_int32_t letter) {
  const utf8proc_category_t category = utf8proc_category(letter);
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO) || letter == '|';
}

bool is_symbol(utf8proc_int32_t letter) {
  const utf8proc_category_t category = utf8proc_category(letter);
  return category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_SO;
}

/// Whether it is the word alone, or the word and a number, as in the names that the server gives.
bool is_numbered(std::string_view key, std::string_view word) {
  const std::string start = name_key(word);
  return key.starts_with(start) &&
         key.find_first_not_of(name_key("0123456789"), start.size()) == std::string_view::npos;
}

}  // namespace

std::string name_key(std::string_view name) {
  constexpr utf8proc_int32_t dot_above = 0x307;
  // Folding takes quadratic time on a long run of marks.
  if (count_chars(name) > limits::name_chars) {
    return "";
  }
  const std::vector<utf8proc_int32_t> letters = folded(name);
  const bool has_letters = std::ranges::any_of(letters, is_letter);
  std::string key;
  for (const utf8proc_int32_t letter : letters) {
    const bool unseen = letter == dot_above && (key.ends_with('l') || key.ends_with('j'));
    if (!unseen && (has_letters ? is_letter(letter) : is_symbol(letter))) {
      std::array<utf8proc_uint8_t, 4> bytes{};
      const auto plain = static_cast<utf8proc_int32_t>(plain_form(letter));
      key.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(plain, bytes.data()));
    }
  }
  return key;
}

std::optional<Failure> check_account_name(std::string_view name) {
  if (auto fault = check_text("a name", name, limits::name_chars)) {
    return fault;
  }
  const std::string key = name_key(name);
  if (key.find_first_not_of('.') == std::string::npos) {  // It could not stand in a URL's path.
    return Failure{"an account's name needs something besides dots and spaces"};
  }
  if (is_numbered(key, "Guest") || is_numbered(key, "Bot level") ||
      is_numbered(key, deleted_name)) {
    return Failure{"that name is kept for the server's own use; choose another"};
  }
  return std::nullopt;
}

}  // namespace ludus::protocol
