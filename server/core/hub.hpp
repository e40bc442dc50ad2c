#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "protocol/documents.hpp"
#include "protocol/requests.hpp"
#include "server/core/calls.hpp"
#include "server/core/effects.hpp"
#include "server/core/settings.hpp"

namespace ludus::server {

struct HubCounts {
  std::size_t connections = 0;
  std::size_t players = 0;
  std::size_t players_in_memory = 0;
  std::size_t unfinished_matches = 0;
  std::size_t matches_in_memory = 0;
  std::size_t seekers = 0;
  std::size_t with_strikes = 0;
  std::size_t clubs = 0;
  bool requests_paused = false;  ///< Some wait for nothing but time.
};

/// Every match, seek and player, as a pure state machine. Tell it the time, then one event, then
/// take its effects. It reads no clock, draws no randomness of its own, and does no input or
/// output.
class Hub {
 public:
  /// Carries on from a journal. A match in it that does not replay is set aside.
  static std::unique_ptr<Hub> restore(Snapshot snapshot, Settings settings, RandomBytes random,
                                      Time time);
  Hub(Settings settings, RandomBytes random);
  ~Hub();

  /// Moves time on, and does what has fallen due. Coming well after `wake_at()` means that the host
  /// was asleep or frozen, and the gap counts for nothing.
  void advance(Time time);
  /// The steady time by which `advance` must be called again.
  Millis wake_at() const;
  /// What the events so far have asked for. The caller clears it.
  Effects& effects();

  /// Connections with the same `address` share its limits.
  void connected(ConnectionId id, std::string address);
  /// Gives a connection that an earlier hub served its player and its topics back.
  void reconnected(ConnectionId id, std::string address, const std::string& token,
                   std::span<const Topic> topics);
  void received(ConnectionId id, Expected<protocol::Request, protocol::Error> request);
  void lag_measured(ConnectionId id, Millis round_trip);
  void disconnected(ConnectionId id);
  /// Results must come in the order of their lookups.
  void looked_up(LookupResult result);
  void bot_chose(const BotTurn& turn, Step step);
  /// Empty if the search pool had no room.
  void hint_found(const HintRequest& request, std::optional<std::string> step);
  void passwords_done(PasswordsDone done);
  /// Stores the time, so that a restart carries on from this very moment.
  void stopping();

  /// For any call but an order.
  HubAnswer answer(const HubCall& call);
  /// Answered by an OrderDone with this ticket.
  void order(std::uint64_t ticket, HubCall call);
  void set_ban(const std::string& player, bool banned);
  /// Ends a match with no result. One that was set aside is discarded. False if there is neither.
  bool end_match(const std::string& match);

  // These may be ahead of the disk. Show them only after the effects so far are committed.
  std::optional<MatchRecord> find_match(const std::string& match) const;
  std::optional<StoredClub> find_club(const std::string& id) const;
  /// For the log: what is wrong with each match that is set aside.
  std::vector<std::string> complaints() const;
  HubCounts counts() const;

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
  Millis steady_{};  ///< As of the last `advance`.
};

}  // namespace ludus::server
