#pragma once

// The append-only journal of everything unfinished: its owners' entries, and how it is read back.

#include <variant>

#include "engine/core/expected.hpp"
#include "server/core/clubs/changes.hpp"
#include "server/core/lobby/changes.hpp"
#include "server/core/matches/changes.hpp"
#include "server/core/notices/changes.hpp"

namespace ludus::server {

struct Heartbeat {
  static constexpr std::string_view type = "heartbeat";
  Millis now{};
  std::uint64_t revs_reserved = 0;  ///< No state that has been sent has a higher `rev`.
};
BOOST_DESCRIBE_STRUCT(Heartbeat, (), (now, revs_reserved))

using JournalEntry =
    boost::mp11::mp_append<MatchEntry, SeekEntry, ClubEntry, NoticeEntry, std::variant<Heartbeat>>;

/// What a journal amounts to: all that a hub needs in order to carry on.
struct Snapshot {
  StoredMatches matches;
  StoredMatches set_aside;  ///< Matches that did not replay.
  StoredSeeks seeks;
  StoredStrikes strikes;
  StoredClubs clubs;
  StoredNotices notices;
  std::optional<PushKey> push_key;
  std::vector<StoredPlayer> rated_players;  ///< Those who have a rated match or seek.
  Millis now{};
  std::uint64_t revs_reserved = 0;
  // What the journal has in the store.
  std::size_t entries = 0;
  std::size_t bytes = 0;
};

class JournalReplay : private MatchReplay,
                      private SeekReplay,
                      private ClubReplay,
                      private NoticeReplay {
 public:
  void add(JournalEntry entry);
  /// Fails if the entries did not fit together.
  Expected<Snapshot> finish() &&;

 private:
  using ClubReplay::apply;
  using MatchReplay::apply;
  using NoticeReplay::apply;
  using SeekReplay::apply;
  void apply(const Heartbeat& entry) { heartbeat_ = entry; }

  Heartbeat heartbeat_;
};

}  // namespace ludus::server
