#pragma once

// The files of the browser client, which are built into the server.

#include <optional>

#include "server/net/http.hpp"

namespace ludus::server {

inline constexpr std::string_view no_framers = "'none'";

struct PackedFile {
  std::string type;
  std::string hash;
  std::string_view plain;
  std::string_view gzipped;
};

/// Null if the page has no such file.
const PackedFile* find_packed(std::string_view path);

/// Compressed if the client takes that, and with no body if the client has it already.
HttpResponse serve_packed(const HttpRequest& request, const PackedFile& file, const char* caching,
                          std::string_view framers = no_framers);
/// The same for a page that has been filled in. `framers` may show it in a frame.
HttpResponse serve_html(const HttpRequest& request, const std::string& html,
                        std::string_view framers);

std::string gzipped(std::string text);
/// `packed` is `plain`, gzipped.
HttpResponse serve_json(const HttpRequest& request, const std::string& plain,
                        const std::string& packed);

}  // namespace ludus::server
