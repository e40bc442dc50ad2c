#include "server/api/page.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

#include "protocol/url.hpp"
#include "server/api/assets.hpp"
#include "server/api/previews.hpp"

namespace ludus::server {
namespace {

std::string escaped(std::string text) {
  for (const auto& [plain, entity] :
       {std::pair("&", "&amp;"), {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"{", "&#123;"}}) {
    boost::replace_all(text, plain, entity);
  }
  return text;
}

/// Chat programs need a picture's whole address.
std::string base_url(const HttpCall& call) {
  const bool secure = call.request->header("x-forwarded-proto").starts_with("https");
  return call.services.public_url.value_or(
      fmt::format("{}://{}", secure ? "https" : "http", call.request->header("host")));
}

void serve_filled(const HttpCall& call, std::string_view file, const Preview& preview) {
  const std::string& name = call.services.site.name;
  std::string picture =
      base_url(call) + "/api/games/" + protocol::percent_encoded(preview.rules) + "/picture";
  if (preview.setup) {
    picture += "?from=" + protocol::percent_encoded(*preview.setup);
  }
  std::string html(find_packed(file)->plain);
  boost::replace_all(html, "{{name}}", escaped(name));
  boost::replace_all(html, "{{title}}", escaped(preview.title.empty() ? name : preview.title));
  boost::replace_all(html, "{{description}}", escaped(preview.description));
  boost::replace_all(html, "{{picture}}", escaped(picture));
  call.respond(serve_html(*call.request, html));
}

void serve_home(const HttpCall& call) {
  serve_filled(call, "home.html", {});
}

/// A match, a club, a game or a puzzle.
void serve_inner_page(const HttpCall& call) {
  const std::string& path = call.request->path;
  if (path.ends_with('/')) {
    // One level deeper, the page's relative addresses would miss.
    call.respond(
        {.status = 308, .headers = {{"Location", "../" + path.substr(3, path.size() - 4)}}});
    return;
  }
  const std::string id = protocol::percent_decoded(path.substr(3));
  if (path[1] == 'm') {
    const auto serve = [call](const Expected<std::optional<Preview>>& preview) {
      serve_filled(call, "inner.html", preview ? preview->value_or(Preview{}) : Preview{});
    };
    call.services.hub.read_match<Preview>(call.asker, id, preview_of_match, serve);
  } else if (path[1] == 'c') {
    serve_filled(call, "inner.html", {});
  } else {
    serve_filled(call, "inner.html", path[1] == 'g' ? preview_of_game(id) : preview_of_puzzle(id));
  }
}

void serve_asset(const HttpCall& call) {
  const std::string& path = call.request->path;
  const char* caching = path == "/sw.js" ? "no-cache" : "public, max-age=31536000, immutable";
  call.respond(serve_packed(*call.request, *find_packed(path.substr(1)), caching));
}

}  // namespace

PageHandler find_page(std::string_view path) {
  if (path == "/") {
    return serve_home;
  }
  if ((path == "/sw.js" || path.starts_with("/assets/")) &&
      find_packed(path.substr(1)) != nullptr) {
    return serve_asset;
  }
  const bool is_inner = path.size() > 3 && path[2] == '/' && path[3] != '/' &&
                        std::string_view("mcgp").find(path[1]) != std::string_view::npos &&
                        path.find('/', 3) >= path.size() - 1;
  return is_inner ? serve_inner_page : nullptr;
}

}  // namespace ludus::server
