#include "server/api/page.hpp"

#include <filesystem>

#include <boost/algorithm/string.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

#include "protocol/url.hpp"
#include "server/api/assets.hpp"
#include "server/api/languages.hpp"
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

void serve_filled(const HttpCall& call, std::string_view file, const Preview& preview,
                  std::string_view framers = no_framers) {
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
  boost::replace_all(html, "{{words}}", likely_words(*call.request));
  boost::replace_all(html, "{{embeds}}", call.services.embed_origins.empty() ? "off" : "on");
  call.respond(serve_html(*call.request, html, framers));
}

void serve_home(const HttpCall& call) {
  serve_filled(call, "home.html", {});
}

/// A match, a club, a game or a puzzle.
void serve_inner_page(const HttpCall& call) {
  const std::string& path = call.request->path;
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

void serve_embed(const HttpCall& call) {
  const std::string framers = boost::join(call.services.embed_origins, " ");
  serve_filled(call, "embed.html", {}, framers.empty() ? no_framers : framers);
}

/// The page's relative addresses would miss below a final slash.
void drop_final_slash(const HttpCall& call) {
  const HttpRequest& request = *call.request;
  const std::string name = std::filesystem::path(request.path).parent_path().filename();
  const std::string query = request.query.empty() ? "" : "?" + request.query;
  call.respond({.status = 308, .headers = {{"Location", "../" + name + query}}});
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

/// `path` has no final slash.
PageHandler find_screen(std::string_view path) {
  std::vector<std::string> parts;
  boost::split(parts, path.substr(1), boost::is_any_of("/"));
  if (parts.back().empty()) {
    return nullptr;
  }
  if (parts.size() == 2 && is_one_of(parts[0], {"m", "c", "g", "p"})) {
    return serve_inner_page;
  }
  if (parts.size() == 3 && parts[0] == "embed" &&
      is_one_of(parts[1], {"m", "play", "learn", "puzzle", "position"})) {
    return serve_embed;
  }
  return path == "/kiosk" ? serve_home : nullptr;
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
  if (!path.starts_with('/')) {
    return nullptr;
  }
  if (path.ends_with('/')) {
    path.remove_suffix(1);
    return find_screen(path) != nullptr ? drop_final_slash : nullptr;
  }
  return find_screen(path);
}

}  // namespace ludus::server
