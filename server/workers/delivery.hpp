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

/// Carries a hub's messages to the sockets, on this machine or on others.
class Outlet {
 public:
  virtual void deliver(const EncodedReply& reply) = 0;
  virtual void deliver(const EncodedSend& send) = 0;
  virtual void deliver(const EncodedPublish& publish) = 0;
  virtual void deliver(const Subscribe& subscribe) = 0;
  virtual void deliver(const Unsubscribe& unsubscribe) = 0;
  virtual void deliver(const Expel& expel) = 0;

 protected:
  ~Outlet() = default;
};

using Delivery = std::variant<EncodedReply, EncodedSend, EncodedPublish, Subscribe, Unsubscribe,
                              Expel, AskBot, AskHint, AskPasswords, Alert, OrderDone>;

}  // namespace ludus::server
