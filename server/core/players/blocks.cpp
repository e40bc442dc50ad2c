// Each road to a player asks about blocks itself, and answers the blocked as if there were none.

#include <fmt/core.h>

#include "server/core/players/names.hpp"
#include "server/core/players/requests.hpp"

namespace ludus::server {

Outcome<> handle(Players& players, const Call& call, const protocol::Block& request) {
  Visitor& visitor = call.visitor;
  if (visitor.has_blocked(request.player) == request.blocked) {
    return Done{};
  }
  Visitor* other = players.roster().find(request.player);
  if (other == nullptr && !request.blocked) {  // A guest who has expired, and the block with them.
    visitor.blocks.names.erase(request.player);
    return Done{};
  }
  if (other == nullptr) {
    return no_such_player();
  }
  if (other == &visitor) {
    return Error{code::not_allowed, "you cannot block yourself"};
  }
  if (request.blocked && visitor.blocks.names.size() >= limits::blocks_per_player) {
    return Error{code::not_allowed, fmt::format("you may block {} players; unblock one first",
                                                limits::blocks_per_player)};
  }
  players.set_block(visitor, *other, request.blocked);
  return Done{};
}

Outcome<protocol::ListBlocks::Answer> handle(Players& /*players*/, const Call& call,
                                             const protocol::ListBlocks& /*request*/) {
  protocol::ListBlocks::Answer answer;
  for (const auto& [id, name] : call.visitor.blocks.names) {
    answer.blocked.push_back({id, name});
  }
  return answer;
}

}  // namespace ludus::server
