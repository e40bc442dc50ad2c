#include "server/core/clubs/pairing.hpp"

#include "server/core/clubs/matching.hpp"

namespace ludus::server {
namespace {

/// Each outweighs all that a round can add up of those below it.
namespace cost {
constexpr std::int64_t repeat = 1LL << 47;
constexpr std::int64_t straight_repeat = 1LL << 39;
constexpr std::int64_t off_schedule = 1LL << 31;
constexpr std::int64_t lopsided = 1LL << 23;
constexpr std::int64_t gap_squared = 16;
// These keep the sums within 64 bits, and below the next weight.
constexpr std::int64_t most_repeats = 31;
constexpr std::int64_t widest_gap = 30;
}  // namespace cost

std::int64_t times_met(const Score& one, const Score& other) {
  return std::ranges::count(one.opponents, other.member);
}

std::int64_t cost_of_side(const Score* player, Side side) {
  if (player == nullptr) {
    return 0;
  }
  const int step = side == Side::white ? 1 : -1;
  const int run = player->run * step;
  const int surplus = player->extra_whites * step;
  const int faults = (run >= 2 ? 1 : 0) + (surplus >= 2 ? 1 : 0);
  return (faults * cost::lopsided) + (2LL * std::clamp(surplus + 1, 0, 3)) + (run > 0 ? 1 : 0);
}

std::int64_t cost_of_sides(const Board& board) {
  return cost_of_side(board.white, Side::white) + cost_of_side(board.black, Side::black);
}

Board with_fair_sides(const Score* one, const Score* other) {
  return std::ranges::min({Board{one, other}, Board{other, one}}, {}, cost_of_sides);
}

/// The odd one out faces no points, so that it is someone with few.
std::int64_t cost_of(const Score& one, const Score* other) {
  const Board board = with_fair_sides(&one, other);
  const std::int64_t others_points = other != nullptr ? other->half_points() : 0;
  const std::int64_t gap = std::min(std::abs(one.half_points() - others_points), cost::widest_gap);
  const std::int64_t met = other != nullptr ? times_met(one, *other) : 0;
  return (std::min(met, cost::most_repeats) * cost::repeat) +
         (have_just_met(board) ? cost::straight_repeat : 0) + (gap * gap * cost::gap_squared) +
         cost_of_sides(board);
}

/// Those that are allowed, by their places in `seats`. A null seat, if any, comes last.
std::vector<PossiblePair> possible_pairs(const std::vector<const Score*>& seats) {
  const std::size_t reach =
      seats.size() > limits::club_members ? limits::pairing_reach : seats.size();
  std::uint32_t least_odd = seats.front()->times_odd;
  for (const Score* seat : seats) {
    least_odd = seat != nullptr ? std::min(least_odd, seat->times_odd) : least_odd;
  }
  std::vector<PossiblePair> pairs;
  for (std::size_t one = 0; one + 1 < seats.size(); ++one) {
    for (std::size_t other = one + 1; other < seats.size(); ++other) {
      if (seats[other] != nullptr ? other - one <= reach : seats[one]->times_odd == least_odd) {
        pairs.push_back({one, other, cost_of(*seats[one], seats[other])});
      }
    }
  }
  return pairs;
}

/// In which round of a round robin two seats meet, by the circle method.
std::size_t scheduled_round(const PossiblePair& pair, std::size_t seats) {
  const std::size_t last = seats - 1;
  return (pair.other == last ? 2 * pair.one : pair.one + pair.other) % last;
}

/// Favours the round of the schedule that has the most fresh pairs. So nothing need be kept, and
/// the schedule adapts as players come and go.
void favour_schedule(std::vector<PossiblePair>& pairs, std::size_t seats) {
  std::vector<std::int64_t> freshness(seats - 1);
  for (const PossiblePair& pair : pairs) {
    freshness[scheduled_round(pair, seats)] += cost::most_repeats + 1 - (pair.cost / cost::repeat);
  }
  const auto best = std::ranges::max_element(freshness) - freshness.begin();
  for (PossiblePair& pair : pairs) {
    pair.cost += std::cmp_equal(scheduled_round(pair, seats), best) ? 0 : cost::off_schedule;
  }
}

}  // namespace

bool have_met(const Board& board) {
  return board.white != nullptr && board.black != nullptr &&
         times_met(*board.white, *board.black) > 0;
}

bool have_just_met(const Board& board) {
  return have_met(board) && board.white->opponents.back() == board.black->member;
}

std::vector<Board> pair_players(std::vector<const Score*> players, protocol::PairingSystem system,
                                const KeptApart& apart) {
  const bool is_round_robin = system == protocol::PairingSystem::round_robin;
  if (is_round_robin) {
    std::ranges::sort(players, {}, &Score::member);  // In the order in which they joined.
  } else {
    std::ranges::stable_sort(players, std::greater(), &Score::half_points);
  }
  if (players.size() % 2 == 1) {
    players.push_back(nullptr);
  }
  std::vector<PossiblePair> pairs = possible_pairs(players);
  for (PossiblePair& pair : pairs) {
    if (apart && players[pair.other] != nullptr &&
        apart(*players[pair.one], *players[pair.other])) {
      pair.cost = (cost::most_repeats + 1) * cost::repeat;
    }
  }
  if (is_round_robin) {
    favour_schedule(pairs, players.size());
  }
  std::vector<Board> boards;
  for (const PossiblePair& pair : cheapest_matching(players.size(), pairs)) {
    boards.push_back(with_fair_sides(players[pair.one], players[pair.other]));
  }
  std::ranges::stable_partition(
      boards, [](const Board& board) { return board.white != nullptr && board.black != nullptr; });
  return boards;
}

}  // namespace ludus::server
