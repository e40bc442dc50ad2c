#include "server/runtime/host.hpp"

#include <ctime>

#include "protocol/digest.hpp"
#include "protocol/text.hpp"
#include "server/net/log.hpp"

namespace ludus::server {
namespace {

Millis read_clock(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) +
         std::chrono::duration_cast<Millis>(std::chrono::nanoseconds(time.tv_nsec));
}

std::vector<std::string> ended_bot_matches(const Effects& effects) {
  const auto is_bot = [](const auto& seat) { return seat && seat->bot; };
  std::vector<std::string> matches;
  for (const Change& change : effects.changes) {
    const auto* archived = std::get_if<MatchArchived>(&change);
    if (archived == nullptr) {
      continue;
    }
    const MatchHeader& header = archived->record.header;
    if (is_bot(header.players.white) || is_bot(header.players.black)) {
      matches.push_back(header.id);
    }
  }
  return matches;
}

}  // namespace

Time current_time() {
  // Unlike the monotonic clock, this one counts a laptop's sleep, so that the hub notices it.
  return {read_clock(CLOCK_BOOTTIME), read_clock(CLOCK_REALTIME).count()};
}

std::unique_ptr<Hub> start_hub(Snapshot snapshot, const Settings& settings) {
  return Hub::restore(std::move(snapshot), settings, protocol::random_bytes, current_time());
}

template <class Event>
void Host::tell(const Event& event) {
  if (!hub_) {
    return;
  }
  const Time time = current_time();
  hub_->advance(time);
  event(*hub_);
  if (const Millis due = hub_->wake_at(); due < alarm_at_) {
    alarm_at_ = due;
    alarm_.set(due - time.steady);
  }
  Effects& effects = hub_->effects();
  std::vector<std::string> ended = ended_bot_matches(effects);
  committer_.take(effects);
  if (!ended.empty()) {
    dismiss_bots(std::move(ended));
  }
}

// After the commit, since a turn of theirs may be waiting for it still.
void Host::dismiss_bots(std::vector<std::string> matches) {
  committer_.after_commit([this, matches = std::move(matches)](bool /*committed*/) {
    for (const std::string& match : matches) {
      parts_.search.dismiss_bot(match);
    }
  });
}

template <class Event>
void Host::tell_of(std::uint64_t era, const Event& event) {
  if (era == era_) {
    tell(event);
  }
}

Host::Host(HostParts parts, Outlet& outlet, Owner& owner)
    : parts_(std::move(parts)),
      outlet_(outlet),
      owner_(owner),
      alarm_(parts_.loop, [this] { wake(); }),
      committer_(parts_.loop, parts_.store, parts_.metrics, *this) {}

void Host::start(std::unique_ptr<Hub> hub) {
  for (const std::string& complaint : hub->complaints()) {
    log::error(protocol::printable(complaint) +
               ". It is set aside unchanged, and the rest are served");
  }
  hub_ = std::move(hub);
  ++era_;
  wake();
  owner_.hub_started();
}

void Host::try_to_start(std::function<Snapshot()> read,
                        std::function<void(const Failure&)> failed) {
  if (!is_idle()) {
    return;
  }
  between_hubs_ = true;
  const auto hub = std::make_shared<Expected<std::unique_ptr<Hub>>>(Failure{});
  // Off the loop, which has sockets to serve while the matches are replayed.
  auto build = [this, hub, read = std::move(read)] {
    try {
      *hub = start_hub(read(), parts_.settings);
    } catch (const StoreError& error) {
      *hub = Failure{error.what()};
    }
  };
  beside_store(std::move(build), [this, hub, era = era_, failed = std::move(failed)] {
    if (era == era_) {
      between_hubs_ = false;
      *hub ? start(std::move(**hub)) : failed(hub->error());
    }
  });
}

void Host::retire(std::function<void()> done) {
  tell([](Hub& hub) { hub.stopping(); });
  end_hub();
  between_hubs_ = true;
  committer_.after_commit([this, done = std::move(done)](bool /*committed*/) {
    // By way of the loop, which the batch that this callback is part of has left by then.
    parts_.loop.post([this, done] {
      between_hubs_ = false;
      done();
    });
  });
}

void Host::end_hub() {
  hub_.reset();
  committer_.drop_lookups();
  parts_.search.dismiss_bots();
  ++era_;
  for (const auto& [ticket, reply] : std::exchange(orders_, {})) {
    reply(std::nullopt);
  }
}

void Host::beside_store(std::function<void()> job, std::function<void()> done) {
  committer_.beside_store(std::move(job), std::move(done));
}

void Host::connected(ConnectionId id, const std::string& address) {
  tell([&](Hub& hub) { hub.connected(id, address); });
}

void Host::resumed(const Resumption& connection) {
  if (connection.token.empty()) {
    connected(connection.id, connection.address);
  } else {
    tell([&](Hub& hub) {
      hub.reconnected(connection.id, connection.address, connection.token, connection.topics);
    });
  }
}

void Host::received(ConnectionId id, Received request) {
  tell([&](Hub& hub) { hub.received(id, std::move(request)); });
}

void Host::lag_measured(ConnectionId id, Millis round_trip) {
  tell([&](Hub& hub) { hub.lag_measured(id, round_trip); });
}

void Host::disconnected(ConnectionId id) {
  tell([&](Hub& hub) { hub.disconnected(id); });
  parts_.passwords.abandon(id);
}

void Host::ask(const HubCall& call, HubReply reply) {
  if (!hub_) {
    reply(std::nullopt);
    return;
  }
  if (call.kind == HubCall::Kind::order) {
    orders_[++last_ticket_] = std::move(reply);
    tell([&](Hub& hub) { hub.order(last_ticket_, call); });
    return;
  }
  HubAnswer answer;
  tell([&](Hub& hub) { answer = hub.answer(call); });
  const auto kept = std::make_shared<HubAnswer>(std::move(answer));  // It may hold a long match.
  committer_.after_commit([kept, reply = std::move(reply)](bool committed) {
    reply(committed ? std::optional(std::move(*kept)) : std::nullopt);
  });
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
  end_hub();
  owner_.hub_failed(cause);
}

void Host::deliver(Delivery& delivery) {
  std::visit([this](auto& content) { this->carry_out(content); }, delivery);
}

void Host::carry_out(AskBot& job) {
  auto done = [this, turn = job.turn, era = era_](Step step) {
    tell_of(era, [&](Hub& hub) { hub.bot_chose(turn, step); });
  };
  parts_.search.choose(std::move(job), std::move(done));
}

void Host::carry_out(AskHint& job) {
  const auto game = std::make_shared<const Game>(std::move(job.game));
  const auto done = [this, game, request = job.request,
                     era = era_](const std::optional<Analysis>& analysis) {
    const auto step =
        analysis ? std::optional(game->write(analysis->steps.front().step)) : std::nullopt;
    tell_of(era, [&](Hub& hub) { hub.hint_found(request, step); });
  };
  parts_.search.analyse(job.asker, game, limits::hint_time, done);
}

void Host::carry_out(OrderDone& done) {
  if (const auto order = orders_.extract(done.ticket)) {
    order.mapped()(HubAnswer{.yes = done.obeyed, .words = std::move(done.words)});
  }
}

void Host::carry_out(AskPasswords& job) {
  parts_.passwords.work(std::move(job), [this, era = era_](const PasswordsDone& done) {
    tell_of(era, [&](Hub& hub) { hub.passwords_done(done); });
  });
}

}  // namespace ludus::server
