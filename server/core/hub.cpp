#include "server/core/hub.hpp"

#include <fmt/core.h>

#include "server/core/dispatch.hpp"
#include "server/core/matches/watching.hpp"
#include "server/core/reactions.hpp"
#include "server/core/upkeep.hpp"

namespace ludus::server {
namespace {

Error too_fast(std::optional<protocol::RequestId> id) {
  const auto per_second = std::chrono::seconds(1) / limits::requests.interval;
  return {code::rate_limited, fmt::format("a connection may send {} requests a second", per_second),
          std::move(id)};
}

HubAnswer answer_about(const Club* club) {
  HubAnswer answer;
  if (club != nullptr) {
    answer.book = club->scorebook();
    answer.hosts.emplace();
    for (const Identity& host : club->hosts()) {
      answer.hosts->push_back(host.id);
    }
  }
  return answer;
}

}  // namespace

struct Hub::Parts {
  Context context;
  Reactions reactions{context};
  Owners& owners = reactions.owners();
  Dispatch dispatch{context, owners};
  Upkeep upkeep{context, owners};
};

std::unique_ptr<Hub> Hub::restore(Snapshot snapshot, Settings settings, RandomBytes random,
                                  Time time) {
  auto hub = std::make_unique<Hub>(std::move(settings), std::move(random));
  hub->steady_ = time.steady;
  Context& context = hub->parts_->context;
  context.wall_ = time.wall;
  context.now_ = snapshot.now;
  context.last_rev_ = snapshot.revs_reserved;
  context.revs_reserved_ = snapshot.revs_reserved;
  context.journal_bytes_ = snapshot.bytes;
  hub->parts_->owners.for_each([&](auto& owner) { owner.restore(snapshot); });
  hub->parts_->owners.matches.recover_from_outage();
  return hub;
}

Hub::Hub(Settings settings, RandomBytes random)
    : parts_(new Parts{Context(std::move(settings), std::move(random))}) {}

Hub::~Hub() = default;

void Hub::advance(Time time) {
  const bool stalled = time.steady > wake_at() + limits::stall;
  const Millis passed = time.steady - std::exchange(steady_, time.steady);
  parts_->context.wall_ = time.wall;
  if (stalled) {
    parts_->owners.matches.recover_from_outage();
  } else {
    parts_->context.now_ += passed;
  }
  parts_->upkeep.run();
  parts_->dispatch.run_due();
}

Millis Hub::wake_at() const {
  const Millis due = std::min(parts_->upkeep.next_due(), parts_->dispatch.next_due());
  return steady_ + std::max(due - parts_->context.now(), Millis::zero());
}

Effects& Hub::effects() {
  parts_->owners.for_each([](auto& owner) { owner.free_released(); });
  return parts_->context.effects_;
}

void Hub::connected(ConnectionId id, std::string address) {
  parts_->owners.players.connect(id, std::move(address));
}

void Hub::reconnected(ConnectionId id, std::string address, const std::string& token,
                      std::span<const Topic> topics) {
  connected(id, std::move(address));
  Connection& connection = parts_->owners.players.connection(id);
  const auto replay = [&](protocol::RequestBody body) {
    parts_->dispatch.submit(connection, {protocol::Request{.body = std::move(body)}, true});
  };
  replay(protocol::Hello{.token = token});
  for (const Topic& topic : topics) {
    if (topic.kind == Topic::Kind::match) {
      replay(protocol::Watch{topic.name});
    } else if (topic.kind == Topic::Kind::lobby) {
      replay(protocol::WatchLobby{static_cast<std::uint32_t>(std::stoul(topic.name))});
    } else if (topic.kind == Topic::Kind::club) {
      replay(protocol::WatchClub{topic.name,
                                 std::ranges::count(topics, Topic::club_players(topic.name)) > 0});
    }
  }
}

void Hub::received(ConnectionId id, Expected<protocol::Request, protocol::Error> request) {
  Connection& connection = parts_->owners.players.connection(id);
  const Context& context = parts_->context;
  if (context.settings().rate_limits &&
      !connection.requests.take(context.now(), limits::requests)) {
    request = too_fast(request ? request->id : request.error().id);
  }
  parts_->dispatch.submit(connection, {std::move(request)});
}

void Hub::lag_measured(ConnectionId id, Millis round_trip) {
  parts_->owners.players.connection(id).lag = round_trip;
  note_lag(parts_->owners.matches, id, round_trip);
}

void Hub::disconnected(ConnectionId id) {
  parts_->dispatch.forget(id);
  parts_->owners.players.disconnect(id);
}

void Hub::looked_up(LookupResult result) {
  parts_->dispatch.resume(std::move(result));
}

void Hub::bot_chose(const BotTurn& turn, Step step) {
  play_for_bot(parts_->owners.matches, turn, step);
}

void Hub::hint_found(const HintRequest& request, std::optional<std::string> step) {
  parts_->context.emit(reply_with_hint(request, std::move(step)));
}

void Hub::passwords_done(PasswordsDone done) {
  parts_->dispatch.resume(std::move(done));
}

void Hub::stopping() {
  parts_->context.store_heartbeat();
}

HubAnswer Hub::answer(const HubCall& call) {
  using Kind = HubCall::Kind;
  Owners& owners = parts_->owners;
  switch (call.kind) {
    case Kind::find_match:
      // A finished one is read from the archive, and so off the event loop.
      return {.match = owners.matches.has_finished(call.subject) ? std::nullopt
                                                                 : find_match(call.subject)};
    case Kind::lobby_page:
      return {.lobby = owners.lobby.listings().page(static_cast<std::uint32_t>(call.number))};
    case Kind::guards_position:
      return {.yes = owners.matches.rated_positions().has_any(call.positions)};
    case Kind::end_match:
      return {.yes = end_match(call.subject)};
    case Kind::ban:
    case Kind::unban:
      set_ban(call.subject, call.kind == Kind::ban);
      break;
    case Kind::set_password:
      owners.players.set_password(call.subject, call.hash);
      break;
    case Kind::find_club:
      return answer_about(owners.clubs.find(call.subject));
    case Kind::calendar:
      return {.tournaments = owners.tournaments.calendar()};
    case Kind::list_matches:
      return {.listed = {{.matches = owners.moderation.list_matches(call)}}};
    case Kind::list_clubs:
      return {.listed = {{.clubs = owners.moderation.list_clubs(call)}}};
    case Kind::drop_subscription:
      parts_->context.store(SubscriptionDropped{.endpoint = call.subject});
      break;
    case Kind::order:
      break;
  }
  return {};
}

void Hub::set_ban(const std::string& player, bool banned) {
  parts_->owners.players.set_ban(player, banned);
}

bool Hub::end_match(const std::string& match) {
  return parts_->owners.moderation.end_match(match);
}

void Hub::order(std::uint64_t ticket, HubCall call) {
  parts_->dispatch.submit(ticket, std::move(call));
}

std::optional<MatchRecord> Hub::find_match(const std::string& match) const {
  const LiveMatch* live = parts_->owners.matches.find(match);
  return live != nullptr ? std::optional(live->match.record())
                         : parts_->owners.matches.find_set_aside(match);
}

std::optional<StoredClub> Hub::find_club(const std::string& id) const {
  const Club* club = parts_->owners.clubs.find(id);
  return club != nullptr ? std::optional(static_cast<const StoredClub&>(*club)) : std::nullopt;
}

std::vector<std::string> Hub::complaints() const {
  return parts_->owners.matches.complaints();
}

HubCounts Hub::counts() const {
  Owners& owners = parts_->owners;
  return {.connections = owners.players.connection_count(),
          .players = owners.players.roster().connected_count(),
          .players_in_memory = owners.players.roster().size(),
          .unfinished_matches = owners.matches.unfinished_count(),
          .matches_in_memory = owners.matches.count_in_memory(),
          .seekers = owners.lobby.seeks().seeker_count(),
          .with_strikes = owners.lobby.strikes().all().size(),
          .clubs = owners.clubs.count(),
          .requests_paused = parts_->dispatch.has_paused()};
}

}  // namespace ludus::server
