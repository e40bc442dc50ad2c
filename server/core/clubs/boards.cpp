#include "server/core/clubs/boards.hpp"

#include "server/core/matches/bots.hpp"

namespace ludus::server {
namespace {

BoardRecord open_board(Matches& matches, const Board& board, const RoundTerms& terms) {
  BoardRecord record;
  MatchHeader header = terms.match;
  for (const Side side : both_sides) {
    if (board[side] != nullptr) {
      const Identity& player = board[side]->member->player;
      record.players[side] = player.id;
      header.players[side] = Occupant::of(player);
    } else if (terms.bot) {
      record.bot = terms.bot;
      header.players[side] = bot_of(*terms.bot);
    } else {
      record.result = Result::decided(opponent(side), "bye");
    }
  }
  if (record.result) {
    return record;
  }
  if (!header.origin) {
    header.origin = origin_at(matches.players().asker(record.players.white).address);
  }
  LiveMatch& live = matches.open(std::move(header), terms.start);
  matches.publish(live);
  record.match = live.id();
  return record;
}

/// Each of two who are kept apart becomes an odd one out. But a block must win no point by itself.
std::vector<Board> parted(Players& players, const std::vector<Board>& paired, bool has_bot) {
  std::vector<Board> boards;
  for (const Board& board : paired) {
    if (board.white == nullptr || board.black == nullptr ||
        !by_blocks(players)(*board.white, *board.black)) {
      boards.push_back(board);
      continue;
    }
    for (const Side side : both_sides) {
      if (has_bot || !players.has_blocked(board[side]->member->player.id,
                                          board[opponent(side)]->member->player.id)) {
        boards.emplace_back()[side] = board[side];
      }
    }
  }
  return boards;
}

}  // namespace

KeptApart by_blocks(Players& players) {
  return [&players](const Score& one, const Score& other) {
    return players.are_apart(one.member->player.id, other.member->player.id);
  };
}

std::vector<const Score*> draw_lots(const Context& context, const std::vector<Score>& scores,
                                    const std::set<std::string>& players) {
  std::multimap<std::string, const Score*> by_lot;
  for (const Score& score : scores) {
    if (players.contains(score.member->player.id)) {
      by_lot.emplace(context.random_bytes(4), &score);
    }
  }
  std::vector<const Score*> drawn;
  drawn.reserve(by_lot.size());
  for (const auto& [lot, score] : by_lot) {
    drawn.push_back(score);
  }
  return drawn;
}

std::uint32_t open_round(Clubs& clubs, Club& club, const std::vector<Board>& boards,
                         RoundTerms terms) {
  RoundRecord round{.number = club.latest_round() + 1, .rules = terms.start.rules()};
  terms.match.club = club.id();
  terms.match.round = round.number;
  for (const Board& board : parted(clubs.players(), boards, terms.bot.has_value())) {
    round.boards.push_back(open_board(clubs.matches(), board, terms));
    round.repeats += have_met(board) ? 1 : 0;
  }
  clubs.save(club, club.rounds.emplace_back(std::move(round)));
  return club.latest_round();
}

}  // namespace ludus::server
