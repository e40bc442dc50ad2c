#include "server/core/clubs/scorebook.hpp"

#include "server/core/clubs/scores.hpp"
#include "server/core/matches/bots.hpp"

namespace ludus::server {
namespace {

using protocol::ClubMember;

protocol::Tournament tournament_of(const std::string& id, const std::string& name,
                                   const TournamentTerms& terms, std::size_t players) {
  protocol::Tournament shown{.club = id,
                             .name = name,
                             .system = static_cast<protocol::TournamentSystem>(terms.system),
                             .rules = terms.rules,
                             .clock = on_wire(terms.clock),
                             .rated = terms.rated,
                             .starts_at = terms.starts_at,
                             .status = Status::finished,
                             .players = static_cast<std::uint32_t>(players),
                             .bots = terms.admits_bots};
  (terms.system == TournamentSystem::arena ? shown.minutes : shown.rounds) = terms.length;
  return shown;
}

}  // namespace

std::vector<ClubMember> rows_of(const std::vector<MemberRecord>& members,
                                const std::vector<RoundRecord>& rounds, bool is_tournament) {
  std::vector<ClubMember> rows;
  for (const Score& score : rank_members(members, rounds)) {
    const MemberRecord& member = *score.member;
    ClubMember& row =
        rows.emplace_back(ClubMember{.id = member.player.id,
                                     .name = member.player.name,
                                     .points = score.half_points() / 2.0,
                                     .wins = score.wins,
                                     .draws = score.draws,
                                     .losses = score.losses,
                                     .account = on_wire(member.player.account),
                                     .rank = score.rank,
                                     .opponents_points = score.opponents_half_points / 2.0});
    if (is_tournament) {
      row.entry = static_cast<protocol::Participation>(member.entry);
    }
  }
  return rows;
}

Nullable<protocol::Occupant> seat_at(const std::vector<MemberRecord>& members,
                                     const BoardRecord& board, Side side) {
  for (const MemberRecord& member : members) {
    if (member.player.id == board.players[side]) {
      return on_wire(Occupant::of(member.player));
    }
  }
  if (board.bot && board.players[side].empty()) {
    return on_wire(bot_of(*board.bot));
  }
  return std::nullopt;
}

Status status_at(const TournamentTerms& terms, std::int64_t wall) {
  return wall < terms.starts_at ? Status::waiting : Status::playing;
}

protocol::Tournament show_tournament(const ClubRecord& club, std::int64_t wall) {
  protocol::Tournament shown =
      tournament_of(club.id, club.name, *club.tournament, club.members.size());
  shown.status = status_at(*club.tournament, wall);
  return shown;
}

protocol::Tournament show_tournament(const Scorebook& book) {
  return tournament_of(book.club, book.name, *book.tournament, book.members.size());
}

protocol::Results show_results(const Scorebook& book) {
  protocol::Results results{book.club, book.name, book.season,
                            rows_of(book.members, book.rounds, book.tournament.has_value())};
  if (book.tournament) {
    results.tournament = show_tournament(book);
  }
  std::size_t listed = 0;
  for (auto round = book.rounds.rbegin(); round != book.rounds.rend(); ++round) {
    if (book.tournament && listed >= limits::tournament_boards_listed) {
      break;
    }
    listed += round->boards.size();
    auto& shown = results.rounds.emplace_back(protocol::RoundResults{round->number, round->rules});
    for (const BoardRecord& board : round->boards) {
      shown.boards.push_back(
          {board.match,
           {seat_at(book.members, board, Side::white), seat_at(book.members, board, Side::black)},
           on_wire(board.result)});
    }
  }
  return results;
}

}  // namespace ludus::server
