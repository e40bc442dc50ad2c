#include "server/store/showcase.hpp"

#include "server/core/matches/wire.hpp"
#include "server/store/row_codec.hpp"

namespace ludus::server {
namespace {

struct Exhibit {
  std::int64_t number = 0;
  std::int64_t merit = 0;
};

/// A match is notable if it was played out or given up, and more so between stronger players.
std::int64_t merit_of(const MatchHeader& match) {
  if (match.result->reason == "abandoned" || match.result->reason == "timeout") {
    return 0;
  }
  std::int64_t merit = 1;
  for (const Side side : both_sides) {
    const Occupant& player = *match.players[side];
    merit += player.strength ? player.strength->rating : player.bot.value_or(limits::bot_levels);
  }
  return merit;
}

std::vector<protocol::MatchSummary> take_first(Database& database, std::vector<Exhibit>& exhibits) {
  std::vector<protocol::MatchSummary> summaries;
  for (; !exhibits.empty() && summaries.size() < limits::showcase_shown;
       exhibits.erase(exhibits.begin())) {
    if (const Rows rows =
            database.query("SELECT record FROM archive WHERE number = ?", exhibits.front().number);
        rows->next()) {
      summaries.push_back(summarize(decode_row<MatchRecord>(rows->text(0)).header));
    }
  }
  return summaries;
}

}  // namespace

void offer_to_showcase(Database& database, const MatchRecord& match) {
  const MatchHeader& header = match.header;
  const auto& [white, black] = header.players;
  if (header.listed && header.result && header.result != Result::aborted() &&
      white->id != black->id && match.steps.size() >= limits::showcase_min_steps) {
    database.run("INSERT INTO showcase SELECT number, ?, ?, ? FROM archive WHERE id = ?", white->id,
                 black->id, merit_of(header), header.id);
  }
}

void trim_showcase(Database& database) {
  database.run(
      "DELETE FROM showcase WHERE match <= (SELECT match FROM showcase ORDER BY match DESC LIMIT 1 "
      "OFFSET ?)",
      limits::showcase_size);
}

protocol::Showcase read_showcase(Database& database) {
  std::vector<Exhibit> exhibits;
  for (const Rows rows = database.query("SELECT match, merit FROM showcase WHERE NOT EXISTS "
                                        "(SELECT 1 FROM players WHERE id IN (white, black) AND "
                                        "banned = 1) ORDER BY match DESC LIMIT ?",
                                        limits::showcase_size);
       rows->next();) {
    exhibits.push_back({rows->integer(0), rows->integer(1)});
  }
  protocol::Showcase showcase{.recent = take_first(database, exhibits)};
  std::erase_if(exhibits, [](const Exhibit& exhibit) { return exhibit.merit == 0; });
  std::ranges::stable_sort(exhibits, std::greater(), &Exhibit::merit);
  showcase.notable = take_first(database, exhibits);
  return showcase;
}

}  // namespace ludus::server
