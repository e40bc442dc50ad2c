#include "protocol/push_services.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "protocol/url.hpp"

namespace ludus::protocol {
namespace {

constexpr std::array<std::string_view, 3> makers_origins{
    "https://fcm.googleapis.com", "https://android.googleapis.com",
    "https://updates.push.services.mozilla.com"};
constexpr std::array<std::string_view, 2> makers_domains{".notify.windows.com", ".push.apple.com"};

}  // namespace

std::optional<std::string> push_origin(std::string_view url) {
  const std::optional<Url> read = read_url(url);
  if (!read || read->has_user || (read->scheme != "https" && read->scheme != "http") ||
      read->host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-") != std::string::npos) {
    return std::nullopt;
  }
  const std::string origin = read->scheme + "://" + read->host;
  const int usual_port = read->scheme == "https" ? 443 : 80;
  return read->port.value_or(usual_port) == usual_port ? origin
                                                       : fmt::format("{}:{}", origin, *read->port);
}

bool is_push_service(std::string_view endpoint, std::span<const std::string> named) {
  const std::optional<std::string> origin = push_origin(endpoint);
  if (!origin) {
    return false;
  }
  const auto is_under = [&](std::string_view domain) {
    return origin->starts_with("https://") && origin->ends_with(domain);
  };
  return std::ranges::count(named, *origin) > 0 ||
         std::ranges::count(makers_origins, *origin) > 0 ||
         std::ranges::any_of(makers_domains, is_under);
}

}  // namespace ludus::protocol
