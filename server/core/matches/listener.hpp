#pragma once

#include "server/core/matches/live_match.hpp"

namespace ludus::server {

/// What the other owners need to hear about matches.
class MatchListener {
 public:
  /// An unfinished match, new or restored, has come into memory.
  virtual void match_opened(const LiveMatch& live) = 0;
  /// What a list shows of it may have changed: its players, their presence or its crowd.
  virtual void summary_changed(const LiveMatch& live) = 0;
  /// It has a new state, and is played by correspondence or lacks a player.
  virtual void changed_unattended(const LiveMatch& live) = 0;
  /// It is new, and its free seat is kept for somebody.
  virtual void challenged(const LiveMatch& live) = 0;
  /// Its free seat is no longer kept for this player.
  virtual void invitation_closed(const LiveMatch& live, const std::string& invited) = 0;
  /// Both of its seats have just been filled.
  virtual void match_began(const LiveMatch& live) = 0;
  /// This side has brought it to an end before it counted.
  virtual void walked_out(const LiveMatch& live, Side side) = 0;
  virtual void match_ended(const LiveMatch& live) = 0;

  // What the company in which a match is played has to say about it.

  /// Whether the player has been removed from it, or not let in.
  virtual bool is_shut_out(const LiveMatch& live, const std::string& player) = 0;
  /// The name that it has for a player, if that is not just their own.
  virtual std::optional<std::string> name_in(const MatchHeader& match,
                                             const std::string& player) = 0;
  virtual Switches switches_in(const MatchHeader& match) = 0;

 protected:
  ~MatchListener() = default;
};

}  // namespace ludus::server
