#include "server/runtime/standalone.hpp"

#include "server/net/log.hpp"

namespace ludus::server {

Standalone::Standalone(const HostParts& parts, std::unique_ptr<Hub> hub)
    : Backend(parts), retry_(parts.loop, [this] { try_to_recover(); }), host_(parts, *this, *this) {
  host_.start(std::move(hub));
}

void Standalone::hub_started() {
  if (std::exchange(has_failed_, false)) {
    log::info("the database works again, and play resumes");
  }
  for (const Resumption& connection : gateway().resumptions()) {
    host_.resumed(connection);
  }
}

void Standalone::hub_failed(const std::string& cause) {
  log::error("cannot write to the database, so play is paused until that clears: " + cause);
  has_failed_ = true;
  refuse_unanswered();
  retry_.set(limits::storage_retry);
}

void Standalone::try_to_recover() {
  if (is_stopping()) {
    return;
  }
  host_.try_to_start([this](const Failure& failure) {
    log::debug("the database still fails: " + failure.message);
    retry_.set(limits::storage_retry);
  });
}

}  // namespace ludus::server
