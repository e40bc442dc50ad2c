#include "server/core/upkeep.hpp"

#include "server/core/requests/clubs.hpp"
#include "server/core/requests/identity.hpp"
#include "server/core/requests/seeking.hpp"
#include "server/core/tables.hpp"

namespace ludus::server {
namespace {

Millis heartbeat_due(const World& world) {
  if (world.ticking > 0 || world.settings.always_beats) {
    return world.last_heartbeat + limits::heartbeat_live;
  }
  return world.unfinished > 0 ? world.last_heartbeat + limits::heartbeat_slow : never;
}

}  // namespace

void Upkeep::run(World& world) {
  ring_alarms(world);
  expire_seeks(world);
  if (world.pairing_due <= world.now) {
    pair_again(world);
  }
  if (news_due(world) <= world.now) {
    publish_news(world);
  }
  if (heartbeat_due(world) <= world.now) {
    world.store_heartbeat();
  }
  if (next_sweep_ <= world.now) {
    sweep(world);
  }
  if (compaction_due(world) <= world.now) {
    compact(world);
  }
}

Millis Upkeep::next_due(const World& world) const {
  const Millis alarm = world.alarms.empty() ? never : world.alarms.begin()->first.first;
  const Millis seeker = world.seeker_alarms.empty() ? never : world.seeker_alarms.front().first;
  return std::min({alarm, seeker, world.pairing_due, news_due(world), heartbeat_due(world),
                   next_sweep_, compaction_due(world)});
}

Millis Upkeep::news_due(const World& world) const {
  const bool any =
      world.lobby.has_news() || !world.crowds_changed.empty() || !world.clubs_changed.empty();
  return any ? next_news_ : never;
}

// Saving a match whole costs about as much as a few dozen entries, and a little more for each of
// its steps. Waiting for this many entries keeps compaction a small share of the writing.
Millis Upkeep::compaction_due(const World& world) const {
  constexpr std::size_t entries_per_item = 32;
  const std::size_t items = world.unfinished + world.seeks.seekers().size() + world.clubs.size();
  const bool overgrown = world.journal_entries > world.settings.compaction_floor +
                                                     (entries_per_item * items) + steps_saved_;
  return unsaved_ || overgrown ? next_slice_ : never;
}

void Upkeep::publish_news(World& world) {
  next_news_ = world.now + limits::lobby_batch;
  for (const std::string& id : std::exchange(world.crowds_changed, {})) {
    Table* table = world.find_table(id);
    if (table != nullptr && table->spectators != table->spectators_announced) {
      table->spectators_announced = table->spectators;
      world.effects.outputs.emplace_back(
          Publish{Topic::match(id), protocol::Spectators{id, table->spectators}});
    }
  }
  for (const std::string& id : std::exchange(world.clubs_changed, {})) {
    if (const Club* club = world.find_club(id); club != nullptr && !club->watchers.empty()) {
      world.effects.outputs.emplace_back(Publish{Topic::club(id), club->show()});
    }
  }
  for (protocol::Lobby& page : world.lobby.take_news()) {
    world.effects.outputs.emplace_back(Publish{Topic::lobby(page.page), std::move(page)});
  }
}

void Upkeep::sweep(World& world) {
  next_sweep_ = world.now + limits::expiry_sweep;
  for (auto& [id, visitor] : world.visitors) {
    mark_seen(world, visitor);
  }
  expire_clubs(world);
  std::erase_if(world.password_tries,
                [&](const auto& entry) { return entry.second.is_whole(world.now); });
  world.effects.changes.emplace_back(Expired{world.wall});
  world.effects.changes.emplace_back(ErasureContinued{});
}

// In slices, so that many live matches do not hold up the event loop or one commit.
void Upkeep::compact(World& world) {
  next_slice_ = world.now + limits::compaction_pause;
  if (!unsaved_) {
    world.effects.changes.emplace_back(CompactionBegun{});
    world.journal_entries = 0;
    steps_saved_ = 0;
    unsaved_.emplace();
    for (const auto& [id, table] : world.tables) {
      unsaved_->push_back(id);
    }
    for (const auto& [id, club] : world.clubs) {
      unsaved_->push_back(id);
    }
    return;
  }
  for (std::size_t saved = 0; saved < limits::compaction_slice && !unsaved_->empty(); ++saved) {
    const Table* table = world.find_table(unsaved_->back());
    if (table != nullptr && table->match.status() != Status::finished) {
      world.journal(MatchSaved{table->match.record()});
      steps_saved_ += table->match.game().ply();
    }
    if (const Club* club = world.find_club(unsaved_->back())) {
      world.journal(ClubSaved{club->record});
    }
    unsaved_->pop_back();
  }
  if (!unsaved_->empty()) {
    return;
  }
  for (const auto& [player, seeker] : world.seeks.seekers()) {
    for (const SeekRecord& seek : seeker.seeks) {
      world.journal(SeekSaved{seek});
    }
  }
  world.store_heartbeat();
  world.effects.changes.emplace_back(CompactionEnded{});
  unsaved_.reset();
}

}  // namespace ludus::server
