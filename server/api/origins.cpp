#include "server/api/origins.hpp"

#include <algorithm>
#include <cctype>

namespace ludus::server {
namespace {

/// Scheme, host and port, in lower case and without a port that the scheme implies.
std::string origin_of(std::string_view url) {
  const std::size_t scheme_end = url.find("://");
  const std::size_t host_start = scheme_end == std::string_view::npos ? 0 : scheme_end + 3;
  std::string origin(url.substr(0, url.find('/', host_start)));
  for (char& letter : origin) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  const std::string_view implied = origin.starts_with("https:") ? ":443" : ":80";
  if (origin.ends_with(implied)) {
    origin.resize(origin.size() - implied.size());
  }
  return origin;
}

}  // namespace

Origins::Origins(const std::vector<std::string>& allowed) {
  std::ranges::transform(allowed, std::back_inserter(allowed_), origin_of);
}

bool Origins::admit(const HttpRequest& request) const {
  const std::string origin = origin_of(request.header("origin"));
  const std::string host(request.header("host"));
  // Behind a proxy the server cannot know which scheme its page has.
  return request.header("origin").empty() || origin == origin_of("http://" + host) ||
         origin == origin_of("https://" + host) || is_listed(origin);
}

HttpHeaders Origins::sharing_headers(const HttpRequest& request) const {
  const std::string_view origin = request.header("origin");
  if (origin.empty() || !is_listed(origin_of(origin))) {
    return {};
  }
  return {{"Access-Control-Allow-Origin", std::string(origin)},
          {"Access-Control-Allow-Headers", "Authorization, Content-Type"},
          {"Access-Control-Allow-Methods", "GET, POST"},
          {"Access-Control-Max-Age", "3600"}};
}

bool Origins::is_listed(std::string_view origin) const {
  return std::ranges::any_of(allowed_,
                             [&](const auto& one) { return one == "*" || one == origin; });
}

}  // namespace ludus::server
