#include "server/store/lookups.hpp"

#include "server/store/moderation.hpp"
#include "server/store/queries.hpp"
#include "server/store/scorebooks.hpp"

namespace ludus::server {
namespace {

Keys keys_in(std::span<const Lookup> lookups, std::optional<std::string> Lookup::* member) {
  Keys keys;
  for (const Lookup& lookup : lookups) {
    if (const auto& key = lookup.*member) {
      keys.insert(*key);
    }
  }
  return keys;
}

template <class Row>
std::optional<Row> found_in(const std::map<std::string, Row>& rows,
                            const std::optional<std::string>& key) {
  const auto found = key ? rows.find(*key) : rows.end();
  return found == rows.end() ? std::nullopt : std::optional(found->second);
}

// The hub may store these copies again, after the erasure has passed them.
void apply_erasures(Database& database, StoredMatches& matches) {
  for (const Rows rows = database.query("SELECT player FROM erasures"); rows->next();) {
    const std::string player(rows->text(0));
    for (auto& [id, match] : matches) {
      erase_player(match.header, match.chat, player);
    }
  }
}

std::optional<std::string> offerer_in(const std::optional<MatchRecord>& match) {
  const Occupant* offerer = match ? lasting_offerer(match->header) : nullptr;
  return offerer != nullptr ? std::optional(offerer->id) : std::nullopt;
}

StoredPlayers read_offerers(Database& database, const StoredMatches& matches) {
  Keys ids;
  for (const auto& [id, match] : matches) {
    if (const Occupant* offerer = lasting_offerer(match.header)) {
      ids.insert(offerer->id);
    }
  }
  return read_players(database, ids);
}

std::optional<std::string> tournament_name(Database& database, const std::string& club) {
  const auto book = read_scorebook(database, club, 1);
  return book && book->tournament ? std::optional(book->name) : std::nullopt;
}

void answer_together(Database& database, std::span<const Lookup> lookups,
                     std::vector<LookupResult>& results) {
  StoredMatches matches = read_archived_matches(database, keys_in(lookups, &Lookup::match));
  if (!matches.empty()) {
    apply_renamings(database, matches);
    apply_erasures(database, matches);
  }
  const StoredPlayers holders = read_holders(database, keys_in(lookups, &Lookup::credential));
  const StoredPlayers accounts = read_accounts(database, keys_in(lookups, &Lookup::name));
  const StoredPlayers offerers = read_offerers(database, matches);
  const StoredPlayers players = read_players(database, keys_in(lookups, &Lookup::player));
  for (const Lookup& lookup : lookups) {
    LookupResult result{.connection = lookup.connection,
                        .match = found_in(matches, lookup.match),
                        .holder = found_in(holders, lookup.credential),
                        .named = found_in(accounts, lookup.name),
                        .player = found_in(players, lookup.player)};
    result.offerer = found_in(offerers, offerer_in(result.match));
    if (lookup.tournament) {
      result.tournament_name = tournament_name(database, *lookup.tournament);
    }
    results.push_back(std::move(result));
  }
}

void fail_all(std::span<const Lookup> lookups, const StoreError& error,
              std::vector<LookupResult>& results) {
  for (const Lookup& lookup : lookups) {
    results.push_back({.connection = lookup.connection, .failure = Failure{error.what()}});
  }
}

/// Halves the lookups until a damaged row fails only those that need it.
void answer_around_damage(Database& database, std::span<const Lookup> lookups,
                          std::vector<LookupResult>& results) {
  try {
    answer_together(database, lookups, results);
  } catch (const DamagedRow& error) {
    if (const std::size_t half = lookups.size() / 2; half > 0) {
      answer_around_damage(database, lookups.first(half), results);
      answer_around_damage(database, lookups.subspan(half), results);
    } else {
      fail_all(lookups, error, results);
    }
  } catch (const StoreError& error) {
    fail_all(lookups, error, results);
  }
}

}  // namespace

std::vector<LookupResult> answer_lookups(Database& database, std::span<const Lookup> lookups) {
  std::vector<LookupResult> results;
  if (!lookups.empty()) {
    results.reserve(lookups.size());
    answer_around_damage(database, lookups, results);
  }
  return results;
}

}  // namespace ludus::server
