#pragma once

#include <string>
#include <vector>

#include "server/net/http.hpp"

namespace ludus::server {

/// Which sites' pages may use this server from a visitor's browser.
class Origins {
 public:
  /// URLs, of which only the origins count, or "*".
  explicit Origins(const std::vector<std::string>& allowed);

  /// True for a program, which sends no `Origin`, for our own page, and for an allowed site.
  bool admit(const HttpRequest& request) const;
  /// The CORS headers that let an allowed site read the answer.
  HttpHeaders sharing_headers(const HttpRequest& request) const;

 private:
  bool is_listed(std::string_view origin) const;

  std::vector<std::string> allowed_;
};

}  // namespace ludus::server
