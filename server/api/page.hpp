#pragma once

#include "server/api/routes.hpp"

namespace ludus::server {

using PageHandler = void (*)(const HttpCall&);

/// What serves the browser client's page or one of its files at this path. Null if nothing does.
PageHandler find_page(std::string_view path);

}  // namespace ludus::server
