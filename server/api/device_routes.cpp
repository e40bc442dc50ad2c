// A copy of the page's token in a cookie. Safari deletes what scripts have stored after seven days
// without a visit, but not a cookie that the server has set. The cookie signs nothing in: only the
// page's own origin can read it back, and no other route looks at it.

#include <fmt/core.h>

#include "protocol/digest.hpp"
#include "server/api/routes.hpp"

namespace ludus::server {
namespace {

constexpr std::size_t token_digits = 64;

bool is_token(std::string_view text) {
  return text.size() == token_digits && protocol::is_hex(text);
}

/// Servers on one host share its cookies, whatever their ports.
std::string cookie_name(const HttpRequest& request) {
  return "ludus-" + protocol::to_hex(protocol::sha256(request.header("host")).substr(0, 4));
}

}  // namespace

// No other site can send the header without leave, so none can replace the cookie.
void post_keep_token(const HttpCall& call) {
  constexpr Millis life = 400 * limits::day;  // The most that browsers allow.
  const HttpRequest& request = *call.request;
  if (!is_token(request.bearer_token())) {
    call.respond(error_response(400, protocol::code::bad_request,
                                "send the token as Authorization: Bearer"));
    return;
  }
  const std::string terms =
      fmt::format("Max-Age={}; SameSite=Strict{}", life / std::chrono::seconds(1),
                  request.header("origin").starts_with("https:") ? "; Secure" : "");
  // With no path, the token goes to this folder of routes alone. The other tells the page to ask.
  call.respond({.status = 204,
                .headers = {{"Set-Cookie", fmt::format("{}={}; HttpOnly; {}", cookie_name(request),
                                                       request.bearer_token(), terms)},
                            {"Set-Cookie", "ludus-kept=1; Path=/; " + terms}}});
}

void post_recall_token(const HttpCall& call) {
  const std::string start = cookie_name(*call.request) + '=';
  const std::string_view cookies = call.request->header("cookie");
  const std::size_t at = cookies.find(start);
  const std::string_view token =
      at == std::string_view::npos ? "" : cookies.substr(at + start.size(), token_digits);
  protocol::DeviceToken answer;
  if (is_token(token)) {
    answer.token = std::string(token);
  }
  call.respond(document_response(answer));
}

}  // namespace ludus::server
