#include <fmt/core.h>

#include "protocol/names.hpp"
#include "server/core/moderation/moderation.hpp"
#include "server/core/players/names.hpp"

namespace ludus::server {
namespace {

using protocol::Measure;

}  // namespace

Expected<std::string> Moderation::obey(const HubCall& call, const LookupResult& found) {
  Expected<std::string> done = carry_out(call, found);
  if (done) {
    context().store(ActionLogged{
        {context().wall(), call.subject, call.order->subject, *done, call.order->note}});
  }
  return done;
}

Expected<std::string> Moderation::carry_out(const HubCall& call, const LookupResult& found) {
  const std::string& subject = call.order->subject;
  switch (call.order->measure) {
    case Measure::delete_chat:
      return delete_chat(*call.order);
    case Measure::end_match:
      if (!end_match(subject)) {
        return Failure{"there is no unfinished match " + subject};
      }
      return "ended match " + subject;
    case Measure::close_club:
      return close_club(subject, found);
    case Measure::close_report:
      context().store(ReportClosed{subject});
      return "closed report " + subject;
    default:
      break;
  }
  Visitor* player = players_.roster().find(subject);
  if (player == nullptr) {
    return Failure{no_such_player().message};
  }
  if (player->record.moderator && !call.subject.empty()) {
    return Failure{"only the operator can take measures against a moderator"};
  }
  return deal_with(*player, call);
}

Expected<std::string> Moderation::deal_with(Visitor& player, const HubCall& call) {
  const protocol::Order& order = *call.order;
  const std::string who = fmt::format("{} ({})", player.id(), player.record.name);
  switch (order.measure) {
    case Measure::ban:
    case Measure::unban:
      players_.set_ban(player.id(), order.measure == Measure::ban);
      return (order.measure == Measure::ban ? "banned " : "unbanned ") + who;
    case Measure::rename:
      return rename(player, *order.name);
    case Measure::silence:
      player.record.silenced_until =
          context().wall() + Millis(std::chrono::minutes(*order.minutes)).count();
      players_.save(player);
      return fmt::format("silenced {} for {} min", who, *order.minutes);
    default:
      break;
  }
  if (!player.record.account) {
    return Failure{"that player is a guest, and has no password"};
  }
  if (order.measure == Measure::reset_password) {
    players_.set_password(player.id(), call.hash);
    return "reset the password of " + player.record.name;
  }
  player.record.moderator = only_if_true(order.measure == Measure::appoint);
  players_.save(player);
  return (player.record.moderator ? "appointed " : "dismissed ") + who;
}

Expected<std::string> Moderation::rename(Visitor& player, const std::string& name) {
  if (const Visitor* holder = players_.roster().find_account(name);
      holder != nullptr && holder != &player) {
    return Failure{"that name is too like the account " + holder->record.name};
  }
  if (name == player.record.name || player.record.name == protocol::deleted_name) {
    return Failure{"that player's name stays " + player.record.name};
  }
  std::string done = fmt::format("renamed {} ({}) to {}", player.id(), player.record.name, name);
  players_.replace_name(player, name);
  for (Visitor* guest : players_.roster().guests_named(name)) {
    if (player.record.account) {
      take_name_away(players_, *guest);
    }
  }
  return done;
}

Expected<std::string> Moderation::delete_chat(const protocol::Order& order) {
  LiveMatch* live = matches_.find(order.subject);
  if (live == nullptr) {
    return Failure{"there is no match " + order.subject};
  }
  const std::size_t count = matches_.delete_lines(*live, [&](const ChatLine& line) {
    return order.line.value_or(line.n) == line.n &&
           order.author.value_or(line.author.id) == line.author.id;
  });
  if (count == 0) {
    return Failure{"that match has no such chat"};
  }
  return fmt::format("deleted {} of the lines in match {}", count, order.subject);
}

Expected<std::string> Moderation::close_club(const std::string& id, const LookupResult& found) {
  Club* club = clubs_.find(id);
  if (club == nullptr && found.tournament_name) {
    context().store(ScorebooksDeleted{id});
    return fmt::format("deleted the results of tournament {} ({})", id, *found.tournament_name);
  }
  if (club == nullptr) {
    return Failure{"there is no club " + id};
  }
  std::string done = fmt::format("closed club {} ({})", id, club->record.name);
  if (club->record.tournament) {
    club->rounds.clear();  // So that it leaves no page with its name.
  }
  clubs_.close(*club);
  return done;
}

bool Moderation::end_match(const std::string& match) {
  LiveMatch* live = matches_.find(match);
  if (live == nullptr || live->match.status() == Status::finished) {
    return matches_.discard_set_aside(match);
  }
  matches_.end(*live, Result::aborted());
  return true;
}

}  // namespace ludus::server
