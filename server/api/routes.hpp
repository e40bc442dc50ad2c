#pragma once

// The handlers of the HTTP routes. protocol/openapi.json describes them.

#include <optional>
#include <string>

#include "protocol/codec.hpp"
#include "protocol/documents.hpp"
#include "server/api/hub_reader.hpp"
#include "server/lessons/library.hpp"
#include "server/net/http.hpp"
#include "server/runtime/backend.hpp"
#include "server/workers/query_thread.hpp"

namespace ludus::server {

/// The parts of a running server that routes and admin commands use.
struct Services {
  Backend& backend;
  Passwords& passwords;
  QueryThread& queries;
  SearchPool& search;
  const lessons::Library& lessons;
  const protocol::SiteInfo& site;
  const std::optional<std::string>& public_url;
  const std::vector<std::string>& embed_origins;
  HubReader hub{backend, queries};
};

struct HttpCall {
  Services& services;
  std::shared_ptr<const HttpRequest> request;  ///< Shared, since its body may be large.
  Asker asker;
  std::string name;  ///< The part of the path that the route leaves open, decoded.
  Respond respond;
};

template <class Document>
HttpResponse document_response(const Document& document) {
  return json_response(protocol::encode_document(document));
}

HttpResponse storage_unavailable();
HttpResponse unknown_match(const std::string& id);

/// Goes on with what `work` makes on the query thread, or else answers the call with a refusal.
template <class T>
void off_loop(const HttpCall& call, std::function<T(Database&)> work,
              void (*go_on)(const HttpCall&, T)) {
  call.services.queries.run<T>(call.asker, std::move(work), [call, go_on](Expected<T> made) {
    if (made) {
      go_on(call, std::move(*made));
    } else {
      call.respond(error_response(503, protocol::code::unavailable, made.error().message));
    }
  });
}

/// The same, for work on a match.
template <class T>
void with_match(const HttpCall& call, const std::string& id, std::function<T(MatchRecord)> work,
                void (*go_on)(const HttpCall&, T)) {
  const auto done = [call, id, go_on](Expected<std::optional<T>> made) {
    if (!made) {
      call.respond(error_response(503, protocol::code::unavailable, made.error().message));
    } else if (!*made) {
      call.respond(unknown_match(id));
    } else {
      go_on(call, std::move(**made));
    }
  };
  call.services.hub.read_match<T>(call.asker, id, std::move(work), done);
}

void answer_call(const HttpCall& call, HttpResponse response);

// match_routes.cpp
void get_lobby(const HttpCall& call);
void get_match(const HttpCall& call);
void get_record(const HttpCall& call);
/// A whole number from the query, or `usual` if it is not there.
Expected<std::int64_t> read_number(const HttpRequest& request, std::string_view name,
                                   std::int64_t usual, std::int64_t max);

// player_routes.cpp
void get_profile(const HttpCall& call);
void get_rating_history(const HttpCall& call);
void get_past_matches(const HttpCall& call);
void get_export(const HttpCall& call);
void get_leaderboard(const HttpCall& call);

// site_routes.cpp
void get_site(const HttpCall& call);
void get_showcase(const HttpCall& call);
void get_manifest(const HttpCall& call);
void get_icon(const HttpCall& call);
void get_picture(const HttpCall& call);

// device_routes.cpp
void post_keep_token(const HttpCall& call);
void post_recall_token(const HttpCall& call);

// moderation_routes.cpp
void get_moderation_list(const HttpCall& call);
void post_order(const HttpCall& call);

// club_routes.cpp
void get_club_results(const HttpCall& call);
void get_club_table(const HttpCall& call);
void get_club_games(const HttpCall& call);
void get_tournaments(const HttpCall& call);
void get_tournament(const HttpCall& call);

// game_routes.cpp
void get_games(const HttpCall& call);
void get_rule_set(const HttpCall& call);
void get_family(const HttpCall& call);
void post_positions(const HttpCall& call);
void post_analysis(const HttpCall& call);
/// Replays a record, or rules with steps. Too slow for the event loop.
Expected<Game, HttpResponse> game_of(const protocol::PositionsQuery& query);
HttpResponse refusal_response(unsigned status, const protocol::Error& error);

// lesson_routes.cpp
void get_lessons(const HttpCall& call);
void post_lesson_attempt(const HttpCall& call);

// puzzle_routes.cpp
void get_puzzle_sets(const HttpCall& call);
void get_puzzles(const HttpCall& call);
void post_puzzle_attempt(const HttpCall& call);

// record_routes.cpp
void post_records(const HttpCall& call);
/// From JSON, or from a file's own bytes with the rest in the URL.
Expected<protocol::PositionsQuery> positions_query(const HttpRequest& request);
/// These two are for a query that has a `record`.
Expected<Game, HttpResponse> recorded_game(const protocol::PositionsQuery& query);
HttpResponse recorded_positions(const protocol::PositionsQuery& query);

// review_route.cpp
void post_review(const HttpCall& call);

/// Goes on unless a rated match that is past its opening stands in one of these positions.
void unless_in_rated_play(const HttpCall& call, std::vector<std::int64_t> positions,
                          std::function<void()> go_on);

/// Answers with what `work` makes on the query thread.
void answer_off_loop(const HttpCall& call, std::function<HttpResponse(Database&)> work);

}  // namespace ludus::server
