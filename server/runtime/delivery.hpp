#pragma once

// The hub's outputs while they wait for a commit, with their messages already encoded.

#include <variant>

#include "server/core/effects.hpp"
#include "server/net/outbox.hpp"

namespace ludus::server {

struct EncodedReply {
  ConnectionId to = 0;
  std::optional<protocol::RequestId> id;
  Envelope envelope;
};

struct EncodedSend {
  ConnectionId to = 0;
  Envelope envelope;
  std::optional<std::string> token;  ///< Of a welcome.
};

struct EncodedPublish {
  Topic topic;
  Envelope envelope;
};

using Delivery = std::variant<EncodedReply, EncodedSend, EncodedPublish, Subscribe, Unsubscribe,
                              Expel, AskBot, AskHint>;

}  // namespace ludus::server
