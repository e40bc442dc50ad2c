#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/core/world.hpp"

namespace ludus::server {

/// The work that time brings: deadlines, batched news, heartbeats, expiry and compaction.
class Upkeep {
 public:
  /// Does all that is due at `world.now`.
  void run(World& world);
  Millis next_due(const World& world) const;

 private:
  Millis news_due(const World& world) const;
  Millis compaction_due(const World& world) const;
  void publish_news(World& world);
  void sweep(World& world);
  void compact(World& world);

  Millis next_news_{};
  Millis next_sweep_{};
  Millis next_slice_{};
  std::size_t steps_saved_ = 0;  ///< By the latest compaction.
  /// While a compaction is under way, the matches and clubs that it has yet to save.
  std::optional<std::vector<std::string>> unsaved_;
};

}  // namespace ludus::server
