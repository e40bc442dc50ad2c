#include "server/core/ratings.hpp"

#include <cmath>

#include <fmt/format.h>

#include "engine/catalog.hpp"
#include "server/core/calls.hpp"
#include "server/core/glicko.hpp"

namespace ludus::server {
namespace {

RatingRecord rating_of(const Visitor& visitor, const std::string& rules) {
  const auto found = visitor.ratings.find(rules);
  return found == visitor.ratings.end() ? RatingRecord{} : found->second;
}

int whole(const RatingRecord& rating) {
  return static_cast<int>(std::lround(rating.rating));
}

protocol::Strength strength_of(const RatingRecord& rating) {
  return {whole(rating), glicko::is_provisional(rating)};
}

}  // namespace

std::optional<protocol::Error> check_rated(const Visitor& visitor, const Game& game) {
  std::string cause;
  if (const GameInfo& info = info_of(game); !info.rated) {
    cause = info.name + " is never rated, since a person can learn to draw it every time";
  } else if (!visitor.record.account) {
    cause = "rated matches are between accounts; register or sign in first";
  } else if (visitor.ratings.size() >= limits::rated_rule_sets &&
             !visitor.ratings.contains(game.rules())) {
    cause = fmt::format("an account may be rated in {} rule sets", limits::rated_rule_sets);
  } else {
    return std::nullopt;
  }
  return protocol::Error{protocol::code::not_allowed, cause};
}

std::optional<int> rating_for(const Visitor& visitor, const Game& game) {
  if (!visitor.record.account || !info_of(game).rated) {
    return std::nullopt;
  }
  return whole(rating_of(visitor, game.rules()));
}

void note_strength(World& world, MatchHeader& match, Side side) {
  if (auto& seat = match.players[side]; seat && match.rated) {
    seat->strength = strength_of(rating_of(world.visitors.at(seat->id), match.rules));
  }
}

void rate(World& world, MatchHeader& match) {
  if (!match.rated || match.result == Result::aborted()) {
    return;
  }
  BySide<RatingRecord> before;
  for (const Side side : both_sides) {
    before[side] = rating_of(world.visitors.at(match.players[side]->id), match.rules);
  }
  for (const Side side : both_sides) {
    const auto& winner = match.result->winner;
    const double score = winner ? static_cast<double>(*winner == side) : 0.5;
    const RatingRecord after =
        glicko::after_match(before[side], before[opponent(side)], score, world.wall);
    Occupant& seat = *match.players[side];
    seat.strength = strength_of(before[side]);
    seat.strength->change = whole(after) - whole(before[side]);
    world.visitors.at(seat.id).ratings[match.rules] = after;
    world.effects.changes.emplace_back(RatingSaved{seat.id, match.rules, after});
  }
}

std::int64_t position_key(const Game& game) {
  const View view = game.view();
  std::string text = fmt::format("{} {} {} {}", game.rules(), name_of(game.turn()),
                                 static_cast<int>(view.action), fmt::join(view.dice, ","));
  for (const Side side : both_sides) {
    text += fmt::format("/{} {}", view[side].hand, view[side].hit);
    for (const Stack& stack : view[side].places) {
      text += fmt::format(" {}:{}", stack.place, stack.count);
    }
  }
  return static_cast<std::int64_t>(std::hash<std::string>{}(text));
}

void note_position(World& world, Table& table) {
  const Match& match = table.match;
  if (const auto before = std::exchange(table.rated_position, std::nullopt)) {
    world.rated_positions.erase(world.rated_positions.find(*before));
  }
  if (match.header.rated && !match.header.result && match.turns() >= limits::opening_turns) {
    table.rated_position = position_key(match.game());
    world.rated_positions.insert(*table.rated_position);
  }
}

}  // namespace ludus::server
