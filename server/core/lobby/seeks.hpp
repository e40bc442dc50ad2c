#pragma once

#include <deque>

#include "server/core/lobby/listings.hpp"
#include "server/core/lobby/seek_book.hpp"
#include "server/core/matches/matches.hpp"

namespace ludus::server {

/// Quick pairing. A seek belongs to a player, not to a connection: it waits out a short absence,
/// and is paired only while its player is here. One for correspondence lasts for days, and needs
/// nobody here.
class Seeks {
 public:
  Seeks(Players& players, Matches& matches, SeekBook& book, Listings& listings)
      : context_(players.context()),
        players_(players),
        matches_(matches),
        book_(book),
        listings_(listings),
        lasting_(context_, {"correspondence seeks", limits::lasting_seeks,
                            limits::lasting_seeks_per_address}) {}

  std::vector<protocol::OwnSeek> of(const std::string& player) const;
  /// The seek that its player already has on the same terms, if any.
  const SeekRecord* find_like(const SeekRecord& seek) const;
  std::size_t seeker_count() const { return book_.seekers().size(); }

  /// Why this address may add no seek that lasts, if it may not.
  std::optional<Error> check_room(const std::string& address) const {
    return lasting_.check(address);
  }

  /// From the journal, with its maker away.
  void restore(const SeekRecord& seek);
  /// Stores it, and pairs it if it can.
  void add(const SeekRecord& seek);
  /// False if the player has no such seek.
  bool withdraw(const std::string& player, const std::string& id);
  void withdraw_all(const std::string& player);
  /// A match that needs its players now withdraws their seeks, but for correspondence.
  void make_way_for(const Match& match);
  void rename(const Identity& player);

  /// Repeats the pairings that a new connection may have missed, and tries its player's seeks.
  void seeker_arrived(const Connection& connection);
  void seeker_left(const std::string& player);
  void try_those_of(const std::string& player);

  Millis next_due() const;
  void run_due();
  /// Withdraws the lasting seeks that are too old, unless their makers are here.
  void sweep();

 private:
  void withdraw_live_ones(const std::string& player);
  void enter(const SeekRecord& seek);
  void close(const SeekRecord& seek);
  void announce(const std::string& player);
  bool try_to_pair(const SeekRecord& seek);
  void pair(const BySide<SeekRecord>& seeks, const std::string& address);
  /// Tries every seek again, now that the rating windows are wider, or there may be room.
  void pair_again();

  Context& context_;
  Players& players_;
  Matches& matches_;
  SeekBook& book_;
  Listings& listings_;
  Capacity lasting_;
  std::deque<std::pair<Millis, std::string>> absences_;  ///< By time: who may have gone for good.
  Millis pairing_due_ = never;  ///< When to look again at seeks that did not quite suit.
};

}  // namespace ludus::server
