#pragma once

// Steps, and the ways in which one player can end a match.

#include "server/core/requests/outcome.hpp"

namespace ludus::server {

Outcome handle(const Call& call, const protocol::Move& request, Table& table);
Outcome handle(const Call& call, const protocol::Hint& request, Table& table);
Outcome handle(const Call& call, const protocol::Resign& request, Table& table);
Outcome handle(const Call& call, const protocol::Abort& request, Table& table);
Outcome handle(const Call& call, const protocol::Claim& request, Table& table);

/// Does nothing if the match has moved on since the bot was asked.
void play_for_bot(World& world, const BotTurn& turn, Step step);

}  // namespace ludus::server
