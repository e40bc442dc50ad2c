#pragma once

#include <cstdint>
#include <optional>

#include "server/core/matches/match.hpp"

namespace ludus::server {

/// A match in the hub's memory, with what the hub keeps about it.
struct LiveMatch {
  Match match;
  std::uint64_t serial = 0;  ///< Greater for newer ones.
  std::uint64_t rev = 0;
  std::uint32_t spectators = 0;
  std::uint32_t spectators_announced = 0;
  Millis alarm = never;  ///< When the hub next looks at it; never later than it needs to.
  bool ticking = false;  ///< It has a timer for which each second counts.
  bool held = false;     ///< Its watchers were last told that the clock is held.
  std::optional<std::uint32_t> bot_asked_at_seq;
  std::optional<std::int64_t> rated_position;  ///< Its entry in RatedPositions.
  std::size_t bytes = 0;                       ///< Its share of Matches::live_bytes.
  bool remembered = false;  ///< It came from the archive, and took long to replay.
  std::uint64_t lookups_when_released = 0;

  const std::string& id() const { return match.id(); }

  bool is_watched() const {
    return spectators > 0 ||
           match.presence.white.connections + match.presence.black.connections > 0;
  }

  bool is_in_use() const {
    return match.status() != Status::finished || is_watched() || remembered;
  }

  /// A seat is free, and its host is there to be joined, or need not be.
  bool is_open() const {
    return match.status() == Status::waiting &&
           (match.is_correspondence() || match.is_present(Side::white) ||
            match.is_present(Side::black));
  }

  protocol::MatchSummary summary() const {
    protocol::MatchSummary result = summarize(match.header);
    result.spectators = spectators;
    return result;
  }
};

}  // namespace ludus::server
