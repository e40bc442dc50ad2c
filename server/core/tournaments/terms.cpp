#include "server/core/tournaments/terms.hpp"

#include "engine/catalog.hpp"
#include "server/core/matches/wire.hpp"
#include "server/core/outcome.hpp"

namespace ludus::server {

Expected<TournamentTerms, Error> terms_of(const protocol::Announce& request) {
  const auto game = new_game(request.rules);
  if (!game) {
    return Error{code::unknown_rules, game.error().message};
  }
  const bool rated = request.rated.value_or(false);
  if (rated && !info_of(*game).rated) {
    return Error{code::not_allowed, info_of(*game).name + " is never rated"};
  }
  return TournamentTerms{.system = static_cast<TournamentSystem>(request.system),
                         .rules = game->rules(),
                         .clock = *from_wire(request.clock),
                         .rated = rated,
                         .starts_at = request.starts_at,
                         .length = request.minutes ? *request.minutes : *request.rounds,
                         .admits_bots = only_if_true(request.bots == true)};
}

}  // namespace ludus::server
