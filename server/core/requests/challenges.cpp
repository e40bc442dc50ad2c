#include "server/core/requests/challenges.hpp"

#include <fmt/core.h>

#include "server/core/requests/accounts.hpp"
#include "server/core/tables.hpp"

namespace ludus::server {
namespace {

void announce_challenges(World& world, const std::string& player) {
  world.send_to_player(player, protocol::Challenges{challenges_to(world, player)});
}

void turn_down(World& world, Table& table) {
  finish(world, table, Result::aborted());
  publish(world, table);
}

}  // namespace

std::optional<Error> check_challenge(const Call& call, const std::string& name) {
  if (call.named == nullptr) {
    return no_such_account(name);
  }
  if (call.named == &call.visitor) {
    return Error{code::not_allowed, "you cannot challenge yourself"};
  }
  if (!call.world.settings.rate_limits) {
    return std::nullopt;
  }
  const auto waiting = challenges_to(call.world, call.named->id());
  for (const protocol::MatchSummary& summary : waiting) {
    if (call.world.tables.at(summary.match).match.side_of(call.visitor.id())) {
      return Error{code::rate_limited, "your last challenge to them is waiting; abort it first"};
    }
  }
  if (waiting.size() >= limits::challenges_per_player) {
    return Error{code::rate_limited,
                 fmt::format("they have {} challenges waiting", waiting.size())};
  }
  return std::nullopt;
}

Outcome handle(const Call& call, const protocol::DeclineChallenge& /*request*/, Table& table) {
  const auto& invited = table.match.header.invited;
  if (table.match.status() == Status::finished) {
    return Error{code::finished, "this challenge is over"};
  }
  if (!invited || invited->id != call.visitor.id()) {
    return Error{code::not_allowed, "this match is not a challenge that waits for you"};
  }
  turn_down(call.world, table);
  return Ok{};
}

void open_challenge(World& world, const Table& table) {
  if (const auto& invited = table.match.header.invited) {
    world.challenges.emplace(invited->id, table.match.id());
    announce_challenges(world, invited->id);
  }
}

void close_challenge(World& world, Table& table) {
  if (const auto invited = std::exchange(table.match.header.invited, std::nullopt)) {
    world.challenges.erase({invited->id, table.match.id()});
    announce_challenges(world, invited->id);
  }
}

std::vector<protocol::MatchSummary> challenges_to(const World& world, const std::string& player) {
  std::vector<protocol::MatchSummary> summaries;
  auto entry = world.challenges.lower_bound({player, ""});
  for (; entry != world.challenges.end() && entry->first == player; ++entry) {
    summaries.push_back(world.tables.at(entry->second).summary());
  }
  std::ranges::stable_sort(summaries, {}, &protocol::MatchSummary::created_at);
  return summaries;
}

void decline_challenges(World& world, const std::string& player) {
  for (const protocol::MatchSummary& summary : challenges_to(world, player)) {
    turn_down(world, world.tables.at(summary.match));
  }
}

}  // namespace ludus::server
