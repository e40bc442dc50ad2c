#pragma once

#include "server/core/clubs/clubs.hpp"
#include "server/core/lobby/challenges.hpp"
#include "server/core/lobby/listings.hpp"
#include "server/core/lobby/seeks.hpp"
#include "server/core/lobby/strikes.hpp"

namespace ludus::server {

/// How players find each other: the public lists, seeks and challenges.
class Lobby final : public Owner {
 public:
  Lobby(Context& context, Players& players, Matches& matches, Clubs& clubs)
      : Owner(context),
        matches_(matches),
        clubs_(clubs),
        listings_(context, book_),
        seeks_(players, matches, book_, listings_),
        challenges_(players, matches),
        strikes_(context) {}

  Matches& matches() const { return matches_; }
  Clubs& clubs() const { return clubs_; }
  Listings& listings() { return listings_; }
  Seeks& seeks() { return seeks_; }
  Challenges& challenges() { return challenges_; }
  const Strikes& strikes() const { return strikes_; }

  void note_walkout(const Match& match, Side side);
  /// Tells a connection of its player's seeks and challenges, as a welcome would have.
  void repeat_news(const Connection& connection);

  void restore(Snapshot& snapshot) override;
  /// By player.
  std::vector<std::string> journalled() const override;
  void save_whole(const std::string& player) override;
  std::size_t live_bytes() const override;
  Millis next_due() const override { return seeks_.next_due(); }
  void run_due() override { seeks_.run_due(); }
  Millis heartbeat_interval() const override;
  void sweep() override {
    strikes_.forget_old_ones();
    seeks_.sweep();
  }
  bool has_news() const override { return listings_.has_news(); }
  void publish_news() override { listings_.publish_news(); }

 private:
  Matches& matches_;
  Clubs& clubs_;
  SeekBook book_;
  Listings listings_;
  Seeks seeks_;
  Challenges challenges_;
  Strikes strikes_;
};

}  // namespace ludus::server
