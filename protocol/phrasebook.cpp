#include "protocol/phrasebook.hpp"

#include <nlohmann/json.hpp>

#include "protocol/describe.hpp"
#include "protocol/digest.hpp"

namespace ludus::protocol {

Phrasebook::Phrasebook(std::string_view json)
    : texts_(nlohmann::json::parse(json).get<decltype(texts_)>()) {}

void Phrasebook::translate(std::string& text) const {
  if (const auto found = texts_.find(to_hex(sha256(text).substr(0, 8))); found != texts_.end()) {
    text = found->second;
  }
}

void Phrasebook::translate(std::optional<std::string>& text) const {
  if (text) {
    translate(*text);
  }
}

void Phrasebook::translate(GameInfo& game) const {
  for (std::string* text : {&game.name, &game.summary, &game.history}) {
    translate(*text);
  }
  translate(game.goal);
  for (std::string& name : game.other_names) {
    translate(name);
  }
  for (Parameter& parameter : game.parameters) {
    translate(parameter.name);
    translate(parameter.note);
  }
}

void Phrasebook::translate(Family& family) const {
  translate(family.name);
  for (Reconstruction& way : family.reconstructions) {
    for (std::string* text : {&way.name, &way.by, &way.difference}) {
      translate(*text);
    }
  }
}

void Phrasebook::translate(Catalogue& catalogue) const {
  for (GameEntry& game : catalogue.games) {
    translate(game);
  }
  for (Family& family : catalogue.families.value()) {
    translate(family);
  }
}

void Phrasebook::translate(RuleSet& rule_set) const {
  translate(rule_set.game);
  translate(rule_set.page);
  rule_set.blocks = read_rules_page(rule_set.page);
}

void Phrasebook::translate(FamilyPage& family) const {
  translate(static_cast<Family&>(family));
  translate(family.page);
  family.blocks = read_page(family.page);
}

void Phrasebook::translate(Courses& courses) const {
  for (CourseOutline& course : courses.courses) {
    for (PartOutline& part : course.parts) {
      translate(part.title);
      for (StepOutline& step : part.steps) {
        translate(step.title);
      }
    }
  }
}

void Phrasebook::translate(Attempt& attempt) const {
  translate(attempt.text);
  translate(attempt.hint);
}

}  // namespace ludus::protocol
