#pragma once

// Solved tables: the winning chances in every position of a rule set.

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/game.hpp"
#include "engine/evaluation/values.hpp"
#include "engine/solve/chances.hpp"
#include "engine/solve/morris_endgames.hpp"

namespace ludus {

namespace solve {
class UrLayout;
}

/// Where a rule set's table keeps each position. It is solved in parts, each from those before it.
class TableLayout {
 public:
  struct Part {
    std::size_t first;
    std::size_t size;
  };

  /// Nothing if the game's rule set can have no table.
  static std::optional<TableLayout> of(const Game& game);

  const std::string& rules() const { return rules_; }
  const std::vector<Part>& parts() const { return parts_; }
  std::size_t size() const { return parts_.back().first + parts_.back().size; }

  /// False if it was stopped. The values do not depend on the number of threads.
  bool solve(std::size_t part, std::span<Chances> values, const SolveOptions& options) const;
  Analysis look_up(const Game& game, std::span<const Chances> values) const;

 private:
  TableLayout() = default;

  std::string rules_;
  std::vector<Part> parts_;
  std::shared_ptr<const solve::UrLayout> positions_;
};

struct SolvedTable {
  TableLayout layout;
  std::span<const Chances> values;
  std::shared_ptr<const void> storage;  ///< Keeps the values alive.

  /// The game must be of the table's rule set, and must not have ended.
  Analysis analyse(const Game& game) const { return layout.look_up(game, values); }
};

/// The tables at hand.
class SolvedTables {
 public:
  void add(const SolvedTable& table) { tables_.insert_or_assign(table.layout.rules(), table); }

  const SolvedTable* find(const Game& game) const {
    const auto found = tables_.find(game.rules());
    return found == tables_.end() ? nullptr : &found->second;
  }

  solve::Endgames& endgames() { return endgames_; }
  const solve::Endgames& endgames() const { return endgames_; }

 private:
  std::map<std::string, SolvedTable> tables_;
  solve::Endgames endgames_;
};

}  // namespace ludus
