#include "server/runtime/host.hpp"

#include <ctime>

#include "protocol/digest.hpp"
#include "server/net/log.hpp"

namespace ludus::server {
namespace {

Millis read_clock(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) +
         std::chrono::duration_cast<Millis>(std::chrono::nanoseconds(time.tv_nsec));
}

protocol::Error unavailable() {
  return {protocol::code::unavailable, "the server cannot store anything just now; send it again"};
}

}  // namespace

Time current_time() {
  // Unlike the monotonic clock, this one counts a laptop's sleep, so that the hub notices it.
  return {read_clock(CLOCK_BOOTTIME), read_clock(CLOCK_REALTIME).count()};
}

Expected<std::unique_ptr<Hub>> start_hub(Snapshot snapshot, const Settings& settings) {
  return Hub::restore(std::move(snapshot), settings, protocol::random_bytes, current_time());
}

template <class Event>
void Host::tell(const Event& event) {
  if (!is_available()) {
    return;
  }
  const Time time = current_time();
  hub_->advance(time);
  event(*hub_);
  if (const Millis due = hub_->wake_at(); due < alarm_at_) {
    alarm_at_ = due;
    alarm_.set(due - time.steady);
  }
  committer_.take(hub_->effects());
}

Host::Host(EventLoop& loop, Store& store, SearchPool& search, Settings settings,
           std::unique_ptr<Hub> hub)
    : loop_(loop),
      search_(search),
      settings_(std::move(settings)),
      alarm_(loop, [this] { wake(); }),
      retry_(loop, [this] { try_to_recover(); }),
      gateway_(loop, *this),
      committer_(loop, store, metrics_, *this) {
  adopt(std::move(hub));
}

void Host::open(std::shared_ptr<WebSocket> socket, AddressLease lease) {
  gateway_.open(std::move(socket), std::move(lease));
  if (closing_sockets_) {
    gateway_.close_all();
  }
}

Gauges Host::gauges() const {
  return {.available = is_available(),
          .sockets = gateway_.peers().size(),
          .hub = hub_ ? hub_->counts() : HubCounts{},
          .bots_thinking = search_.bots_thinking(),
          .analyses_waiting = search_.analyses_waiting()};
}

void Host::use_hub(const std::function<void(Hub&)>& use, std::function<void(bool)> done) {
  if (!is_available()) {
    done(false);
    return;
  }
  tell(use);
  committer_.after_commit(std::move(done));
}

void Host::stop() {
  if (stopping_) {
    return;
  }
  tell([](Hub& hub) { hub.stopping(); });
  stopping_ = true;
  committer_.after_commit([this](bool /*committed*/) {
    closing_sockets_ = true;
    gateway_.close_all();
    stop_if_all_gone();
  });
}

void Host::stop_if_all_gone() {
  if (closing_sockets_ && gateway_.peers().empty()) {
    loop_.stop();
  }
}

void Host::connected(ConnectionId id) {
  tell([&](Hub& hub) { hub.connected(id); });
}

void Host::received(ConnectionId id, Received request) {
  if (is_available()) {
    tell([&](Hub& hub) { hub.received(id, std::move(request)); });
    return;
  }
  protocol::Error error = request ? unavailable() : request.error();
  error.id = request ? request->id : error.id;
  ++metrics_.refusals[error.code];
  gateway_.reply(id, error.id, Envelope::of(error));
}

void Host::lag_measured(ConnectionId id, Millis round_trip) {
  tell([&](Hub& hub) { hub.lag_measured(id, round_trip); });
}

void Host::disconnected(ConnectionId id) {
  tell([&](Hub& hub) { hub.disconnected(id); });
  stop_if_all_gone();
}

void Host::looked_up(std::vector<LookupResult> results) {
  tell([&](Hub& hub) {
    for (LookupResult& result : results) {
      hub.looked_up(std::move(result));
    }
  });
}

void Host::wake() {
  alarm_at_ = never;
  tell([](Hub& /*hub*/) {});
}

void Host::commit_failed(const std::string& cause) {
  log::error("cannot write to the database, so play is paused until that clears: " + cause);
  hub_.reset();
  ++hubs_dropped_;
  gateway_.refuse_unanswered(unavailable());
  retry_.set(limits::storage_retry);
}

void Host::try_to_recover() {
  committer_.recover([this](Expected<Snapshot> snapshot) {
    auto hub = snapshot ? start_hub(std::move(*snapshot), settings_) : snapshot.error();
    if (!hub) {
      log::debug("the database still fails: " + hub.error().message);
      retry_.set(limits::storage_retry);
      return;
    }
    log::info("the database works again, and play resumes");
    adopt(std::move(*hub));
  });
}

void Host::adopt(std::unique_ptr<Hub> hub) {
  hub_ = std::move(hub);
  alarm_at_ = never;
  tell([this](Hub& fresh) {
    for (const auto& [id, peer] : gateway_.peers()) {
      if (peer.token.empty()) {
        fresh.connected(id);
      } else {
        fresh.reconnected(id, peer.token, peer.topics);
      }
    }
  });
}

void Host::deliver(Delivery& delivery) {
  std::visit([this](auto& content) { this->carry_out(content); }, delivery);
}

void Host::carry_out(const EncodedReply& reply) {
  gateway_.reply(reply.to, reply.id, reply.envelope);
}

void Host::carry_out(EncodedSend& send) {
  if (send.token) {
    gateway_.identify(send.to, std::move(*send.token));
  }
  gateway_.send(send.to, send.envelope);
}

void Host::carry_out(const EncodedPublish& publish) {
  gateway_.publish(publish.topic, publish.envelope);
}

void Host::carry_out(const Subscribe& subscribe) {
  gateway_.subscribe(subscribe.connection, subscribe.topic, subscribe.urgent);
}

void Host::carry_out(const Unsubscribe& unsubscribe) {
  gateway_.unsubscribe(unsubscribe.connection, unsubscribe.topic);
}

void Host::carry_out(Expel& expel) {
  gateway_.expel(expel.connection, std::move(expel.reason));
}

void Host::carry_out(AskBot& job) {
  auto done = [this, turn = job.turn, era = hubs_dropped_](Step step) {
    if (era == hubs_dropped_) {
      tell([&](Hub& hub) { hub.bot_chose(turn, step); });
    }
  };
  search_.choose(std::move(job), std::move(done));
}

void Host::carry_out(AskHint& job) {
  const auto answer = [this, request = job.request,
                       era = hubs_dropped_](const std::optional<std::string>& step) {
    if (era == hubs_dropped_) {
      tell([&](Hub& hub) { hub.hint_found(request, step); });
    }
  };
  const auto done = [answer, game = job.game](const Analysis& analysis) {
    answer(game.write(analysis.steps.front().step));
  };
  if (!search_.analyse(job.player, job.game, limits::hint_time, done)) {
    answer(std::nullopt);
  }
}

}  // namespace ludus::server
