#pragma once

// The append-only journal of everything unfinished, and how it is read back.

#include <map>
#include <set>
#include <string_view>
#include <variant>

#include "engine/core/expected.hpp"
#include "server/core/records.hpp"

namespace ludus::server {

/// Stands in for every earlier entry of its match.
struct MatchSaved {
  static constexpr std::string_view type = "match";
  MatchRecord record;
};

struct MatchChanged {
  static constexpr std::string_view type = "changed";
  MatchHeader header;
  Progress progress;
};

struct StepPlayed {
  static constexpr std::string_view type = "step";
  std::string match;
  std::string step;
  std::optional<bool> rolled;
  std::optional<std::string> nonce;
  Progress progress;
};

struct LineSaid {
  static constexpr std::string_view type = "line";
  std::string match;
  ChatLine line;
};

/// The match has moved to the archive.
struct MatchClosed {
  static constexpr std::string_view type = "closed";
  std::string match;
};

struct SeekSaved {
  static constexpr std::string_view type = "seek";
  SeekRecord seek;
};

struct SeekClosed {
  static constexpr std::string_view type = "unseek";
  std::string seek;
};

struct ClubSaved {
  static constexpr std::string_view type = "club";
  ClubRecord club;
};

struct ClubDeleted {
  static constexpr std::string_view type = "unclub";
  std::string club;
};

struct Heartbeat {
  static constexpr std::string_view type = "heartbeat";
  Millis now{};
  std::uint64_t revs_reserved = 0;  ///< No state that has been sent has a higher `rev`.
};

using JournalEntry = std::variant<StepPlayed, MatchSaved, MatchChanged, LineSaid, MatchClosed,
                                  SeekSaved, SeekClosed, ClubSaved, ClubDeleted, Heartbeat>;

/// What a journal amounts to: all that a hub needs in order to carry on.
struct Snapshot {
  std::map<std::string, MatchRecord> matches;
  std::map<std::string, SeekRecord> seeks;
  std::map<std::string, ClubRecord> clubs;
  std::vector<StoredPlayer> rated_players;  ///< Those who have a seat in a rated match.
  Millis now{};
  std::uint64_t revs_reserved = 0;
  std::size_t entries = 0;
};

class JournalReplay {
 public:
  void add(JournalEntry entry);
  /// Fails if the entries did not fit together.
  Expected<Snapshot> finish() &&;

 private:
  void apply(StepPlayed entry);
  void apply(MatchSaved entry);
  void apply(MatchChanged entry);
  void apply(LineSaid entry);
  void apply(const MatchClosed& entry);
  void apply(SeekSaved entry);
  void apply(const SeekClosed& entry);
  void apply(ClubSaved entry);
  void apply(const ClubDeleted& entry);
  void apply(const Heartbeat& entry);

  MatchRecord* find(const std::string& match);

  Snapshot snapshot_;
  /// Matches with entries that follow nothing. A compaction leaves such entries, but then the match
  /// is saved whole or closed further on.
  std::set<std::string> broken_;
};

}  // namespace ludus::server
