// Looking for an opponent: by a seek, or in the lists.

#include <fmt/core.h>

#include "engine/catalog.hpp"
#include "server/core/lobby/requests.hpp"
#include "server/core/matches/seating.hpp"
#include "server/core/players/ratings.hpp"

namespace ludus::server {
namespace {

constexpr std::size_t seek_id_length = 12;

}  // namespace

Outcome<protocol::Seek::Answer> handle(Lobby& lobby, const Call& call,
                                       const protocol::Seek& request) {
  const auto game = new_game(request.rules);
  if (!game) {
    return Error{code::unknown_rules, game.error().message};
  }
  SeekRecord seek{.id = call.context.random_word(seek_id_length),
                  .player = call.visitor.identity(),
                  .rules = game->rules(),
                  .clock = from_wire(request.clock),
                  .rated = only_if_true(request.rated),
                  .rating = rating_for(call.visitor, *game),
                  .since = call.context.now()};
  if (auto refusal = seek.rated ? check_rated(call.visitor, *game) : std::nullopt) {
    return *refusal;
  }
  Seeks& seeks = lobby.seeks();
  if (const SeekRecord* same = seeks.find_like(seek)) {
    return protocol::Seek::Answer{same->id};
  }
  if (call.context.settings().rate_limits &&
      seeks.of(seek.player.id).size() >= limits::seeks_per_player) {
    return Error{code::rate_limited, fmt::format("a player may have {} seeks; withdraw one first",
                                                 limits::seeks_per_player)};
  }
  if (const Millis wait = lobby.strikes().wait_of(seek.player.id); wait > Millis::zero()) {
    return Error{code::rate_limited,
                 fmt::format("you left opponents at the start of a match, so quick pairing is "
                             "closed to you for {} min",
                             std::chrono::ceil<std::chrono::minutes>(wait).count())};
  }
  if (seek.lasts()) {
    if (auto refusal = seeks.check_room(call.connection.address)) {
      return *refusal;
    }
    seek.origin = origin_at(call.connection.address);
  }
  if (auto refusal = take_new_match(lobby.matches(), call)) {
    return *refusal;
  }
  seeks.add(seek);
  return protocol::Seek::Answer{seek.id};
}

Outcome<> handle(Lobby& lobby, const Call& call, const protocol::Unseek& request) {
  if (!lobby.seeks().withdraw(call.visitor.id(), request.seek)) {
    return Error{code::unknown_seek, "you have no such seek; it may have been paired already"};
  }
  return Done{};
}

Outcome<> handle(Lobby& lobby, const Call& call, const protocol::WatchLobby& request) {
  lobby.listings().watch(call.connection.id, request.page.value_or(0));
  return Done{};
}

Outcome<> handle(Lobby& lobby, const Call& call, const protocol::UnwatchLobby& /*request*/) {
  lobby.listings().unwatch(call.connection.id);
  return Done{};
}

}  // namespace ludus::server
