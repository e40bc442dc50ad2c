#include "server/core/journal.hpp"

namespace ludus::server {

void JournalReplay::add(JournalEntry entry) {
  std::visit([this](auto& content) { this->apply(std::move(content)); }, entry);
}

Expected<Snapshot> JournalReplay::finish() && {
  Expected<StoredMatches> matches = take_matches();
  if (!matches) {
    return matches.error();
  }
  Snapshot snapshot{.matches = std::move(*matches),
                    .set_aside = take_set_aside(),
                    .seeks = take_seeks(),
                    .strikes = take_strikes(),
                    .clubs = take_clubs(),
                    .notices = take_notices(),
                    .push_key = take_push_key(),
                    .now = heartbeat_.now,
                    .revs_reserved = heartbeat_.revs_reserved};
  // Hub time must not run back behind any moment that is stored.
  for (const auto& [id, record] : snapshot.matches) {
    snapshot.now = std::max(snapshot.now, record.progress.active_at);
  }
  for (const auto& [id, seek] : snapshot.seeks) {
    snapshot.now = std::max(snapshot.now, seek.since.value_or(Millis()));
  }
  for (const auto& [player, record] : snapshot.strikes) {
    snapshot.now = std::max(snapshot.now, record.at);
  }
  return snapshot;
}

}  // namespace ludus::server
