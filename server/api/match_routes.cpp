#include <charconv>
#include <limits>

#include <fmt/core.h>

#include "protocol/codec.hpp"
#include "protocol/record/record.hpp"
#include "protocol/text.hpp"
#include "server/api/routes.hpp"
#include "server/core/credentials.hpp"
#include "server/core/match.hpp"
#include "server/store/queries.hpp"

namespace ludus::server {
namespace {

namespace code = protocol::code;
using FoundMatch = std::optional<MatchRecord>;

Expected<std::int64_t> read_number(const HttpRequest& request, std::string_view name,
                                   std::int64_t usual, std::int64_t max) {
  const auto text = request.parameter(name);
  if (!text) {
    return usual;
  }
  std::int64_t value = 0;
  const char* last = text->data() + text->size();
  const auto [end, error] = std::from_chars(text->data(), last, value);
  if (error != std::errc() || end != last || value < 0 || value > max) {
    return Failure{fmt::format("\"{}\" must be a whole number from 0 to {}", name, max)};
  }
  return value;
}

/// Answers with what `present` makes of the match, which is replayed off the event loop.
void answer_with_match(const HttpCall& call,
                       HttpResponse (*present)(const protocol::MatchReport&)) {
  with_match(call, call.name, [call, present](MatchRecord found) {
    answer_off_loop(call, [present, record = std::move(found)](Database& /*database*/) {
      const auto match = Match::restore(record, {});
      return match ? present(match->report())
                   : error_response(503, code::unavailable, match.error().message);
    });
  });
}

HttpResponse past_matches(Database& database, const std::string& id, std::int64_t before,
                          const std::string& authorization) {
  constexpr std::string_view scheme = "Bearer ";
  const auto player = read_player(database, id);
  if (!player) {
    return error_response(404, code::not_found, "there is no player with this id");
  }
  const bool is_owner =
      authorization.starts_with(scheme) &&
      std::ranges::count(player->token_hashes, hash_token(authorization.substr(scheme.size()))) > 0;
  if (!is_owner && !authorization.empty()) {
    return error_response(403, code::bad_token, "that token is not this player's");
  }
  return json_response(
      protocol::encode_document(read_past_matches(database, id, before, is_owner)));
}

}  // namespace

void find_match(Services& services, const std::string& id,
                std::function<void(Expected<FoundMatch>)> done) {
  const auto live = std::make_shared<FoundMatch>();
  const auto finish = [&services, id, live, done = std::move(done)](bool committed) {
    if (!committed) {
      done(Failure{"the server cannot reach its storage just now"});
    } else if (*live) {
      done(std::move(*live));
    } else {
      services.queries.run<FoundMatch>([id](Database& base) { return read_archived(base, id); },
                                       done);
    }
  };
  services.host.use_hub([&](Hub& hub) { *live = hub.find_match(id); }, finish);
}

void with_match(const HttpCall& call, const std::string& id, std::function<void(MatchRecord)> use) {
  find_match(call.services, id, [call, id, use = std::move(use)](Expected<FoundMatch> found) {
    if (!found) {
      call.respond(error_response(503, code::unavailable, found.error().message));
    } else if (!*found) {
      call.respond(error_response(
          404, code::unknown_match,
          fmt::format("there is no match \"{}\" on this server", protocol::printable(id, 32))));
    } else {
      use(std::move(**found));
    }
  });
}

void get_lobby(const HttpCall& call) {
  const auto page = read_number(call.request, "page", 0, limits::lobby_pages - 1);
  if (!page) {
    call.respond(error_response(400, code::bad_request, page.error().message));
    return;
  }
  const auto body = std::make_shared<std::string>();
  call.services.host.use_hub(
      [&](Hub& hub) {
        *body = protocol::encode(hub.lobby_page(static_cast<std::uint32_t>(*page)));
      },
      [body, respond = call.respond](bool committed) {
        respond(committed ? json_response(std::move(*body)) : storage_unavailable());
      });
}

void get_match(const HttpCall& call) {
  answer_with_match(call, [](const protocol::MatchReport& report) {
    return json_response(protocol::encode_document(report));
  });
}

void get_record(const HttpCall& call) {
  answer_with_match(call, [](const protocol::MatchReport& report) {
    const std::string file = fmt::format("attachment; filename=\"{}.ludus\"", report.match);
    return HttpResponse{.content_type = "text/plain; charset=utf-8",
                        .body = protocol::write_record(report),
                        .headers = {{"Content-Disposition", file}}};
  });
}

void get_past_matches(const HttpCall& call) {
  constexpr std::int64_t newest = std::numeric_limits<std::int64_t>::max();
  const auto before = read_number(call.request, "before", newest, newest);
  if (!before) {
    call.respond(error_response(400, code::bad_request, before.error().message));
    return;
  }
  const std::string authorization(call.request.header("authorization"));
  answer_off_loop(call, [id = call.name, before = *before, authorization](Database& database) {
    return past_matches(database, id, before, authorization);
  });
}

}  // namespace ludus::server
