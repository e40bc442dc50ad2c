#pragma once

// Opening a round's matches, for a host and for a tournament alike.

#include "server/core/clubs/clubs.hpp"
#include "server/core/clubs/pairing.hpp"

namespace ludus::server {

struct RoundTerms {
  MatchHeader match;  ///< Without an origin, each match counts against a player's address.
  Game start;
  std::optional<int> bot;  ///< For the odd one out, who otherwise gets the point.
};

/// The scores of these members, in an order drawn by lot.
std::vector<const Score*> draw_lots(const Context& context, const std::vector<Score>& scores,
                                    const std::set<std::string>& players);

/// Keeps apart those of whom one has blocked the other.
KeptApart by_blocks(Players& players);

/// Gives the round's number. Two who are kept apart do not meet even if they were paired.
std::uint32_t open_round(Clubs& clubs, Club& club, const std::vector<Board>& boards,
                         RoundTerms terms);

}  // namespace ludus::server
