#include "server/core/upkeep.hpp"

namespace ludus::server {

void Upkeep::run() {
  const Millis now = context_.now();
  owners_.for_each([](auto& owner) { owner.run_due(); });
  if (news_due() <= now) {
    next_news_ = now + limits::lobby_batch;
    owners_.for_each([](auto& owner) { owner.publish_news(); });
  }
  if (heartbeat_due() <= now) {
    context_.store_heartbeat();
  }
  if (next_sweep_ <= now) {
    sweep();
  }
  if (compaction_due() <= now) {
    next_slice_ = now + limits::compaction_pause;
    unsaved_ ? compact_a_slice() : begin_compaction();
  }
}

Millis Upkeep::next_due() const {
  Millis due = std::min({news_due(), heartbeat_due(), next_sweep_, compaction_due()});
  owners_.for_each([&](const auto& owner) { due = std::min(due, owner.next_due()); });
  return due;
}

Millis Upkeep::news_due() const {
  bool any = false;
  owners_.for_each([&](const auto& owner) { any = any || owner.has_news(); });
  return any ? next_news_ : never;
}

Millis Upkeep::heartbeat_due() const {
  Millis interval = context_.settings().always_beats ? limits::heartbeat_live : never;
  owners_.for_each(
      [&](const auto& owner) { interval = std::min(interval, owner.heartbeat_interval()); });
  return std::min(context_.last_heartbeat_ + interval, never);
}

Millis Upkeep::compaction_due() const {
  std::size_t live = 0;
  owners_.for_each([&](const auto& owner) { live += owner.live_bytes(); });
  const std::size_t allowed =
      context_.settings().compaction_floor + (limits::journal_growth * live);
  return unsaved_ || context_.journal_bytes_ > allowed ? next_slice_ : never;
}

void Upkeep::sweep() {
  next_sweep_ = context_.now() + limits::expiry_sweep;
  owners_.for_each([](auto& owner) { owner.sweep(); });
  context_.store(Expired{context_.wall()});
  context_.store(ErasureContinued{});
  context_.store(RenamingContinued{});
}

void Upkeep::begin_compaction() {
  context_.store(CompactionBegun{});
  context_.journal_bytes_ = 0;
  unsaved_.emplace();
  owners_.for_each([this](Owner& owner) {
    for (std::string& id : owner.journalled()) {
      unsaved_->emplace_back(&owner, std::move(id));
    }
  });
}

// In slices, so that many live matches do not hold up the event loop or one commit.
void Upkeep::compact_a_slice() {
  const std::size_t slice_end = context_.journal_bytes_ + limits::compaction_slice;
  for (; !unsaved_->empty() && context_.journal_bytes_ < slice_end; unsaved_->pop_back()) {
    const auto& [owner, id] = unsaved_->back();
    owner->save_whole(id);
  }
  if (unsaved_->empty()) {
    context_.store_heartbeat();
    context_.store(CompactionEnded{});
    unsaved_.reset();
  }
}

}  // namespace ludus::server
