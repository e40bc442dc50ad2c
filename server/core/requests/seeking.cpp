#include "server/core/requests/seeking.hpp"

#include <fmt/core.h>

#include "engine/catalog.hpp"
#include "server/core/ratings.hpp"
#include "server/core/requests/seating.hpp"
#include "server/core/tables.hpp"

namespace ludus::server {
namespace {

constexpr std::size_t seek_id_length = 12;

void announce_seeks(World& world, const std::string& player) {
  world.lobby.seeks_changed();
  world.send_to_player(player, protocol::Seeks{own_seeks(world, player)});
}

void close_seek(World& world, const SeekRecord& seek) {
  world.journal(SeekClosed{seek.id});
  world.seeks.remove(seek);
}

void pair(World& world, const BySide<SeekRecord>& seeks) {
  MatchHeader terms{.listed = true, .time_control = seeks.white.clock, .rated = seeks.white.rated};
  for (const Side side : both_sides) {
    terms.players[side] = world.visitors.at(seeks[side].player.id).occupant();
    terms.seeks[side] = seeks[side].id;
  }
  Table& table = open_table(world, std::move(terms), *new_game(seeks.white.rules));
  table.match.start_first_turn_timer(world.now);
  publish(world, table);
  for (const Side side : both_sides) {
    world.send_to_player(seeks[side].player.id, protocol::Paired{seeks[side].id, table.match.id()});
    withdraw_seeks(world, seeks[side].player.id);
  }
}

/// Each must be within the window of the other, which widens as that one waits.
bool are_close(const SeekRecord& one, const SeekRecord& other, Millis now) {
  if (!one.rating || !other.rating) {
    return true;
  }
  const Millis waited = now - std::max(*one.since, *other.since);
  return std::abs(*one.rating - *other.rating) <=
         limits::rating_window +
             (waited / std::chrono::seconds(1) * limits::rating_window_per_second);
}

bool try_to_pair(World& world, const SeekRecord& seek) {
  const auto suits = [&](const SeekRecord& other) {
    if (are_close(seek, other, world.now)) {
      return world.has_room_for_match(other.player.id);
    }
    world.pairing_due = std::min(world.pairing_due, world.now + limits::pairing_retry);
    return false;
  };
  const SeekRecord* other = world.seeks.find_opponent(seek, suits);
  if (other == nullptr || !world.has_room_for_match(seek.player.id)) {
    return false;
  }
  const bool takes_white = world.random_side() == Side::white;
  pair(world, takes_white ? BySide<SeekRecord>{seek, *other} : BySide<SeekRecord>{*other, seek});
  return true;
}

void try_seeks_of(World& world, const std::string& player) {
  for (const SeekRecord& seek : world.seeks.of(player)) {
    if (try_to_pair(world, seek)) {
      return;
    }
  }
}

}  // namespace

Outcome handle(const Call& call, const protocol::Seek& request) {
  World& world = call.world;
  const std::string& player = call.visitor.id();
  const auto game = new_game(request.rules);
  if (!game) {
    return Error{code::unknown_rules, game.error().message};
  }
  const SeekRecord seek{.id = world.random_word(seek_id_length),
                        .player = call.visitor.player(),
                        .rules = game->rules(),
                        .clock = spelled_out(request.clock),
                        .rated = only_if_true(request.rated),
                        .rating = rating_for(call.visitor, *game),
                        .since = world.now};
  if (auto refusal = seek.rated ? check_rated(call.visitor, *game) : std::nullopt) {
    return *refusal;
  }
  if (const SeekRecord* same = world.seeks.find(player, seek)) {
    return Ok{.seek = same->id};
  }
  if (world.settings.rate_limits && world.seeks.of(player).size() >= limits::seeks_per_player) {
    return Error{code::rate_limited, fmt::format("a player may have {} seeks; withdraw one first",
                                                 limits::seeks_per_player)};
  }
  if (auto refusal = take_new_match(call)) {
    return *refusal;
  }
  world.seeks.add(seek);
  world.journal(SeekSaved{seek});
  if (!try_to_pair(world, seek)) {
    announce_seeks(world, player);
  }
  return Ok{.seek = seek.id};
}

Outcome handle(const Call& call, const protocol::Unseek& request) {
  const auto seeks = call.world.seeks.of(call.visitor.id());
  const auto seek = std::ranges::find(seeks, request.seek, &SeekRecord::id);
  if (seek == seeks.end()) {
    return Error{code::unknown_seek, "you have no such seek; it may have been paired already"};
  }
  close_seek(call.world, *seek);
  announce_seeks(call.world, call.visitor.id());
  return Ok{};
}

std::vector<protocol::OwnSeek> own_seeks(const World& world, const std::string& player) {
  std::vector<protocol::OwnSeek> seeks;
  for (const SeekRecord& seek : world.seeks.of(player)) {
    seeks.push_back({seek.id, seek.rules, seek.clock, seek.rated});
  }
  return seeks;
}

void withdraw_seeks(World& world, const std::string& player) {
  if (world.seeks.of(player).empty()) {
    return;
  }
  while (!world.seeks.of(player).empty()) {
    close_seek(world, world.seeks.of(player).back());
  }
  announce_seeks(world, player);
}

void rename_seeker(World& world, const protocol::Player& player) {
  world.seeks.rename(player);
  for (const SeekRecord& seek : world.seeks.of(player.id)) {
    world.journal(SeekSaved{seek});
  }
}

void seeker_arrived(World& world, const Connection& connection) {
  const std::string& player = connection.visitor->id();
  for (const Table* table : world.matches_of(player)) {
    const Match& match = table->match;
    const auto& seek = match.header.seeks[*match.side_of(player)];
    if (seek && !match.both_have_played()) {
      world.send(connection.id, protocol::Paired{*seek, match.id()});
    }
  }
  world.seeks.set_away(player, never);
  if (!world.seeks.of(player).empty()) {
    world.lobby.seeks_changed();
    try_seeks_of(world, player);
  }
}

void seeker_left(World& world, const std::string& player) {
  if (!world.seeks.of(player).empty()) {
    world.seeks.set_away(player, world.now);
    world.seeker_alarms.emplace_back(world.now + limits::absent_seek_life, player);
    world.lobby.seeks_changed();
  }
}

void pair_again(World& world) {
  world.pairing_due = never;
  std::vector<std::string> here;
  for (const auto& [player, seeker] : world.seeks.seekers()) {
    if (seeker.away_since == never) {
      here.push_back(player);
    }
  }
  for (const std::string& player : here) {
    try_seeks_of(world, player);
  }
}

void expire_seeks(World& world) {
  auto& alarms = world.seeker_alarms;
  for (; !alarms.empty() && alarms.front().first <= world.now; alarms.pop_front()) {
    const std::string& player = alarms.front().second;
    const auto seeker = world.seeks.seekers().find(player);
    if (seeker != world.seeks.seekers().end() &&
        seeker->second.away_since + limits::absent_seek_life <= world.now) {
      withdraw_seeks(world, player);
    }
  }
}

}  // namespace ludus::server
