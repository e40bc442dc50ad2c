#include "server/core/tournaments/director.hpp"

#include "engine/catalog.hpp"
#include "server/core/players/ratings.hpp"

namespace ludus::server {

std::optional<Error> check_entrant(const Visitor& visitor, const TournamentTerms& terms) {
  if (visitor.is_bot() && terms.admits_bots != true) {
    return Error{code::not_allowed, "a bot's account may not play in a tournament"};
  }
  return terms.rated ? check_rated(visitor, *new_game(terms.rules)) : std::nullopt;
}

void Director::run(Club& club) {
  const TournamentTerms& terms = *club.record.tournament;
  if (clubs_.context().wall() < terms.starts_at) {
    return;
  }
  if (!std::exchange(has_begun_, true)) {
    clubs_.note_change(club);
  }
  terms.system == TournamentSystem::arena ? run_arena(club) : run_swiss(club);
}

// Matches that have begun by the end are played out and count, so nothing is gained by stalling.
void Director::run_arena(Club& club) {
  const TournamentTerms& terms = *club.record.tournament;
  const bool any_playing = !club.round_matches().empty();
  const Millis running(clubs_.context().wall() - terms.starts_at);
  if (running >= std::chrono::minutes(terms.length) ||
      club.board_count() + (club.record.members.size() / 2) > limits::boards_per_tournament) {
    if (!any_playing) {
      clubs_.close(club);
    }
    return;
  }
  const std::set<std::string> players = rested_players(club);
  if (players.size() < 2) {
    return;
  }
  std::vector<Score> scores = rank_members(club.record.members, club.rounds);
  for (Score& score : scores) {  // So that the odd one out is one who has waited least.
    score.times_odd = static_cast<std::uint32_t>(wait_of(score).count());
  }
  std::vector<Board> boards = pair(scores, players);
  std::erase_if(boards, [&](const Board& board) {
    return board.white == nullptr || board.black == nullptr ||
           by_blocks(clubs_.players())(*board.white, *board.black) ||
           (any_playing && have_just_met(board) &&
            wait_of(*board.white) < limits::arena_rematch_wait);
  });
  open(club, boards);
}

void Director::run_swiss(Club& club) {
  const Millis now = clubs_.context().now();
  const TournamentTerms& terms = *club.record.tournament;
  if (!club.round_matches().empty()) {
    idle_since_ = now;
    return;
  }
  const std::set<std::string> players = ready_players(club);
  const Millis idle = now - idle_since_;
  const bool has_waited =
      idle >= limits::swiss_patience &&
      Millis(clubs_.context().wall() - terms.starts_at) >= limits::swiss_patience;
  if (club.latest_round() >= terms.length || (players.size() < 2 && has_waited)) {
    clubs_.close(club);
  } else if (players.size() >= 2 && idle >= limits::swiss_break) {
    const std::vector<Score> scores = rank_members(club.record.members, club.rounds);
    open(club, pair(scores, players));
    idle_since_ = now;
  }
}

std::set<std::string> Director::ready_players(const Club& club) const {
  const auto busy = club.round_matches();
  Players& everyone = clubs_.players();
  const Matches& matches = clubs_.matches();
  std::set<std::string> players;
  for (const auto& [id, player] : club.present()) {
    if (!busy.contains(id) && matches.has_room_for(id) &&
        !matches.check_capacity(everyone.asker(id).address) &&
        !check_entrant(everyone.roster().at(id), *club.record.tournament)) {
      players.insert(id);
    }
  }
  return players;
}

std::set<std::string> Director::rested_players(const Club& club) {
  const Millis now = clubs_.context().now();
  std::map<std::string, Millis> since;
  std::set<std::string> rested;
  for (const std::string& id : ready_players(club)) {
    since[id] = ready_since_.try_emplace(id, now).first->second;
    if (club.rounds.empty() || now - since[id] >= limits::arena_rest) {
      rested.insert(id);
    }
  }
  ready_since_ = std::move(since);
  return rested;
}

std::vector<Board> Director::pair(const std::vector<Score>& scores,
                                  const std::set<std::string>& players) const {
  return pair_players(draw_lots(clubs_.context(), scores, players), protocol::PairingSystem::swiss,
                      by_blocks(clubs_.players()));
}

Millis Director::wait_of(const Score& score) const {
  const auto since = ready_since_.find(score.member->player.id);
  return since == ready_since_.end() ? Millis::zero() : clubs_.context().now() - since->second;
}

void Director::open(Club& club, const std::vector<Board>& boards) {
  if (boards.empty() || clubs_.matches().check_capacity("", boards.size())) {
    return;
  }
  const TournamentTerms& terms = *club.record.tournament;
  open_round(clubs_, club, boards,
             {{.listed = true, .time_control = terms.clock, .rated = only_if_true(terms.rated)},
              *new_game(terms.rules)});
  for (const auto& [player, match] : club.round_matches()) {
    ready_since_.erase(player);
  }
}

}  // namespace ludus::server
