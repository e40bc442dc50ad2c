#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>
#include <unordered_map>

#include "server/core/capacity.hpp"
#include "server/core/matches/alarms.hpp"
#include "server/core/matches/audience.hpp"
#include "server/core/matches/rated.hpp"

namespace ludus::server {

/// Every unfinished match, and the finished ones that somebody is using.
class Matches final : public Owner {
 public:
  Matches(Context& context, Players& players, MatchListener& listener)
      : Owner(context),
        players_(players),
        listener_(listener),
        capacity_(context, {"unfinished matches", context.settings().max_matches,
                            limits::matches_per_address}),
        audience_(players, listener),
        releases_(context) {}

  Players& players() const { return players_; }
  Audience& audience() { return audience_; }
  const RatedPositions& rated_positions() const { return rated_positions_; }

  LiveMatch* find(const std::string& id);
  bool has(const std::string& id) const { return by_id_.contains(id); }
  bool has_finished(const std::string& id) const {
    return has(id) && by_id_.at(id).match.header.result;
  }
  /// Whether a match in memory has a rematch on offer from a player who is not.
  bool lacks_offerer(const std::string& id) const;
  /// The player's unfinished ones.
  std::span<LiveMatch* const> of(const std::string& player) const;
  bool has_room_for(const std::string& player) const;
  /// Why this address may not open so many matches, if it may not.
  std::optional<Error> check_capacity(const std::string& address, std::size_t count = 1) const;
  /// The archive keeps what it is given, so each address may give it only so much a day.
  std::optional<Error> check_archive(const std::string& address) const;
  bool is_shut_out(const LiveMatch& live, const std::string& player) const {
    return listener_.is_shut_out(live, player);
  }
  /// The player, under the name that they have in the match's club.
  template <class Named>
  Named known_in(const MatchHeader& match, Named player) const {
    player.name = listener_.name_in(match, player.id).value_or(player.name);
    return player;
  }
  Switches switches_in(const MatchHeader& match) const { return listener_.switches_in(match); }
  template <class Visit>
  void for_each(const Visit& visit) const {
    for (const auto& [id, live] : by_id_) {
      visit(live);
    }
  }
  std::size_t unfinished_count() const { return capacity_.used(); }
  std::size_t count_in_memory() const { return by_id_.size(); }

  // A match's life, in matches.cpp.

  /// Makes and stores a match on these terms, giving it an id and a seed. Publish it next.
  LiveMatch& open(MatchHeader terms, Game start);
  /// Publish it next.
  void seat(LiveMatch& live, Side side, Occupant occupant);
  /// Stores a step that was just played, lets offers lapse, and ends the match if the step did.
  /// Publish it next.
  void record_step(LiveMatch& live, Side mover, StepPlayed entry);
  /// Stores a line that is added to the chat.
  void record_line(LiveMatch& live, const ChatLine& line);
  /// Takes those lines out of the chat, and off the screens. Gives how many there were.
  std::size_t delete_lines(LiveMatch& live, const std::function<bool(const ChatLine&)>& goes);
  /// Stores a change to the header or the clock.
  void save(LiveMatch& live);
  /// Ends, archives and publishes it.
  void end(LiveMatch& live, Result result);
  /// The same, where one side has given up or stayed away.
  void end_through(LiveMatch& live, Result result, Side culprit);

  /// Shows a changed match to its watchers, and sees to what must follow: its alarm, a bot's turn.
  void publish(LiveMatch& live);
  /// Shows an unchanged match to one connection.
  void show(const LiveMatch& live, ConnectionId to);
  /// For changes that need no new state: to its summary, its deadline, or who uses it.
  void relist(const LiveMatch& live) { listener_.summary_changed(live); }
  void set_alarm(LiveMatch& live) { alarms_.set(live); }
  void release(LiveMatch& live) { releases_.release(live); }

  // What time and the players' fates do to all matches, in keeping.cpp.

  /// Gives the players time to come back.
  void recover_from_outage();
  void rename(const Identity& player);
  void rename_in(LiveMatch& live, const Identity& player);
  void forfeit(const std::string& player);
  void erase_traces(const std::string& player);
  void replace_name(const Identity& player);

  Millis next_due() const override;
  void run_due() override;
  Millis heartbeat_interval() const override;
  void sweep() override;
  bool has_news() const override { return audience_.has_news(); }
  void publish_news() override;

  // Into memory and out again, in restoring.cpp.

  /// Takes an archived match into memory, unless a copy that may be newer is there.
  std::optional<Failure> adopt(MatchRecord record);
  /// The refusal for a match that is neither in memory nor in the archive.
  Error why_unknown(const std::string& id) const;
  std::optional<MatchRecord> find_set_aside(const std::string& id) const;
  /// For good. Says whether there was such a match.
  bool discard_set_aside(const std::string& id);
  std::vector<std::string> complaints() const;

  void restore(Snapshot& snapshot) override;
  std::vector<std::string> journalled() const override;
  void save_whole(const std::string& id) override;
  std::size_t live_bytes() const override { return live_bytes_; }
  void free_released() override;

 private:
  struct SetAside {
    MatchRecord record;
    std::string cause;
    std::size_t bytes = 0;
  };

  /// Changes a player's traces in a match, and says whether there were any.
  using Rewrite = std::function<bool(MatchHeader&, std::vector<ChatLine>&)>;

  void rewrite_all(const Rewrite& rewrite);
  LiveMatch& add(Match match);
  void reweigh(LiveMatch& live);
  /// Says whether the match could be restored, and otherwise sets it aside.
  bool try_to_restore(MatchRecord record);
  void remember(LiveMatch& live);
  void forget_oldest_remembered();
  void index_seat(LiveMatch& live, Side side);
  void unindex_seats(const LiveMatch& live);
  void close_invitation(LiveMatch& live);
  void finish(LiveMatch& live, Result result);
  void publish_state(LiveMatch& live);
  protocol::State state_to_show(const LiveMatch& live) const;

  Players& players_;
  MatchListener& listener_;
  std::unordered_map<std::string, LiveMatch> by_id_;
  std::unordered_map<std::string, std::vector<LiveMatch*>> unfinished_by_player_;
  Capacity capacity_;
  std::size_t live_bytes_ = 0;
  std::uint64_t last_serial_ = 0;
  Audience audience_;
  Alarms alarms_;
  RatedPositions rated_positions_;
  Releases releases_;
  std::map<std::string, SetAside> set_aside_;
  std::deque<std::pair<Millis, LiveMatch*>> remembered_;  ///< Until when, oldest first.
  /// With how many lookups had been asked by then: those may still bring the old name.
  std::deque<std::pair<std::uint64_t, Rewrite>> late_rewrites_;
  Millis recovering_until_{};
};

}  // namespace ludus::server
