#include "server/core/notices/requests.hpp"

#include "protocol/push_services.hpp"

namespace ludus::server {

Outcome<> handle(Notices& notices, const Call& call, const protocol::ClearInbox& /*request*/) {
  notices.clear(call.visitor.id());
  return Done{};
}

Outcome<> handle(Notices& notices, const Call& call, const protocol::SubscribePush& request) {
  if (!notices.alerts().is_on()) {
    return Error{code::not_allowed, "this server sends no notifications"};
  }
  if (!protocol::is_push_service(request.endpoint, call.context.settings().push_services)) {
    return Error{code::not_allowed,
                 "this server does not send to that push service; the operator can allow it with "
                 "--push-service"};
  }
  call.context.store(SubscriptionSaved{call.connection.token_hash,
                                       {request.endpoint, request.p256dh, request.auth}});
  return Done{};
}

Outcome<> handle(Notices& notices, const Call& call, const protocol::UnsubscribePush& /*request*/) {
  notices.unsubscribe(call.connection);
  return Done{};
}

}  // namespace ludus::server
