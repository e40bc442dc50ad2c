#pragma once

#include <functional>
#include <vector>

#include "protocol/club_requests.hpp"
#include "server/core/clubs/scores.hpp"

namespace ludus::server {

/// The odd one out faces null.
using Board = BySide<const Score*>;

/// Whether two must not meet.
using KeptApart = std::function<bool(const Score&, const Score&)>;

/// Pairs all, the best boards first. The odd one out is among those who have been it least. Then,
/// in falling weight: none who are kept apart; few repeats; a round robin's schedule; nobody has
/// one side three times running or three times more than the other; close scores; sides that
/// alternate. Those with equal points keep their order, so shuffle them first.
std::vector<Board> pair_players(std::vector<const Score*> players,
                                protocol::PairingSystem system = protocol::PairingSystem::swiss,
                                const KeptApart& apart = {});

bool have_met(const Board& board);
bool have_just_met(const Board& board);

}  // namespace ludus::server
