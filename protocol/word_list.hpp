#pragma once

#include <set>
#include <string>
#include <string_view>

#include "engine/core/expected.hpp"

namespace ludus::protocol {

/// Words and phrases that an operator does not allow. Only whole words count, so a word that merely
/// contains one is innocent.
class WordList {
 public:
  /// Entries are parted by line ends, commas, semicolons or tabs. `#` begins a comment.
  static Expected<WordList> read(std::string_view text);

  /// Sees through case, invisible marks, digits for letters, `CamelCase99` and `s p a c i n g`.
  bool occurs_in(std::string_view text) const;

 private:
  std::set<std::string> phrases_;  ///< With one space between their words.
  std::size_t longest_ = 0;        ///< In words.
};

/// For searching: with case and compatibility forms folded, and invisible characters left out.
std::string folded(std::string_view text);

}  // namespace ludus::protocol
