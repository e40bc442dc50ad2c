#include "server/push/pusher.hpp"

#include <cmath>

#include <fmt/core.h>

#include "protocol/codec.hpp"
#include "protocol/digest.hpp"
#include "protocol/push_services.hpp"
#include "server/net/log.hpp"
#include "server/push/web_push.hpp"
#include "server/store/subscriptions.hpp"

namespace ludus::server {
namespace {

std::optional<Parcel> wrap(const Alert& alert, const Subscription& device,
                           const Pusher::Terms& terms) {
  using std::chrono::seconds;
  constexpr std::size_t salt_bytes = 16;
  if (!protocol::is_push_service(device.endpoint, terms.services)) {
    return std::nullopt;
  }
  auto body = encrypt_push(device, protocol::encode_document(alert.payload), new_push_key(),
                           protocol::random_bytes(salt_bytes));
  if (!body) {
    return std::nullopt;
  }
  const auto expiry = std::chrono::system_clock::now().time_since_epoch() + std::chrono::hours(12);
  const VapidClaims claims{*protocol::push_origin(device.endpoint), expiry / seconds(1),
                           terms.contact};
  // A newer push about a match replaces one that is waiting. The service must not learn its id.
  const std::string topic = protocol::hmac_sha256(device.auth, alert.payload.match).substr(0, 18);
  return Parcel{device.endpoint,
                {"Authorization: " + vapid_header(alert.key, claims), "Content-Encoding: aes128gcm",
                 "Content-Type: application/octet-stream",
                 fmt::format("TTL: {}", limits::push_life / seconds(1)),
                 "Topic: " + protocol::to_base64url(topic)},
                std::move(*body)};
}

}  // namespace

Pusher::Pusher(EventLoop& loop, Terms terms, QueryThread& queries, Drop drop)
    : terms_(std::move(terms)),
      queries_(queries),
      drop_(std::move(drop)),
      retry_timer_(loop, [this] { retry_due_ones(); }),
      loop_(loop) {}

void Pusher::push(Alert alert) {
  if (unread_.size() < limits::queued_pushes.in_all) {
    unread_.push_back({std::move(alert)});
  }
  read_next();
}

// A retry reads the subscription again, since its player may have signed out meanwhile.
void Pusher::read_next() {
  if (unread_.empty() || std::exchange(reading_, true)) {
    return;
  }
  auto read = [attempts = std::exchange(unread_, {}), terms = terms_](Database& database) {
    return prepare(database, attempts, terms);
  };
  queries_.run<std::vector<Prepared>>({.address = "push"}, std::move(read), [this](auto all) {
    reading_ = false;
    if (all) {
      for (Prepared& prepared : *all) {
        send(std::move(prepared));
      }
    } else {
      log::warn("pushes were dropped, since " + all.error().message);
    }
    read_next();
  });
}

std::vector<Pusher::Prepared> Pusher::prepare(Database& database,
                                              const std::vector<Attempt>& attempts,
                                              const Terms& terms) {
  Keys players;
  for (const Attempt& attempt : attempts) {
    players.insert(attempt.alert.player);
  }
  const auto subscriptions = read_subscriptions(database, players);
  std::vector<Prepared> prepared;
  for (const auto& [alert, endpoint, retries] : attempts) {
    for (auto [entry, end] = subscriptions.equal_range(alert.player); entry != end; ++entry) {
      const Subscription& device = entry->second;
      if (endpoint.empty() || endpoint == device.endpoint) {
        prepared.push_back({{alert, device.endpoint, retries}, wrap(alert, device, terms)});
      }
    }
  }
  return prepared;
}

void Pusher::send(Prepared prepared) {
  if (!prepared.parcel) {
    drop_(prepared.attempt.endpoint);
    return;
  }
  const std::string service = *protocol::push_origin(prepared.attempt.endpoint);
  if (in_all_ >= limits::queued_pushes.in_all ||
      by_service_[service] >= limits::queued_pushes.per_address) {
    log::warn("a push was dropped, since too many are waiting for " + service);
    return;
  }
  ++in_all_;
  ++by_service_[service];
  if (!courier_) {
    courier_.emplace(loop_);
  }
  courier_->post(std::move(*prepared.parcel),
                 [this, attempt = std::move(prepared.attempt)](const ParcelReceipt& receipt) {
                   settle(attempt, receipt);
                 });
}

void Pusher::settle(Attempt attempt, const ParcelReceipt& receipt) {
  const int status = receipt.status;
  const bool may_clear = status == 0 || status == 429 || status >= 500 || status / 100 == 3;
  if (may_clear && attempt.retries < limits::push_retries) {
    const auto usual = limits::first_push_retry * std::lround(std::pow(10, attempt.retries++));
    const auto asked =
        std::min(receipt.retry_after,
                 std::chrono::duration_cast<std::chrono::seconds>(limits::longest_push_retry));
    retries_.emplace(Clock::now() + std::max<Millis>(usual, asked), std::move(attempt));
    retry_due_ones();
    return;
  }
  const std::string service = leave_queue(attempt);
  if (status == 404 || status == 410) {
    drop_(attempt.endpoint);
  } else if (status / 100 != 2) {
    log::warn(fmt::format("{} did not take a push: {}", service,
                          status == 0 ? receipt.trouble : std::to_string(status)));
  }
}

void Pusher::retry_due_ones() {
  while (!retries_.empty() && retries_.begin()->first <= Clock::now()) {
    leave_queue(unread_.emplace_back(std::move(retries_.extract(retries_.begin()).mapped())));
  }
  if (!retries_.empty()) {
    retry_timer_.set(std::chrono::ceil<Millis>(retries_.begin()->first - Clock::now()));
  }
  read_next();
}

std::string Pusher::leave_queue(const Attempt& attempt) {
  std::string service = *protocol::push_origin(attempt.endpoint);
  --in_all_;
  if (--by_service_.at(service) == 0) {
    by_service_.erase(service);
  }
  return service;
}

}  // namespace ludus::server
