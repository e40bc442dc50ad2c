#pragma once

#include <cassert>
#include <span>

#include "engine/core/model.hpp"
#include "engine/games/latrunculi/latrunculi.hpp"
#include "engine/games/morris/morris.hpp"
#include "engine/games/rota/rota.hpp"
#include "engine/games/scripta/scripta.hpp"
#include "engine/games/ur/ur.hpp"

namespace ludus {

// Each is compiled once, in its game's folder.
extern template class ModelOf<Rota>;
extern template class ModelOf<Morris>;
extern template class ModelOf<SmallLatrunculi>;
extern template class ModelOf<LargeLatrunculi>;
extern template class ModelOf<Scripta>;
extern template class ModelOf<Ur>;

/// visit_line, for a game whose position is known to have one of these types.
template <class First, class... Others, class Visitor>
auto visit_line_among(const Game& game, Visitor& visitor) {
  const std::span<const First> line = line_of<First>(game);
  if constexpr (sizeof...(Others) > 0) {
    if (line.empty()) {
      return visit_line_among<Others...>(game, visitor);
    }
  }
  assert(!line.empty());
  return visitor(line);
}

/// Leads from a Game back to templated code: calls `visitor` with the game's line (line.hpp) as a
/// std::span<const P>, whose last element is the current position.
template <class Visitor>
auto visit_line(const Game& game, Visitor visitor) {
  return visit_line_among<Rota, Morris, SmallLatrunculi, LargeLatrunculi, Scripta, Ur>(game,
                                                                                       visitor);
}

}  // namespace ludus
