#include "tests/simulation/witness.hpp"

#include <cmath>

#include <doctest/doctest.h>

#include "engine/catalog.hpp"
#include "protocol/dice.hpp"
#include "protocol/names.hpp"
#include "server/core/matches/match.hpp"
#include "server/store/queries.hpp"
#include "server/store/row_codec.hpp"
#include "server/store/scorebooks.hpp"

namespace ludus::test {
namespace {

using namespace protocol;

std::optional<server::MatchRecord> archived(Rig& rig, const std::string& match) {
  return rig.store().look_up({.match = match}).match;
}

/// Remembers the first value, and says whether this one is the same.
template <class T>
bool never_changes(std::optional<T>& first, const T& value) {
  first = first.value_or(value);
  return first == value;
}

}  // namespace

Witness::Story& Witness::story_of(const std::string& match) {
  if (!has_seen(match)) {
    ids_.push_back(match);
  }
  return stories_[match];
}

void Witness::saw(const State& state) {
  CAPTURE(state.match);
  Story& story = story_of(state.match);
  // No restart forks a match or changes a roll, and rev orders its states.
  REQUIRE(story.position_at_seq.emplace(state.seq, state.position).first->second == state.position);
  const auto entry = story.seq_at_rev.emplace(state.rev, state.seq).first;
  REQUIRE(entry->second == state.seq);
  REQUIRE((entry == story.seq_at_rev.begin() || std::prev(entry)->second <= state.seq));
  REQUIRE((std::next(entry) == story.seq_at_rev.end() || std::next(entry)->second >= state.seq));

  check_beginning(story, state);
  REQUIRE((state.status == Status::playing) == !state.legal.empty());
  if (state.clock) {
    REQUIRE(std::min(state.clock->white_ms, state.clock->black_ms) >= 0);
    tally_["held clock"] += state.clock->held_ms ? 1 : 0;
  }
  if (state.dice) {
    REQUIRE(never_changes(story.commit, state.dice->commit));
    REQUIRE(state.dice->seed.has_value() == state.result.has_value());
  }
  if (state.rematch) {
    tally_["rematch"] += story.rematch ? 0 : 1;
    REQUIRE(never_changes(story.rematch, *state.rematch));
  }
  tally_["takeback"] += state.seq > state.ply ? 1 : 0;
  check_result(story, state);
}

void Witness::saw(const Club& club) {
  std::set<std::string> names;
  for (const ClubMember& member : club.members) {
    const std::uint32_t games = member.wins + member.draws + member.losses;
    REQUIRE(games <= club.round + results_entered_[club.club]);
    REQUIRE((names.insert(member.name).second || member.name == deleted_name));
    tally_[club.tournament ? "tournament point" : "club point"] += member.points > 0 ? 1 : 0;
  }
}

void Witness::saw(const Desk& desk) {
  codes_ = {desk.key};
  for (const Pupil& pupil : desk.pupils) {
    if (pupil.card) {
      codes_.push_back(*pupil.card);
    }
    for (const HomeworkProgress& progress : pupil.homework) {
      tally_["homework done"] += progress.done > 0 ? 1 : 0;
    }
  }
}

void Witness::check_scorebooks(Rig& rig) const {
  for (const auto& [club, seasons] : seasons_ended_) {
    const auto stored = rig.hub().find_club(club);
    for (std::uint32_t season = 1; stored && season < stored->record.season; ++season) {
      REQUIRE(server::read_scorebook(rig.database(), club, season));
      ++tally_["season kept"];
    }
    REQUIRE((!stored || stored->record.season > seasons));
  }
  for (const Tournament& past : server::read_past_tournaments(rig.database())) {
    REQUIRE_FALSE(rig.hub().find_club(past.club));
    const server::Scorebook book = server::read_scorebook(rig.database(), past.club, 1).value();
    for (const server::RoundRecord& round : book.rounds) {
      for (const server::BoardRecord& board : round.boards) {
        REQUIRE(board.result);
        const auto match = board.match ? archived(rig, *board.match) : std::nullopt;
        REQUIRE((!match || match->header.result == board.result));
        ++tally_["tournament board checked"];
      }
    }
  }
}

void Witness::check_beginning(Story& story, const State& state) {
  REQUIRE(never_changes(story.from, state.from.value_or("")));
  if (state.rematch) {
    REQUIRE(never_changes(story_of(*state.rematch).from, *story.from));
    tally_["rematch from a setup"] += state.from ? 1 : 0;
  }
  if (!state.from) {
    return;
  }
  REQUIRE_FALSE(state.rated);
  if (state.ply == 0) {
    REQUIRE(state.position == game_from(state.rules, *state.from)->view());
    tally_["taken back to a setup"] += state.seq > 0 ? 1 : 0;
  }
}

void Witness::check_result(Story& story, const State& state) {
  if (!state.result) {
    REQUIRE(state.rev < story.first_finished_rev.value_or(state.rev + 1));
    return;
  }
  tally_["ended: " + state.result->reason] += story.result ? 0 : 1;
  REQUIRE(never_changes(story.result, *state.result));
  story.first_finished_rev = std::min(state.rev, story.first_finished_rev.value_or(state.rev));
}

void Witness::asked(const std::string& player, const RequestBody& request) {
  if (std::holds_alternative<SignOut>(request) || std::holds_alternative<DeleteAccount>(request)) {
    leavers_.insert(player);
  } else if (const auto* entered = std::get_if<AddResult>(&request)) {
    ++results_entered_[entered->club];
  }
}

void Witness::acknowledged(const RequestBody& request, const Ok& ok) {
  ++tally_[std::visit([](const auto& body) { return std::string(body.type); }, request)];
  if (const auto* move = std::get_if<Move>(&request)) {
    REQUIRE(story_of(move->match).moves_acknowledged.insert(move->seq).second);
  }
  if (const auto* opened = std::get_if<OpenClub::Answer>(&ok.answer)) {
    latest_club_ = opened->club;
  } else if (const auto* announced = std::get_if<Announce::Answer>(&ok.answer)) {
    latest_tournament_ = announced->club;
  } else if (const auto* season = std::get_if<NewSeason>(&request)) {
    ++seasons_ended_[season->club];
  } else if (const auto* created = std::get_if<Create::Answer>(&ok.answer)) {
    story_of(created->match).is_fleeting = std::get<Create>(request).fleeting == true;
  } else if (const auto* offer = std::get_if<MakeOffer::Answer>(&ok.answer);
             offer && offer->match) {
    story_of(*offer->match);
  }
}

void Witness::practised(const std::string& player, const RequestBody& request, const Ok& ok) {
  if (const auto* lesson = std::get_if<FinishStep>(&request)) {
    results_[player][lesson->step] = true;
  } else if (const auto* puzzle = std::get_if<FinishPuzzle>(&request)) {
    results_[player].emplace(puzzle->puzzle, std::get<FinishPuzzle::Answer>(ok.answer).solved);
  }
}

void Witness::check_progress(Rig& rig) const {
  rig.flush();
  for (const auto& [player, results] : results_) {
    std::map<std::string, bool> stored;
    for (const server::Rows rows =
             rig.database().query("SELECT record FROM exercises WHERE player = ?", player);
         rows->next();) {
      const auto record = server::decode_row<server::ExerciseRecord>(rows->text(0));
      REQUIRE(stored.emplace(record.id, record.solved).second);
    }
    REQUIRE((may_have_left(player) || std::ranges::includes(stored, results)));
    tally_["progress checked"] += may_have_left(player) ? 0 : 1;
  }
}

void Witness::refused(const Error& error) {
  ++tally_["refused: " + error.code];
}

void Witness::check_record(const Story& story, const server::MatchRecord& record) {
  const std::uint32_t seq = record.progress.seq;
  REQUIRE((story.position_at_seq.empty() || story.position_at_seq.rbegin()->first <= seq));
  REQUIRE((story.moves_acknowledged.empty() || *story.moves_acknowledged.rbegin() < seq));
  REQUIRE((!story.from || story.from == record.header.from.value_or("")));
  REQUIRE((!story.result || story.result == server::on_wire(record.header.result)));
}

void Witness::check_store(Rig& rig) const {
  rig.flush();
  const server::Snapshot journal = rig.store().recover();
  REQUIRE(journal.matches.size() == rig.hub().counts().unfinished_matches);
  REQUIRE(journal.clubs.size() == rig.hub().counts().clubs);
  REQUIRE(journal.set_aside.empty());
  std::set<std::string> seekers;
  for (const auto& [id, seek] : journal.seeks) {
    seekers.insert(seek.player.id);
  }
  REQUIRE(seekers.size() == rig.hub().counts().seekers);
  REQUIRE(journal.strikes.size() == rig.hub().counts().with_strikes);
  tally_["strikes stored"] += journal.strikes.empty() ? 0 : 1;
  for (const auto& [id, record] : journal.clubs) {
    REQUIRE(rig.hub().find_club(id) == record);
  }
  for (const auto& [id, record] : journal.matches) {
    CAPTURE(id);
    REQUIRE(rig.hub().find_match(id) == record);
    REQUIRE_FALSE(archived(rig, id));
  }
  for (const auto& [id, story] : stories_) {
    CAPTURE(id);
    const auto live = journal.matches.find(id);
    const auto record = live != journal.matches.end() ? live->second : archived(rig, id);
    REQUIRE(record);
    check_record(story, *record);
    const auto in_memory = rig.hub().find_match(id);
    REQUIRE((!in_memory || in_memory == record));
  }
}

void Witness::check_journal_size(Rig& rig, std::size_t floor) const {
  for (int slice = 0; slice < 30; ++slice) {
    rig.run_for(limits::compaction_pause);
    rig.flush();
  }
  const server::Snapshot journal = rig.store().recover();
  std::string live;
  for (const auto& [id, record] : journal.matches) {
    server::append_line(live, server::MatchSaved{record});
  }
  for (const auto& [id, club] : journal.clubs) {
    server::append_line(live, server::ClubSaved{club.record});
    for (const server::RoundRecord& round : club.rounds) {
      server::append_line(live, server::RoundSaved{id, round});
    }
  }
  for (const auto& [id, record] : journal.seeks) {
    server::append_line(live, server::SeekSaved{record});
  }
  for (const auto& [player, record] : journal.strikes) {
    server::append_line(live, server::StrikesSaved{record});
  }
  // The hub goes by weights, which may be out by half.
  REQUIRE(journal.bytes <= 2 * (floor + (limits::journal_growth * live.size())));
  ++tally_["journal weighed"];
}

void Witness::check_ratings(Rig& rig) const {
  rig.flush();
  for (const server::Rows accounts = rig.database().query("SELECT name FROM accounts");
       accounts->next();) {
    const auto player = server::read_account(rig.database(), std::string(accounts->text(0)));
    std::map<std::string, std::pair<std::uint32_t, int>> sums;  // Games and changes, by rule set.
    for (std::optional<std::int64_t> before = 1'000'000; before;) {
      const auto page = server::read_past_matches(rig.database(), player->record.id, *before, true);
      for (const server::MatchRecord& match : page.matches) {
        const auto& [white, black] = match.header.players;
        const auto& strength = (white->id == player->record.id ? white : black)->strength;
        const bool counts = strength && server::Match::restore(match, {})->counts();
        REQUIRE(counts == (strength && strength->change));
        if (counts) {
          ++sums[match.header.rules].first;
          sums[match.header.rules].second += strength->change.value();
          ++tally_["rated result checked"];
        }
      }
      before = page.next;
    }
    REQUIRE(sums.size() == player->ratings.size());
    for (const auto& [rules, rating] : player->ratings) {
      REQUIRE(rating.games == sums[rules].first);
      REQUIRE(std::lround(rating.rating) == 1500 + sums[rules].second);
    }
  }
}

bool Witness::is_fleeting(const std::string& match) const {
  return stories_.at(match).is_fleeting || std::ranges::any_of(stories_, [&](const auto& entry) {
           return entry.second.rematch == match && is_fleeting(entry.first);
         });
}

void Witness::check_all_finished(Rig& rig) const {
  for (const auto& [id, story] : stories_) {
    CAPTURE(id);
    const auto record = archived(rig, id);
    if (!record) {  // It has expired, which only an aborted or a fleeting match may.
      REQUIRE((is_fleeting(id) || story.result.value_or(Result::aborted()) == Result::aborted()));
      continue;
    }
    check_record(story, *record);
    const auto match = server::Match::restore(*record, {});
    REQUIRE(match);
    const MatchReport report = match->report();
    REQUIRE(report.result);
    REQUIRE_FALSE((report.dice && check_dice(match->game(), *report.dice)));
  }
}

void Witness::saw(const std::vector<protocol::Notice>& inbox, const std::string& player) {
  for (const auto& [kind, summary, tournament] : inbox) {
    if (kind == protocol::NoticeKind::turn) {
      REQUIRE(summary->players[*summary->turn]->id == player);
      ++tally_["turn in the inbox"];
    } else if (kind == protocol::NoticeKind::result) {
      REQUIRE((summary->result &&
               (summary->players.white->id == player || summary->players.black->id == player)));
      ++tally_["result in the inbox"];
    }
  }
}

}  // namespace ludus::test
