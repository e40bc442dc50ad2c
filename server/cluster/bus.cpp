#include "server/cluster/bus.hpp"

#include <algorithm>
#include <atomic>
#include <list>
#include <stdexcept>

#include <boost/algorithm/string/split.hpp>
#include <nats/nats.h>

#include "protocol/limits.hpp"

namespace ludus::server {
namespace {

constexpr int connect_ms = 2000;
constexpr int write_ms = 500;
constexpr int drain_ms = 500;
constexpr int ping_ms = 1000;
constexpr int pings_unanswered = 2;
constexpr int for_ever = -1;

void require(natsStatus status) {
  if (status != NATS_OK) {
    throw std::runtime_error(std::string("cannot use the NATS server of --nats: ") +
                             natsStatus_GetText(status));
  }
}

void configure(natsOptions* options, const std::string& urls) {
  std::vector<std::string> servers;
  boost::split(servers, urls, [](char letter) { return letter == ','; });
  std::vector<const char*> names(servers.size());
  std::ranges::transform(servers, names.begin(), [](const auto& server) { return server.c_str(); });
  require(natsOptions_SetServers(options, names.data(), static_cast<int>(names.size())));
  natsOptions_SetName(options, "ludus");
  natsOptions_SetTimeout(options, connect_ms);
  natsOptions_SetMaxReconnect(options, for_ever);
  natsOptions_SetReconnectWait(options, limits::cluster_beat.count());
  natsOptions_SetPingInterval(options, ping_ms);
  natsOptions_SetMaxPingsOut(options, pings_unanswered);
  // We gather our own batches, so the library's millisecond of waiting would only add lag.
  natsOptions_SetSendAsap(options, true);
  natsOptions_SetWriteDeadline(options, write_ms);
  // Otherwise it prints to standard error. What is lost shows as a gap.
  natsOptions_SetErrorHandler(
      options, [](natsConnection*, natsSubscription*, natsStatus, void*) {}, nullptr);
}

}  // namespace

struct Bus::Parts {
  struct Subscription {
    Parts& bus;
    Reader reader;
    natsSubscription* handle = nullptr;
  };

  /// On one of the library's threads.
  static void on_message(natsConnection* /*connection*/, natsSubscription* /*handle*/,
                         natsMsg* message, void* context) {
    auto& subscription = *static_cast<Subscription*>(context);
    std::string bytes(natsMsg_GetData(message), natsMsg_GetDataLength(message));
    natsMsg_Destroy(message);
    if (subscription.bus.unread_bytes > limits::unread_envelope_bytes) {
      return;
    }
    subscription.bus.unread_bytes += bytes.size();
    subscription.bus.loop.post([&subscription, bytes = std::move(bytes)] {
      subscription.bus.unread_bytes -= bytes.size();
      subscription.reader(bytes);
    });
  }

  EventLoop& loop;
  natsConnection* connection = nullptr;
  std::list<Subscription> subscriptions;
  std::atomic<std::size_t> unread_bytes = 0;
};

Bus::Bus(EventLoop& loop, const std::string& urls) : parts_(new Parts{loop}) {
  natsOptions* made = nullptr;
  require(natsOptions_Create(&made));
  const std::unique_ptr<natsOptions, decltype(&natsOptions_Destroy)> options(made,
                                                                             natsOptions_Destroy);
  configure(options.get(), urls);
  require(natsConnection_Connect(&parts_->connection, options.get()));
}

Bus::~Bus() {
  // The library frees messages on a thread of its own, and loses those that outlast that thread.
  for (const Parts::Subscription& subscription : parts_->subscriptions) {
    if (is_connected() && natsSubscription_DrainTimeout(subscription.handle, drain_ms) == NATS_OK) {
      natsSubscription_WaitForDrainCompletion(subscription.handle, drain_ms);
    }
  }
  natsConnection_Close(parts_->connection);
  for (const Parts::Subscription& subscription : parts_->subscriptions) {
    natsSubscription_Destroy(subscription.handle);
  }
  natsConnection_Destroy(parts_->connection);
  nats_CloseAndWait(connect_ms);
}

bool Bus::is_connected() const {
  return natsConnection_Status(parts_->connection) == NATS_CONN_STATUS_CONNECTED;
}

void Bus::subscribe(const std::string& subject, Reader reader) {
  auto& subscription = parts_->subscriptions.emplace_back(*parts_, std::move(reader));
  require(natsConnection_Subscribe(&subscription.handle, parts_->connection, subject.c_str(),
                                   Parts::on_message, &subscription));
}

void Bus::publish(const std::string& subject, std::string_view message) {
  if (is_connected()) {
    natsConnection_Publish(parts_->connection, subject.c_str(), message.data(),
                           static_cast<int>(message.size()));
  }
}

}  // namespace ludus::server
