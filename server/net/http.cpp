#include "server/net/http.hpp"

#include <algorithm>

#include "protocol/codec.hpp"
#include "protocol/digest.hpp"

namespace ludus::server {

std::string_view HttpRequest::header(std::string_view name) const {
  const auto found = std::ranges::find(headers, name, &HttpHeaders::value_type::first);
  return found == headers.end() ? std::string_view() : found->second;
}

std::optional<std::string> HttpRequest::parameter(std::string_view name) const {
  for (std::string_view rest = query; !rest.empty();) {
    const std::string_view pair = rest.substr(0, rest.find('&'));
    if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) {
      return percent_decoded(pair.substr(name.size() + 1));
    }
    rest.remove_prefix(std::min(pair.size() + 1, rest.size()));
  }
  return std::nullopt;
}

HttpResponse json_response(std::string body) {
  return {200, "application/json", std::move(body)};
}

HttpResponse error_response(unsigned status, std::string code, std::string message) {
  const protocol::Error error{std::move(code), std::move(message)};
  return {status, "application/json", protocol::encode(error)};
}

HttpResponse too_many(std::string message, std::chrono::seconds retry_after) {
  HttpResponse response = error_response(429, protocol::code::rate_limited, std::move(message));
  response.headers.emplace_back("Retry-After", std::to_string(retry_after.count()));
  return response;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = text[i] == '%' ? protocol::from_hex(text.substr(i + 1, 2)) : std::nullopt;
    if (byte && !byte->empty()) {
      decoded += *byte;
      i += 2;
    } else {
      decoded += text[i];
    }
  }
  return decoded;
}

}  // namespace ludus::server
