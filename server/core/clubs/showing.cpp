#include "server/core/clubs/showing.hpp"

#include <bit>

#include "server/core/clubs/scorebook.hpp"

namespace ludus::server {
namespace {

using protocol::ClubMember;

/// Who keeps an unfinished match from going on.
void add_hold_ups(protocol::Pairing& pairing, const Match& match, Millis now) {
  for (const Side side : both_sides) {
    if (!match.is_present(side)) {
      (pairing.away ? *pairing.away : pairing.away.emplace()).push_back(side);
    }
  }
  if (const Millis ends = match.first_turn_ends(); ends != never) {
    pairing.awaited = match.laggard();
    pairing.forfeit_in_ms = std::max(ends - now, Millis::zero()).count();
  }
}

std::vector<protocol::Pairing> latest_pairings(const Club& club, Millis now) {
  std::vector<protocol::Pairing> pairings;
  if (club.rounds.empty()) {
    return pairings;
  }
  const auto& boards = club.rounds.back().boards;
  for (std::uint32_t index = 0; index < boards.size(); ++index) {
    const BoardRecord& board = boards[index];
    const auto white = seat_at(club.record.members, board, Side::white);
    const auto black = seat_at(club.record.members, board, Side::black);
    if (board.match && white && black) {
      pairings.push_back({*board.match, {*white, *black}, on_wire(board.result), index});
    }
  }
  for (const auto& [serial, live] : club.unfinished) {
    const auto pairing = std::ranges::find(pairings, live->id(), &protocol::Pairing::match);
    if (pairing != pairings.end()) {
      add_hold_ups(*pairing, live->match, now);
    }
  }
  return pairings;
}

void add_lobby(protocol::Club& shown, const Club& club) {
  for (const auto& [serial, live] : club.unfinished) {
    const auto is_removed = [&](Side side) {
      const auto& player = live->match.header.players[side];
      return player && club.has_removed(player->id);
    };
    const bool playing = live->match.status() == Status::playing;
    auto& list = playing ? shown.live : shown.open;
    if ((playing || live->is_open()) && list.size() < limits::club_matches_shown &&
        std::ranges::none_of(both_sides, is_removed)) {
      list.push_back(live->summary());
    }
  }
}

/// Those of the players who stand highest.
std::vector<protocol::MatchSummary> top_boards(const Club& club,
                                               const std::vector<ClubMember>& standings) {
  const auto playing = club.round_matches();
  std::vector<protocol::MatchSummary> boards;
  for (const ClubMember& row : standings) {
    if (row.match && boards.size() < limits::tournament_boards_shown &&
        std::ranges::count(boards, *row.match, &protocol::MatchSummary::match) == 0) {
      boards.push_back(summarize(playing.at(row.id)->header));
    }
  }
  return boards;
}

protocol::Classroom classroom_of(const Club& club) {
  const ClubRecord& record = club.record;
  protocol::Classroom room{.code = record.door_code,
                           .season = record.season,
                           .locked = record.locked,
                           .names = static_cast<protocol::NamePolicy>(record.names),
                           .chat = record.switches.chat,
                           .hints = record.switches.hints,
                           .analysis = record.switches.analysis,
                           .repeats = club.rounds.empty() ? 0 : club.rounds.back().repeats,
                           .bots = record.admits_bots};
  for (const Identity& host : club.hosts()) {
    room.hosts.push_back(on_wire(host));
  }
  for (const auto& [number, kind, rules, items] : record.homework) {
    room.homework.push_back({number, static_cast<protocol::HomeworkKind>(kind), rules, items});
  }
  return room;
}

protocol::HomeworkProgress progress_in(const MemberRecord& member, const HomeworkRecord& homework) {
  const auto found = std::ranges::find(member.homework, homework.number, &HomeworkDone::homework);
  if (found == member.homework.end()) {
    return {};
  }
  return {static_cast<std::uint32_t>(std::popcount(found->done)),
          static_cast<std::uint32_t>(std::popcount(found->solved))};
}

}  // namespace

std::vector<ClubMember> standings_of(const Club& club) {
  const std::map<std::string, Identity> present = club.present();
  const auto playing = club.round_matches();
  std::vector<ClubMember> rows =
      rows_of(club.in_standings(), club.rounds, club.record.tournament.has_value());
  for (ClubMember& row : rows) {
    row.present = present.contains(row.id);
    if (const auto match = playing.find(row.id); match != playing.end()) {
      row.match = match->second->id();
    }
  }
  return rows;
}

protocol::Club show_club(const Club& club, std::vector<ClubMember> standings, Millis now,
                         std::int64_t wall) {
  protocol::Club shown{.club = club.id(),
                       .name = club.record.name,
                       .host = on_wire(club.record.host),
                       .round = club.latest_round()};
  if (club.record.tournament) {
    shown.tournament = show_tournament(club.record, wall);
    shown.live = top_boards(club, standings);
    standings.resize(std::min(standings.size(), limits::tournament_leaders_shown));
  } else {
    shown.classroom = classroom_of(club);
    shown.pairings = latest_pairings(club, now);
    add_lobby(shown, club);
  }
  shown.members = std::move(standings);
  return shown;
}

protocol::Desk show_desk(const Club& club) {
  protocol::Desk desk{club.id(), club.record.host_key};
  for (const MemberRecord& member : club.record.members) {
    protocol::Pupil& pupil = desk.pupils.emplace_back(
        protocol::Pupil{member.player.id, member.player.name, member.naming == Naming::pending});
    if (member.card) {
      pupil.card = member.card->code;
    }
    for (const HomeworkRecord& homework : club.record.homework) {
      pupil.homework.push_back(progress_in(member, homework));
    }
  }
  return desk;
}

}  // namespace ludus::server
