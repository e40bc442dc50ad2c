// The routes of the moderators' page. Nothing of a request is read until its token is known to be a
// moderator's.

#include "server/api/moderating.hpp"
#include "server/core/players/credentials.hpp"

namespace ludus::server {
namespace {

HttpResponse refusal_of(const protocol::Error& error) {
  static const std::map<std::string, unsigned> statuses{{protocol::code::bad_request, 400},
                                                        {protocol::code::not_found, 404},
                                                        {protocol::code::not_allowed, 409},
                                                        {protocol::code::unavailable, 503}};
  return refusal_response(statuses.at(error.code), error);
}

using ModeratorsRoute = void (*)(const HttpCall& call, const std::string& moderator);

void as_moderator(const HttpCall& call, ModeratorsRoute route) {
  const auto find = [hash = hash_token(call.request->bearer_token())](Database& database) {
    const auto holder = read_holder(database, hash);
    return holder && holder->record.moderator && !holder->banned ? holder->record.id : "";
  };
  call.services.queries.run<std::string>(
      call.asker, find, [call, route](const Expected<std::string>& moderator) {
        if (!moderator) {
          call.respond(storage_unavailable());
        } else if (moderator->empty()) {
          call.respond(error_response(403, protocol::code::not_allowed,
                                      "this is for the server's moderators"));
        } else {
          route(call, *moderator);
        }
      });
}

void answer_with_list(const HttpCall& call, const std::string& /*moderator*/) {
  const auto page = read_number(*call.request, "page", 0, limits::moderation_pages - 1);
  if (!page) {
    call.respond(error_response(400, protocol::code::bad_request, page.error().message));
    return;
  }
  read_list(call.services, call.asker, call.name,
            {call.request->parameter("search").value_or(""), *page}, [call](const auto& list) {
              call.respond(list ? document_response(*list) : refusal_of(list.error()));
            });
}

void answer_with_receipt(const HttpCall& call, const std::string& moderator) {
  using protocol::Measure;
  const auto order = protocol::decode_document<protocol::Order>(call.request->body);
  if (!order) {
    call.respond(error_response(400, protocol::code::bad_request, order.error().message));
  } else if (order->measure == Measure::appoint || order->measure == Measure::dismiss ||
             order->measure == Measure::reset_password) {
    call.respond(error_response(403, protocol::code::not_allowed, "only the operator can do that"));
  } else {
    give_order(call.services, call.asker, {*order, moderator}, [call](const auto& done) {
      call.respond(done ? document_response(protocol::OrderReceipt{*done})
                        : refusal_of(done.error()));
    });
  }
}

}  // namespace

void get_moderation_list(const HttpCall& call) {
  as_moderator(call, answer_with_list);
}

void post_order(const HttpCall& call) {
  as_moderator(call, answer_with_receipt);
}

}  // namespace ludus::server
