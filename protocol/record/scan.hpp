#pragma once

// The first half of reading a record: from bytes, however they were saved, to tags and words.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/expected.hpp"

namespace ludus::protocol::record {

inline constexpr int version = 1;

/// Opens a nonce.
inline constexpr char nonce_mark = '@';
/// Makes a nonce's next digit a capital. Rolls depend on that, and a record's letter case must not.
inline constexpr char capital_mark = '^';

struct Tag {
  std::size_t line = 0;
  std::string name;  ///< In lower case.
  std::string value;
};

/// A step, a nonce or a turn number: in lower case, with plain dashes and no spaces.
struct Word {
  std::size_t line = 0;
  std::string text;
};

struct Scanned {
  std::vector<Tag> tags;
  std::vector<Word> words;
};

/// Reads UTF-8, UTF-16 or Windows-1252, and drops comments. What comes before a fault is kept in
/// `scanned`, so that the caller can still see the version.
std::optional<Failure> scan(std::string_view bytes, Scanned& scanned);

Failure fault_at(std::size_t line, std::string_view cause);

}  // namespace ludus::protocol::record
