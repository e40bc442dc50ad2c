#include "server/api/page.hpp"

namespace ludus::server {

std::optional<HttpResponse> serve_page(const HttpRequest& request) {
  if (request.path != "/" && !request.path.starts_with("/m/")) {
    return std::nullopt;
  }
  return HttpResponse{.content_type = "text/plain; charset=utf-8",
                      .body = "This is a Ludus server. To take the seat: ludus join THIS-LINK\n"};
}

}  // namespace ludus::server
