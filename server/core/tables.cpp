#include "server/core/tables.hpp"

#include <cstring>

#include "protocol/describe.hpp"
#include "protocol/dice.hpp"
#include "protocol/digest.hpp"
#include "server/core/clock.hpp"
#include "server/core/ratings.hpp"
#include "server/core/requests/challenges.hpp"
#include "server/core/requests/chat.hpp"
#include "server/core/requests/rounds.hpp"
#include "server/core/state.hpp"

namespace ludus::server {
namespace {

constexpr std::size_t match_id_length = 12;  // 60 bits.

void index_seat(World& world, Table& table, Side side) {
  const Match& match = table.match;
  const auto& player = match.header.players[side];
  const bool indexed_as_white =
      side == Side::black && player && match.holds(player->id, Side::white);
  if (player && !player->bot && !indexed_as_white) {
    world.unfinished_by_player[player->id].push_back(&table);
  }
  if (player && match.header.rated) {
    ++world.visitors.at(player->id).rated_matches;
  }
}

void unindex_seats(World& world, const Table& table) {
  for (const Side side : both_sides) {
    const auto& player = table.match.header.players[side];
    auto& index = world.unfinished_by_player;
    const auto entry = player ? index.find(player->id) : index.end();
    if (entry != index.end() && std::erase(entry->second, &table) > 0 && entry->second.empty()) {
      index.erase(entry);
    }
    if (player && table.match.header.rated) {
      Visitor& visitor = world.visitors.at(player->id);
      --visitor.rated_matches;
      world.release(visitor);
    }
  }
}

void move_alarm(World& world, Table& table, Millis alarm) {
  world.alarms.erase({table.alarm, table.serial});
  table.alarm = alarm;
  if (alarm != never) {
    world.alarms.emplace(std::pair(alarm, table.serial), &table);
  }
}

bool is_held(const World& world, const Match& match) {
  return match.progress().clock && clock::is_held(*match.progress().clock, world.now);
}

/// Most of what is left of the turn's budget, and no more than the clock can spare.
Millis bot_time(const World& world, const Match& match) {
  constexpr Millis least{10};
  Millis budget = limits::bot_turn;
  if (const auto& clock = match.progress().clock) {
    const Millis left = clock::time_left(*clock, match.game().turn(), world.now);
    const Millis increment{match.header.time_control->increment_ms.value_or(0)};
    budget = std::min({budget, (left / 40) + (increment / 2), left / 4});
  }
  const Millis spent = world.now - match.turn_began();
  return std::max((budget - spent) * 3 / 4, std::min(least, budget));
}

void ask_bot(World& world, Table& table) {
  const Match& match = table.match;
  const std::uint32_t seq = match.progress().seq;
  if (std::exchange(table.bot_asked_at_seq, seq) == seq) {
    return;
  }
  std::uint64_t variety = 0;
  std::memcpy(&variety, world.random(sizeof variety).data(), sizeof variety);
  const int level = *match.header.players[match.game().turn()]->bot;
  world.effects.outputs.emplace_back(
      AskBot{{match.id(), seq}, match.game(), level, bot_time(world, match), variety});
}

void publish_state(World& world, Table& table) {
  table.rev = world.next_rev();
  table.held = is_held(world, table.match);
  note_position(world, table);
  world.effects.outputs.emplace_back(
      Publish{Topic::match(table.match.id()),
              state_of(table.match, table.rev, world.now, world.settings.claim_grace)});
}

bool is_bots_turn(const Match& match) {
  return match.status() == Status::playing && match.is_bot(match.game().turn());
}

}  // namespace

Table& add_table(World& world, Match match) {
  const std::string id = match.id();
  Table& table = world.tables.emplace(id, Table{std::move(match)}).first->second;
  table.serial = ++world.last_serial;
  table.rev = world.next_rev();
  if (table.match.status() != Status::finished) {
    ++world.unfinished;
    for (const Side side : both_sides) {
      index_seat(world, table, side);
    }
    open_challenge(world, table);
    world.relist(table);
  }
  return table;
}

Table& open_table(World& world, MatchHeader terms, Game start) {
  terms.id = world.random_word(match_id_length);
  terms.rules = start.rules();
  terms.created_at = world.wall;
  if (start.dice()) {
    terms.seed = protocol::to_hex(world.random(protocol::seed_bytes));
  }
  for (const Side side : both_sides) {
    note_strength(world, terms, side);
  }
  Table& table = add_table(world, Match(std::move(terms), std::move(start), world.now));
  world.journal(MatchSaved{table.match.record()});
  return table;
}

void seat_player(World& world, Table& table, Side side, Occupant occupant) {
  table.match.seat(side, std::move(occupant), world.now);
  note_strength(world, table.match.header, side);
  index_seat(world, table, side);
  close_challenge(world, table);
  save(world, table);
  world.relist(table);
}

void save(World& world, Table& table) {
  const Match& match = table.match;
  if (match.status() == Status::finished) {
    world.effects.changes.emplace_back(MatchArchived{match.record(), true});
    world.release(table);
  } else {
    world.journal(MatchChanged{match.header, match.progress()});
  }
}

void publish(World& world, Table& table) {
  Match& match = table.match;
  publish_state(world, table);
  while (is_bots_turn(match) && match.game().roll_due()) {
    const Side mover = match.game().turn();
    record_step(world, table, mover, match.roll(std::nullopt, world.now));
    publish_state(world, table);
  }
  if (is_bots_turn(match)) {
    ask_bot(world, table);
  }
  set_alarm(world, table);
}

void show(World& world, const Table& table, ConnectionId to) {
  world.send(to, state_of(table.match, table.rev, world.now, world.settings.claim_grace));
}

void record_step(World& world, Table& table, Side mover, StepPlayed entry) {
  Match& match = table.match;
  world.journal(std::move(entry));
  if (auto result = protocol::result_of(match.game())) {
    finish(world, table, std::move(*result));
    return;
  }
  if (match.game().ply() >= limits::steps_per_match) {
    finish(world, table, Result::decided(std::nullopt, "too-long"));
    return;
  }
  const bool turn_over = match.game().turn() != mover;
  if (turn_over && match.turns() <= 2) {
    world.effects.changes.emplace_back(PlayerKept{match.header.players[mover]->id});
  }
  // A takeback was asked for in another position. A draw is declined by playing a whole turn.
  const auto lapses = [&](const Offer& offer) {
    return offer.kind == OfferKind::takeback || (turn_over && offer.by != mover);
  };
  if (std::erase_if(match.header.offers, lapses) > 0) {
    save(world, table);
  }
}

void finish(World& world, Table& table, Result result) {
  table.match.finish(std::move(result), world.now);
  close_challenge(world, table);
  rate(world, table.match.header);
  world.journal(MatchClosed{table.match.id()});
  world.effects.changes.emplace_back(MatchArchived{table.match.record()});
  world.release(table);
  --world.unfinished;
  unindex_seats(world, table);
  world.relist(table);
  move_alarm(world, table, never);
  open_gallery_to_players(world, table);
  score_in_club(world, table.match.header);
}

void set_alarm(World& world, Table& table) {
  const Match& match = table.match;
  const auto& clock = match.progress().clock;
  // An alarm that is early costs one look, which is cheaper than moving it with every step.
  const Millis due = table.held ? std::min(clock->since, match.deadline()) : match.deadline();
  if (due < table.alarm) {
    move_alarm(world, table, due);
  }
  const bool ticking =
      (clock && clock->running && !match.is_correspondence()) || match.first_turn_ends() != never;
  if (ticking != std::exchange(table.ticking, ticking)) {
    ticking ? ++world.ticking : --world.ticking;
  }
}

void ring_alarms(World& world) {
  while (!world.alarms.empty() && world.alarms.begin()->first.first <= world.now) {
    Table& table = *world.alarms.begin()->second;
    move_alarm(world, table, never);
    if (table.match.deadline() <= world.now) {
      finish(world, table, table.match.result_at_deadline());
      publish(world, table);
    } else if (table.held && !is_held(world, table.match)) {
      publish(world, table);
    } else {
      set_alarm(world, table);
    }
  }
}

}  // namespace ludus::server
