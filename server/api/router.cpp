#include "server/api/router.hpp"

#include <array>

#include "protocol/codec.hpp"
#include "protocol/url.hpp"
#include "server/api/page.hpp"

namespace ludus::embedded {
extern const std::string_view openapi_json;
extern const std::string_view schema_json;
}  // namespace ludus::embedded

namespace ludus::server {
namespace {

namespace code = protocol::code;

void get_health(const HttpCall& call) {
  const protocol::Health health{"ok", LUDUS_VERSION};
  call.respond(call.services.backend.is_available() ? document_response(health)
                                                    : storage_unavailable());
}

void get_metrics(const HttpCall& call) {
  const Backend& backend = call.services.backend;
  call.respond({.content_type = "text/plain; version=0.0.4; charset=utf-8",
                .body = prometheus_text(backend.metrics(), backend.gauges())});
}

void get_openapi(const HttpCall& call) {
  call.respond(json_response(std::string(embedded::openapi_json)));
}

void get_schema(const HttpCall& call) {
  call.respond(json_response(std::string(embedded::schema_json)));
}

void get_without_upgrade(const HttpCall& call) {
  HttpResponse response = error_response(426, code::bad_request, "this route is a WebSocket");
  response.headers.emplace_back("Upgrade", "websocket");
  call.respond(std::move(response));
}

struct HttpRoute {
  std::string_view method;
  std::string_view pattern;  ///< A star stands for one segment.
  void (*handler)(const HttpCall&);
};

constexpr std::array routes{
    HttpRoute{"GET", "/healthz", get_health},
    HttpRoute{"GET", "/metrics", get_metrics},
    HttpRoute{"GET", "/ws", get_without_upgrade},
    HttpRoute{"GET", "/api/games", get_games},
    HttpRoute{"GET", "/api/games/*", get_rule_set},
    HttpRoute{"GET", "/api/games/*/family", get_family},
    HttpRoute{"GET", "/api/lessons", get_lessons},
    HttpRoute{"POST", "/api/lessons/attempts", post_lesson_attempt},
    HttpRoute{"GET", "/api/puzzles", get_puzzle_sets},
    HttpRoute{"GET", "/api/puzzles/*", get_puzzles},
    HttpRoute{"POST", "/api/puzzles/*/attempts", post_puzzle_attempt},
    HttpRoute{"GET", "/api/lobby", get_lobby},
    HttpRoute{"GET", "/api/matches/*", get_match},
    HttpRoute{"GET", "/api/matches/*/record", get_record},
    HttpRoute{"GET", "/api/players/*", get_profile},
    HttpRoute{"GET", "/api/players/*/ratings", get_rating_history},
    HttpRoute{"GET", "/api/players/*/matches", get_past_matches},
    HttpRoute{"GET", "/api/players/*/export", get_export},
    HttpRoute{"GET", "/api/leaderboards/*", get_leaderboard},
    HttpRoute{"GET", "/api/clubs/*/results", get_club_results},
    HttpRoute{"GET", "/api/clubs/*/results.csv", get_club_table},
    HttpRoute{"GET", "/api/clubs/*/games", get_club_games},
    HttpRoute{"GET", "/api/tournaments", get_tournaments},
    HttpRoute{"GET", "/api/tournaments/*", get_tournament},
    HttpRoute{"POST", "/api/positions", post_positions},
    HttpRoute{"POST", "/api/records", post_records},
    HttpRoute{"POST", "/api/analysis", post_analysis},
    HttpRoute{"POST", "/api/review", post_review},
    HttpRoute{"GET", "/api/games/*/picture", get_picture},
    HttpRoute{"GET", "/api/showcase", get_showcase},
    HttpRoute{"GET", "/api/site", get_site},
    HttpRoute{"POST", "/api/device/keep", post_keep_token},
    HttpRoute{"POST", "/api/device/recall", post_recall_token},
    HttpRoute{"GET", "/api/moderation/*", get_moderation_list},
    HttpRoute{"POST", "/api/moderation", post_order},
    HttpRoute{"GET", "/manifest.webmanifest", get_manifest},
    HttpRoute{"GET", "/icons/*", get_icon},
    HttpRoute{"GET", "/api/openapi.json", get_openapi},
    HttpRoute{"GET", "/api/schema.json", get_schema},
};

/// If the path fits the pattern, what stands in place of its star.
std::optional<std::string> fit(std::string_view pattern, std::string_view path) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) {
    return path == pattern ? std::optional<std::string>("") : std::nullopt;
  }
  if (!path.starts_with(pattern.substr(0, star))) {
    return std::nullopt;
  }
  const std::string_view rest = path.substr(star);
  const std::string_view segment = rest.substr(0, rest.find('/'));
  if (segment.empty() || rest.substr(segment.size()) != pattern.substr(star + 1)) {
    return std::nullopt;
  }
  return protocol::percent_decoded(segment);
}

HttpResponse not_found() {
  return error_response(404, code::not_found,
                        "there is no such route; /api/openapi.json lists them");
}

HttpResponse wrong_method(std::string_view allowed) {
  const std::string method(allowed);
  HttpResponse response = error_response(405, code::bad_request, "this route takes " + method);
  response.headers.emplace_back("Allow", method);
  return response;
}

/// The header is taken on trust: to lie in it takes time only from others on the same address.
Asker asker_of(const HttpRequest& request) {
  return {request.client,
          std::string(request.header("ludus-asker").substr(0, limits::asker_tag_bytes))};
}

Respond with_headers(Respond respond, HttpHeaders headers) {
  headers.emplace_back("X-Content-Type-Options", "nosniff");
  return [respond = std::move(respond), headers = std::move(headers)](HttpResponse response) {
    if (std::ranges::count(response.headers, "Cache-Control", &HttpHeaders::value_type::first) ==
        0) {
      response.headers.emplace_back("Cache-Control", "no-store");
    }
    response.headers.insert(response.headers.end(), headers.begin(), headers.end());
    respond(std::move(response));
  };
}

}  // namespace

HttpResponse storage_unavailable() {
  return error_response(503, code::unavailable, "the server cannot reach its storage just now");
}

void answer_call(const HttpCall& call, HttpResponse response) {
  call.respond(std::move(response));
}

void answer_off_loop(const HttpCall& call, std::function<HttpResponse(Database&)> work) {
  off_loop(call, std::move(work), answer_call);
}

void Router::serve(HttpRequest request, Respond respond) {
  for (const HttpRoute& route : routes) {
    auto name = fit(route.pattern, request.path);
    if (!name) {
      continue;
    }
    Respond finish = with_headers(std::move(respond), origins_.sharing_headers(request));
    if (request.method == route.method) {
      Asker asker = asker_of(request);
      route.handler({services_, std::make_shared<const HttpRequest>(std::move(request)),
                     std::move(asker), std::move(*name), std::move(finish)});
    } else {
      finish(request.method == "OPTIONS" ? HttpResponse{.status = 204}
                                         : wrong_method(route.method));
    }
    return;
  }
  const PageHandler handler = find_page(request.path);
  if (handler == nullptr || request.method != "GET") {
    respond(handler == nullptr ? not_found() : wrong_method("GET"));
    return;
  }
  Asker asker = asker_of(request);
  handler({services_, std::make_shared<const HttpRequest>(std::move(request)), std::move(asker), "",
           std::move(respond)});
}

std::optional<HttpResponse> Router::refuse_upgrade(const HttpRequest& request) {
  if (request.path != "/ws") {
    return not_found();
  }
  if (!origins_.admit(request)) {
    return error_response(403, code::not_allowed,
                          "pages from this origin may not connect; the operator can allow it with "
                          "--allow-origin");
  }
  return std::nullopt;
}

void Router::open(std::shared_ptr<WebSocket> socket, Caller caller) {
  services_.backend.open(std::move(socket), std::move(caller));
}

}  // namespace ludus::server
