#pragma once

// Where pushes may be sent. Anyone can name an endpoint, so all else is refused.

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ludus::protocol {

/// Scheme, host and any unusual port, as a browser writes them. Nothing for a URL that has a user,
/// or a host that readers of URLs might disagree about.
std::optional<std::string> push_origin(std::string_view url);

/// Whether the endpoint is at a browser maker's push service, or at one of the `named` origins.
bool is_push_service(std::string_view endpoint, std::span<const std::string> named);

}  // namespace ludus::protocol
