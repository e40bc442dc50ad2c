// A club's rounds, their results, and its seasons.

#include <fmt/core.h>

#include "server/core/clubs/boards.hpp"
#include "server/core/clubs/requests.hpp"
#include "server/core/matches/seating.hpp"

namespace ludus::server {
namespace {

constexpr int usual_bot_level = 2;

/// Those who can be paired now, or why there are none.
Expected<std::set<std::string>, Error> free_players(const Matches& matches, const Club& club) {
  const auto busy = club.round_matches();
  std::set<std::string> players;
  const char* cause = "nobody is here to be paired yet";
  bool any_busy = false;
  for (const auto& [id, player] : club.present()) {
    if (busy.contains(id)) {
      any_busy = true;
    } else if (player.account == AccountKind::bot && club.record.admits_bots != true) {
      cause = "only bots' accounts are here, and those are not paired";
    } else if (!matches.has_room_for(id)) {
      cause = "those who are here have too many unfinished matches to begin another";
    } else {
      players.insert(id);
    }
  }
  if (players.empty()) {
    return Error{code::not_allowed,
                 any_busy ? "everyone here is still playing; wait, or end the round" : cause};
  }
  return players;
}

std::optional<Error> check_room_in_season(const Club& club, std::size_t boards) {
  if (club.board_count() + boards > limits::boards_per_season) {
    return Error{code::not_allowed, fmt::format("a season may have {} games; start a new season",
                                                limits::boards_per_season)};
  }
  return std::nullopt;
}

Result result_by(protocol::Verdict verdict, std::string_view reason) {
  using protocol::Verdict;
  if (verdict == Verdict::none) {
    return Result::aborted();
  }
  const Side winner = verdict == Verdict::white ? Side::white : Side::black;
  return Result::decided(verdict == Verdict::draw ? std::nullopt : std::optional(winner), reason);
}

}  // namespace

Outcome<protocol::StartRound::Answer> handle(Clubs& clubs, const Call& call,
                                             const protocol::StartRound& request, Club& club) {
  auto start = first_position(clubs.matches(), request.rules, request.from);
  if (!start) {
    return start.error();
  }
  const auto players = free_players(clubs.matches(), club);
  if (!players) {
    return players.error();
  }
  const std::string& address = call.connection.address;
  const std::size_t count = (players->size() + 1) / 2;
  if (auto refusal = check_room_in_season(club, count)) {
    return *refusal;
  }
  if (auto refusal = clubs.matches().check_capacity(address, count)) {
    return *refusal;
  }
  if (!call.may(limits::new_matches)) {
    return Error{code::rate_limited, "you are starting rounds too fast; wait a few seconds"};
  }
  call.context.allowances().charge(address, limits::new_matches.address, count - 1);
  clubs.enrol_newcomers(club);
  const std::vector<Score> scores = rank_members(club.record.members, club.rounds);
  const std::vector<Board> boards = pair_players(
      draw_lots(call.context, scores, *players),
      request.system.value_or(protocol::PairingSystem::swiss), by_blocks(clubs.players()));
  RoundTerms terms{{.time_control = from_wire(request.clock), .origin = origin_at(address)},
                   std::move(*start),
                   request.bot.value_or(usual_bot_level)};
  return protocol::StartRound::Answer{open_round(clubs, club, boards, std::move(terms))};
}

Outcome<> handle(Clubs& clubs, const Call& /*call*/, const protocol::EndRound& request,
                 Club& club) {
  Matches& matches = clubs.matches();
  for (const auto& [player, match] : club.round_matches()) {
    if (match->status() != Status::finished && *match->header.round <= request.round) {
      matches.end(*matches.find(match->id()), Result::aborted());
    }
  }
  return Done{};
}

Outcome<> handle(Clubs& clubs, const Call& /*call*/, const protocol::SetResult& request,
                 Club& club) {
  const auto round = std::ranges::find(club.rounds, request.round, &RoundRecord::number);
  if (round == club.rounds.end() || request.board >= round->boards.size()) {
    return Error{code::not_found, "this season has no such round or board"};
  }
  BoardRecord& board = round->boards[request.board];
  const Result result = result_by(request.verdict, "adjudicated");
  LiveMatch* live = clubs.matches().find(board.match.value_or(""));
  if (live != nullptr && live->match.status() != Status::finished) {
    clubs.matches().end(*live, result);
  } else {
    board.result = result;
    clubs.save(club, *round);
  }
  return Done{};
}

Outcome<> handle(Clubs& clubs, const Call& /*call*/, const protocol::AddResult& request,
                 Club& club) {
  if (request.white == request.black || request.verdict == protocol::Verdict::none) {
    return Error{code::bad_request, "a game needs two different players, and a winner or a draw"};
  }
  for (const std::string& player : {request.white, request.black}) {
    if (const auto member = member_named(clubs, club, player); !member) {
      return member.error();
    }
  }
  if (auto refusal = check_room_in_season(club, 1)) {
    return *refusal;
  }
  RoundRecord& round = round_numbered(club, std::max(club.latest_round(), 1U));
  round.boards.push_back(
      {.players = {request.white, request.black}, .result = result_by(request.verdict, "entered")});
  clubs.save(club, round);
  return Done{};
}

Outcome<> handle(Clubs& clubs, const Call& call, const protocol::NewSeason& /*request*/,
                 Club& club) {
  if (club.rounds.empty()) {
    return Error{code::not_allowed, "nothing has been played in this season yet"};
  }
  if (!club.round_matches().empty()) {
    return Error{code::not_allowed, "a round is still being played; wait, or end it"};
  }
  if (club.record.season >= limits::seasons_per_club) {
    return Error{code::not_allowed, fmt::format("a club may have {} seasons; open a new club",
                                                limits::seasons_per_club)};
  }
  call.context.store(ScorebookArchived{club.scorebook()});
  ++club.record.season;
  club.rounds.clear();
  for (MemberRecord& member : club.record.members) {
    member.carried.reset();
  }
  clubs.save(club);
  return Done{};
}

}  // namespace ludus::server
