#pragma once

#include <optional>

#include "server/net/http.hpp"

namespace ludus::server {

/// The browser client: its page at `/`, `/m/ID` and `/c/ID`, and its assets. Otherwise empty.
std::optional<HttpResponse> serve_page(const HttpRequest& request);

}  // namespace ludus::server
