#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/game.hpp"
#include "protocol/documents.hpp"
#include "protocol/messages.hpp"
#include "server/core/matches/changes.hpp"
#include "server/core/matches/wire.hpp"

namespace ludus::server {

/// Who is at a seat now. None of this is stored.
struct Presence {
  int connections = 0;  ///< Those of the seat's player that watch the match.
  Millis absent_since{};
  Millis lag{};
};

/// One match: its game, its clock and its terms. It knows nothing of connections or of the store.
class Match {
 public:
  Match(MatchHeader terms, Game start, Millis now);
  /// Fails if the steps do not replay.
  static Expected<Match> restore(MatchRecord record, Millis now);

  MatchRecord record() const;
  /// About how long the record is as text, found at once.
  std::size_t record_bytes() const;
  /// What anyone who knows the id may read.
  protocol::MatchReport report() const;
  /// The seed is in it only once the match has finished.
  std::optional<protocol::DiceCommitment> commitment() const;

  const std::string& id() const { return header.id; }
  const Game& game() const { return game_; }
  const Progress& progress() const { return progress_; }
  Status status() const { return status_of(header); }

  bool holds(const std::string& player, Side side) const;
  /// The side for which this player acts: with both seats, the one to move.
  std::optional<Side> side_of(const std::string& player) const;
  bool is_bot(Side side) const;
  bool is_present(Side side) const;
  /// Two people play each other, as opposed to a bot or oneself.
  bool is_between_two() const;
  bool is_correspondence() const;
  bool is_paired() const { return header.seeks.white.has_value(); }
  /// Whether an offer is to be shown. A rematch needs its maker, but for correspondence.
  bool stands(const Offer& offer) const;
  /// Completed ones, counting both sides'.
  int turns() const { return turns_; }
  bool both_have_played() const { return turns_ >= 2; }
  bool is_clock_held(Millis now) const;
  Millis turn_began() const { return turn_began_; }

  /// The ply to which a takeback for this side would lead, if there is one short of a roll.
  std::optional<std::size_t> takeback_ply(Side side) const;
  /// When the side that waits may claim against the side to move; `never` while it may not.
  Millis claimable_at(Millis grace) const;
  /// The next moment at which the match ends by itself, and how.
  Millis deadline() const;
  Result result_at_deadline() const;

  // Before each side has had a turn, in opening.cpp.

  /// Whether a result would be rated: each side has had a turn, or at least seen its dice.
  bool counts() const;
  /// Whether this side may no longer abort.
  bool is_committed(Side side) const;
  /// The same, or it is a round's match, which is forfeited from its start.
  bool would_lose_by_leaving(Side side) const { return header.round || is_committed(side); }
  /// When the running first-turn timer ends, or `never`.
  Millis first_turn_ends() const;
  /// Who lets that timer run out.
  Side laggard() const;
  /// Whose fault it is if this side aborts now.
  Side to_blame_for_abort(Side by, Millis now) const;
  /// Starts the first-turn timer, if it applies and is not running yet. Says whether it did.
  bool start_first_turn_timer(Millis now);
  /// The same, if those whom the timer waits for are present.
  bool resume_first_turn_timer(Millis now);

  void seat(Side side, Occupant occupant, Millis now);
  /// `step` must be legal, and no roll.
  StepPlayed play(Step step, Millis now);
  /// A roll must be due.
  StepPlayed roll(const std::optional<std::string>& nonce, Millis now);
  TakenBack take_back(std::size_t ply, Millis now);
  void finish(Result result, Millis now);

  /// Gives the players time to come back. Says whether the clock was held.
  bool recover_from_outage(Millis now);
  /// Ends a hold once the side to move is present. Says whether it did.
  bool release_clock(Millis now);

  MatchHeader header;
  std::vector<ChatLine> chat;
  BySide<Presence> presence;
  BySide<bool> has_come;  ///< At any time since this hub began.

 private:
  /// Whose turns have been completed since this ply, latest first.
  std::vector<Side> turns_since(std::size_t ply) const;
  bool has_rolled(Side side) const;
  bool has_played(Side side) const;
  Millis first_turn_time() const;
  /// When a first-turn timer runs out.
  Result result_of_no_show() const;
  /// When this side, if it is away and has yet to play, has failed to show up; or `never`.
  Millis no_show_at(Side side) const;
  void charge_clock(Millis now);
  void run_clock(Millis now);
  Millis flag_at() const;
  Millis deadline_of_play() const;
  /// When a fleeting match has been left for good, or `never`.
  Millis left_at() const;

  Game game_;
  Progress progress_;
  std::vector<Nullable<std::string>> nonces_;
  BySide<std::string> latest_nonces_;
  std::string commit_;
  int turns_ = 0;
  Millis turn_began_{};
  std::optional<Millis> first_turn_timed_from_;
};

}  // namespace ludus::server
