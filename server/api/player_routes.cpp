// Profiles, histories and leaderboards. All are read off the event loop, each from one index.

#include <limits>

#include "engine/catalog.hpp"
#include "protocol/record/record.hpp"
#include "protocol/text.hpp"
#include "server/api/routes.hpp"
#include "server/core/matches/match.hpp"
#include "server/core/players/credentials.hpp"
#include "server/core/players/glicko.hpp"
#include "server/runtime/host.hpp"
#include "server/store/queries.hpp"

namespace ludus::server {
namespace {

/// Answers with what `present` makes of the account that the path names.
template <class Present>
void answer_with_account(const HttpCall& call, const Present& present) {
  answer_off_loop(call, [name = call.name, present](Database& database) {
    const auto account = read_account(database, name);
    return account && !account->banned
               ? present(database, *account)
               : error_response(404, protocol::code::not_found, "no account has this name");
  });
}

protocol::Profile profile_of(Database& database, const StoredPlayer& player) {
  const PlayerRecord& record = player.record;
  protocol::Profile profile{.id = record.id,
                            .name = record.name,
                            .account = on_wire(record.account->kind),
                            .registered_at = record.account->registered_at,
                            .results = read_results(database, record.id)};
  for (const GameInfo& info : catalog()) {
    if (info.rated) {
      profile.ratings[info.id] = glicko::show({});
    }
  }
  for (const auto& [rules, rating] : player.ratings) {
    profile.ratings[rules] = glicko::show(glicko::aged(rating, current_time().wall));
  }
  return profile;
}

HttpResponse summaries_of(const ArchivePage& page) {
  protocol::PastMatches past{.next = page.next};
  for (const MatchRecord& record : page.matches) {
    past.matches.push_back(summarize(record.header));
  }
  return document_response(past);
}

HttpResponse records_of(const ArchivePage& page) {
  protocol::ExportPage exported{.next = page.next};
  for (const MatchRecord& record : page.matches) {
    const auto match = Match::restore(record, {});
    if (!match) {
      return error_response(503, protocol::code::unavailable, match.error().message);
    }
    exported.matches.push_back({record.header.id, protocol::write_record(match->report())});
  }
  return document_response(exported);
}

/// Answers with a page of a player's matches: the public ones, or with their token all.
void answer_with_history(const HttpCall& call, HttpResponse (*present)(const ArchivePage&)) {
  constexpr std::int64_t newest = std::numeric_limits<std::int64_t>::max();
  const auto before = read_number(*call.request, "before", newest, newest);
  if (!before) {
    call.respond(error_response(400, protocol::code::bad_request, before.error().message));
    return;
  }
  answer_off_loop(call, [id = protocol::printable(call.name, limits::player_id_chars),
                         before = *before, request = call.request, present](Database& database) {
    const StoredPlayers found = read_players(database, {id});
    if (found.empty() || found.at(id).banned) {
      return error_response(404, protocol::code::not_found, "there is no player with this id");
    }
    const std::string token(request->bearer_token());
    const bool is_owner =
        std::ranges::count(found.at(id).record.token_hashes, hash_token(token)) > 0;
    if (!is_owner && !request->header("authorization").empty()) {
      return error_response(403, protocol::code::bad_token, "that token is not this player's");
    }
    return present(read_past_matches(database, id, before, is_owner));
  });
}

}  // namespace

void get_profile(const HttpCall& call) {
  answer_with_account(call, [](Database& database, const StoredPlayer& player) {
    return document_response(profile_of(database, player));
  });
}

void get_rating_history(const HttpCall& call) {
  const auto game = new_game(call.request->parameter("rules").value_or(""));
  if (!game) {
    call.respond(error_response(400, protocol::code::unknown_rules, game.error().message));
    return;
  }
  answer_with_account(call, [rules = game->rules()](Database& database,
                                                    const StoredPlayer& player) {
    protocol::RatingHistory history{.rules = rules,
                                    .start = static_cast<int>(RatingRecord{}.rating)};
    if (const auto rating = player.ratings.find(rules); rating != player.ratings.end()) {
      history.points = read_rating_points(database, player.record.id, rules, rating->second.games);
    }
    return document_response(history);
  });
}

void get_past_matches(const HttpCall& call) {
  answer_with_history(call, summaries_of);
}

void get_export(const HttpCall& call) {
  answer_with_history(call, records_of);
}

void get_leaderboard(const HttpCall& call) {
  const auto game = new_game(call.name);
  if (!game) {
    call.respond(error_response(404, protocol::code::unknown_rules, game.error().message));
    return;
  }
  answer_off_loop(call, [rules = game->rules()](Database& database) {
    return document_response(
        protocol::Leaderboard{rules, read_leaders(database, rules, current_time().wall)});
  });
}

}  // namespace ludus::server
