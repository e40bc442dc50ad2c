#pragma once

#include <concepts>
#include <tuple>

#include "server/core/clubs/clubs.hpp"
#include "server/core/clubs/requests.hpp"
#include "server/core/lobby/lobby.hpp"
#include "server/core/lobby/requests.hpp"
#include "server/core/matches/matches.hpp"
#include "server/core/matches/requests.hpp"
#include "server/core/moderation/requests.hpp"
#include "server/core/notices/requests.hpp"
#include "server/core/players/players.hpp"
#include "server/core/players/requests.hpp"
#include "server/core/tournaments/requests.hpp"

namespace ludus::server {

/// All of the hub's state. Each owner may call those that are declared before it, and is heard by
/// the later ones through its listener.
struct Owners {
  template <class Listener>
  Owners(Context& context, Listener& listener)
      : players(context, listener),
        matches(context, players, listener),
        clubs(context, players, matches),
        tournaments(context, clubs, listener),
        lobby(context, players, matches, clubs),
        notices(context, lobby),
        moderation(context, clubs) {}

  Players players;
  Matches matches;
  Clubs clubs;
  Tournaments tournaments;
  Lobby lobby;
  Notices notices;
  Moderation moderation;

  /// In the order of restoring, in which the push key and a club come before the matches. An owner
  /// that is left out here stops the build.
  auto all() {
    auto& [first, second, third, fourth, fifth, sixth, seventh] = *this;
    return std::tie(first, sixth, third, second, fourth, fifth, seventh);
  }

  template <class Visit>
  void for_each(const Visit& visit) {
    std::apply([&](auto&... owner) { (visit(owner), ...); }, all());
  }

  /// So that `handle(owners, call, request)` finds the handler of whichever owner has one.
  template <std::derived_from<Owner> One>
  operator One&() {
    return std::get<One&>(all());
  }
};

}  // namespace ludus::server
