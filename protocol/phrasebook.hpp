#pragma once

#include <map>
#include <string>
#include <string_view>

#include "protocol/documents.hpp"
#include "protocol/lessons.hpp"

namespace ludus::protocol {

/// The games' names and pages and the lessons in one language. A text is looked up by its English,
/// so what it does not have, such as an operator's own course, stays as it is.
class Phrasebook {
 public:
  Phrasebook() = default;
  /// An object whose keys are the first 16 hex digits of each English text's SHA-256.
  explicit Phrasebook(std::string_view json);

  void translate(std::string& text) const;
  void translate(Catalogue& catalogue) const;
  void translate(RuleSet& rule_set) const;
  void translate(FamilyPage& family) const;
  void translate(Courses& courses) const;
  void translate(Attempt& attempt) const;

 private:
  void translate(GameInfo& game) const;
  void translate(Family& family) const;
  void translate(std::optional<std::string>& text) const;

  std::map<std::string, std::string> texts_;
};

}  // namespace ludus::protocol
