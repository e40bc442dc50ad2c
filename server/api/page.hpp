#pragma once

#include <optional>

#include "server/net/http.hpp"

namespace ludus::server {

/// The browser client: its page at `/` and `/m/ID`, and its assets. Empty for any other path.
std::optional<HttpResponse> serve_page(const HttpRequest& request);

}  // namespace ludus::server
