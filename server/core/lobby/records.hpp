#pragma once

// What is stored of quick pairing. Members are stored under their names, so a change here is a
// change of the database's format.

#include "server/core/matches/records.hpp"

namespace ludus::server {

struct SeekRecord {
  std::string id;
  Identity player;
  std::string rules;
  std::optional<TimeControl> clock;
  std::optional<bool> rated;  ///< True or empty.
  std::optional<int> rating;  ///< Empty for a guest, or a game that is not rated.
  std::optional<Millis> since;
  std::optional<std::string> origin;  ///< If it lasts: the address that it counts against.

  /// A seek for correspondence stands while its maker is away.
  bool lasts() const { return clock && clock->days; }
  bool operator==(const SeekRecord&) const = default;
};
BOOST_DESCRIBE_STRUCT(SeekRecord, (), (id, player, rules, clock, rated, rating, since, origin))

/// How often a player has lately walked out on a pairing.
struct StrikeRecord {
  std::string player;
  int strikes = 0;
  Millis at{};  ///< The latest.

  bool operator==(const StrikeRecord&) const = default;
};
BOOST_DESCRIBE_STRUCT(StrikeRecord, (), (player, strikes, at))

}  // namespace ludus::server
