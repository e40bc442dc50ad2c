#pragma once

#include "tests/server/client.hpp"

namespace ludus::test {

/// Gives what was done, or "refused: " and why.
inline std::string order(Rig& rig, const Order& given, const std::string& moderator = "") {
  rig.hub().order(1, {.kind = server::HubCall::Kind::order, .subject = moderator, .order = given});
  rig.flush();
  const server::OrderDone done = std::exchange(rig.orders_done, {}).at(0);
  return (done.obeyed ? "" : "refused: ") + done.words;
}

}  // namespace ludus::test
