#include "server/api/languages.hpp"
#include "server/api/routes.hpp"

namespace ludus::server {
namespace {

HttpResponse judge_lesson(const lessons::Library& library, const HttpRequest& request) {
  const auto query = protocol::decode_document<protocol::AttemptQuery>(request.body);
  if (!query) {
    return error_response(400, protocol::code::bad_request, query.error().message);
  }
  const auto attempt = library.judge(*query);
  if (attempt) {
    return translated_response(request, *attempt);
  }
  const protocol::Error& error = attempt.error();
  if (error.code == protocol::code::unavailable) {
    return refusal_response(503, error);
  }
  return refusal_response(error.code == protocol::code::not_found ? 404 : 400, error);
}

}  // namespace

void get_lessons(const HttpCall& call) {
  call.respond(translated_response(*call.request, call.services.lessons.outline()));
}

void post_lesson_attempt(const HttpCall& call) {
  answer_off_loop(call, [&library = call.services.lessons, request = call.request](
                            Database& /*database*/) { return judge_lesson(library, *request); });
}

}  // namespace ludus::server
