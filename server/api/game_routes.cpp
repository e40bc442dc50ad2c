#include <map>

#include <fmt/core.h>

#include "engine/catalog.hpp"
#include "protocol/codec.hpp"
#include "protocol/describe.hpp"
#include "server/api/assets.hpp"
#include "server/api/languages.hpp"
#include "server/api/routes.hpp"
#include "server/core/matches/position_key.hpp"

namespace ludus::server {
namespace {

namespace code = protocol::code;

template <class T>
using OrRefusal = Expected<T, HttpResponse>;

HttpResponse bad_request(std::string message) {
  return error_response(400, code::bad_request, std::move(message));
}

OrRefusal<Game> first_position(const protocol::PositionsQuery& query) {
  auto start = new_game(*query.rules);
  if (!start) {
    return error_response(400, code::unknown_rules, start.error().message);
  }
  if (!query.from && !query.arrangement) {
    return std::move(*start);
  }
  if (query.from && query.arrangement) {
    return bad_request(R"(give "from" or "arrangement", not both)");
  }
  auto game = query.from ? game_from(*query.rules, *query.from)
                         : game_from(*query.rules, protocol::arrangement_of(*query.arrangement));
  if (!game) {
    return refusal_response(400, protocol::describe_error(game.error()));
  }
  return std::move(*game);
}

/// For a query with `rules`.
OrRefusal<Game> game_after(const protocol::PositionsQuery& query) {
  auto start = first_position(query);
  if (!start) {
    return start;
  }
  std::vector<std::string> steps = query.steps.value_or(std::vector<std::string>());
  if (steps.size() > limits::steps_per_match) {
    return bad_request(fmt::format("a game may have {} steps", limits::steps_per_match));
  }
  std::ranges::transform(steps, steps.begin(), tidy_step);
  auto game = play_on(std::move(*start), steps);
  if (!game) {
    return error_response(400, code::illegal_move, game.error().message);
  }
  return std::move(*game);
}

HttpResponse positions(const HttpRequest& request) {
  const auto query = positions_query(request);
  if (query && query->record) {
    return recorded_positions(*query);
  }
  const auto game = query ? game_of(*query) : bad_request(query.error().message);
  return game ? document_response(protocol::positions_of(*game, query->since.value_or(0)))
              : game.error();
}

struct AnalysisJob {
  std::shared_ptr<const Game> game;
  Millis time;
};

OrRefusal<AnalysisJob> analysis_job(const std::string& body) {
  const auto query = protocol::decode_document<protocol::AnalysisQuery>(body);
  if (!query) {
    return bad_request(query.error().message);
  }
  const Millis time = query->ms ? Millis(*query->ms) : limits::usual_analysis_time;
  if (time < Millis(1) || time > limits::max_analysis_time) {
    return bad_request(
        fmt::format("\"ms\" must be from 1 to {}", limits::max_analysis_time.count()));
  }
  auto game = game_after({.rules = query->rules, .steps = query->steps, .from = query->from});
  if (!game) {
    return game.error();
  }
  if (game->ending()) {
    return error_response(400, code::finished, "the game is over, so there is no step to weigh");
  }
  return AnalysisJob{std::make_shared<const Game>(std::move(*game)), time};
}

void start_analysis(const HttpCall& call, const AnalysisJob& job) {
  const auto done = [respond = call.respond, game = job.game](std::optional<Analysis> analysis) {
    respond(analysis ? document_response(protocol::describe_analysis(*game, *analysis))
                     : too_many("too many analyses are waiting; ask again in a moment"));
  };
  call.services.search.analyse(call.asker, job.game, job.time, done);
}

void analyse_if_allowed(const HttpCall& call, OrRefusal<AnalysisJob> job) {
  if (!job) {
    call.respond(job.error());
    return;
  }
  unless_in_rated_play(call, {position_key(*job->game)},
                       [call, job = *job] { start_analysis(call, job); });
}

}  // namespace

HttpResponse refusal_response(unsigned status, const protocol::Error& error) {
  return {status, "application/json", protocol::encode(error)};
}

Expected<Game, HttpResponse> game_of(const protocol::PositionsQuery& query) {
  if (query.record) {
    return recorded_game(query);
  }
  if (!query.rules) {
    return bad_request(R"(give either "record", or "rules" with "steps")");
  }
  return game_after(query);
}

void unless_in_rated_play(const HttpCall& call, std::vector<std::int64_t> positions,
                          std::function<void()> go_on) {
  if (positions.empty()) {
    go_on();
    return;
  }
  call.services.backend.ask_hub(
      {.kind = HubCall::Kind::guards_position, .positions = std::move(positions)},
      [respond = call.respond, go_on = std::move(go_on)](const std::optional<HubAnswer>& answer) {
        if (!answer) {
          respond(storage_unavailable());
        } else if (answer->yes) {
          respond(refusal_response(403, in_rated_play()));
        } else {
          go_on();
        }
      });
}

void get_games(const HttpCall& call) {
  static std::map<const protocol::Phrasebook*, std::pair<std::string, std::string>> by_language;
  auto& [plain, packed] = by_language[phrasebook_for(*call.request)];
  if (plain.empty()) {
    plain = translated_response(*call.request, protocol::describe_catalogue()).body;
    packed = gzipped(plain);
  }
  call.respond(serve_json(*call.request, plain, packed));
}

void get_rule_set(const HttpCall& call) {
  const auto game = new_game(call.name);
  call.respond(game ? translated_response(*call.request, protocol::describe_rules(*game))
                    : error_response(404, code::unknown_rules, game.error().message));
}

void get_family(const HttpCall& call) {
  const auto game = new_game(call.name);
  call.respond(game ? translated_response(*call.request, protocol::describe_family(*game))
                    : error_response(404, code::unknown_rules, game.error().message));
}

void post_positions(const HttpCall& call) {
  answer_off_loop(call,
                  [request = call.request](Database& /*database*/) { return positions(*request); });
}

void post_analysis(const HttpCall& call) {
  off_loop<OrRefusal<AnalysisJob>>(
      call,
      [request = call.request](Database& /*database*/) { return analysis_job(request->body); },
      analyse_if_allowed);
}

}  // namespace ludus::server
