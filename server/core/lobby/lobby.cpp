#include "server/core/lobby/lobby.hpp"

namespace ludus::server {

void Lobby::repeat_news(const Connection& connection) {
  const std::string& player = connection.visitor->id();
  context().send(connection.id, protocol::Seeks{seeks_.of(player)});
  context().send(connection.id, protocol::Challenges{challenges_.to(player)});
}

void Lobby::note_walkout(const Match& match, Side side) {
  if (!match.is_paired()) {
    return;
  }
  const std::string& player = match.header.players[side]->id;
  // Leaving after a look at one's dice earns a wait at once.
  strikes_.add(player, match.is_committed(side) ? limits::free_strikes + 1 : 1);
  if (strikes_.wait_of(player) > Millis::zero()) {
    seeks_.withdraw_all(player);
  }
}

void Lobby::restore(Snapshot& snapshot) {
  strikes_.restore(std::move(snapshot.strikes));
  for (const auto& [id, seek] : snapshot.seeks) {
    seeks_.restore(seek);
  }
}

std::vector<std::string> Lobby::journalled() const {
  std::vector<std::string> players;
  std::ranges::set_union(ids_in(book_.seekers()), ids_in(strikes_.all()),
                         std::back_inserter(players));
  return players;
}

void Lobby::save_whole(const std::string& player) {
  strikes_.save_whole(player);
  for (const SeekRecord& seek : book_.of(player)) {
    context().journal(SeekSaved{seek});
  }
}

std::size_t Lobby::live_bytes() const {
  constexpr std::size_t per_seek = 200;
  constexpr std::size_t per_striker = 80;
  return (per_seek * book_.size()) + (per_striker * strikes_.all().size());
}

// The time that a seek has waited widens its window, and time works off strikes.
Millis Lobby::heartbeat_interval() const {
  return book_.seekers().empty() && strikes_.all().empty() ? never : limits::heartbeat_slow;
}

}  // namespace ludus::server
