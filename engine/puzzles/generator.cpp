#include "engine/puzzles/generator.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "engine/core/model.hpp"
#include "engine/puzzles/finder.hpp"
#include "engine/puzzles/prover.hpp"
#include "engine/puzzles/symmetry.hpp"
#include "engine/puzzles/traits.hpp"
#include "engine/search/arena.hpp"
#include "engine/search/bot.hpp"
#include "engine/search/run.hpp"
#include "engine/solve/solved_table.hpp"

namespace ludus::puzzles {
namespace {

struct Kind {
  Goal goal;
  int turns;
  std::size_t percent;  ///< Of a set, as far as the game has such puzzles.
};

/// The rarer come first, and so get the first look at each game.
constexpr std::array<Kind, 12> proof_kinds{{
    {Goal::save, 3, 2},
    {Goal::save, 2, 5},
    {Goal::save, 1, 5},
    {Goal::win, 4, 6},
    {Goal::win, 3, 12},
    {Goal::win, 2, 15},
    {Goal::win, 1, 10},
    {Goal::guard, 2, 6},
    {Goal::guard, 1, 5},
    {Goal::gain, 3, 9},
    {Goal::gain, 2, 15},
    {Goal::gain, 1, 10},
}};

constexpr std::array<int, 4> player_levels{1, 2, 3, 3};
constexpr std::size_t max_game_steps = 400;
/// So that the count towards a limit on moves decides no puzzle.
constexpr int max_quiet_moves = 30;
constexpr std::size_t looks_per_kind = 4;
/// After each run of so many games without a puzzle, the other kinds take more of the set.
constexpr int games_before_easing = 5;
constexpr std::size_t easing = 8;
constexpr int games_before_giving_up = 1'000;
constexpr std::size_t id_letters = 6;

/// The start of a turn, or in a race the moment after a roll.
struct Moment {
  std::size_t ply;
  Side side;
  int lead;
};

struct PlayedGame {
  Game game;
  std::vector<Moment> moments;
};

/// A bot that presses on soon has a lead so large that nothing is left to solve.
Step quiet_step(const Game& game, const BotOptions& options) {
  search::Plan plan = plan_of(game, options);
  plan.presses = false;
  return search::run(game, plan).steps.front().step;
}

PlayedGame play_game(Game game, Random& random) {
  const BySide<int> levels{player_levels[random.below(player_levels.size())],
                           player_levels[random.below(player_levels.size())]};
  const std::uint64_t seed = random.next();
  std::vector<Moment> moments;
  while (!game.ending() && game.ply() < max_game_steps) {
    const Side mover = game.turn();
    const bool rolls = game.roll_due();
    game.play(rolls ? random_step(game, random)
                    : quiet_step(game, {.level = levels[mover], .seed = seed}));
    if (!game.ending() && !game.roll_due() && (rolls || game.turn() != mover)) {
      moments.push_back({game.ply(), game.turn(), lead_of(game, game.turn())});
    }
  }
  return {std::move(game), std::move(moments)};
}

/// Whether what a kind is about happened soon after a moment. Only then is it worth a proof.
bool is_promising(const PlayedGame& played, std::size_t index, const Kind& kind) {
  const Moment& now = played.moments[index];
  const std::size_t horizon = index + 2 * static_cast<std::size_t>(kind.turns) + 2;
  const bool attacks = kind.goal == Goal::win || kind.goal == Goal::gain;
  if (kind.goal == Goal::win || kind.goal == Goal::save) {
    const auto ending = played.game.ending();
    return ending && horizon >= played.moments.size() &&
           ending->winner == (attacks ? now.side : opponent(now.side));
  }
  if (std::abs(now.lead) > 2) {
    return false;
  }
  const std::size_t last = std::min(horizon - 2, played.moments.size() - 1);
  const Moment& later = played.moments[last];
  const int gained = (later.side == now.side ? later.lead : -later.lead) - now.lead;
  return attacks ? gained > 0 : gained < 0;
}

template <class T>
void shuffle(std::vector<T>& items, Random& random) {
  for (std::size_t left = items.size(); left > 1; --left) {
    std::swap(items[left - 1], items[random.below(left)]);
  }
}

std::string id_of(std::string_view canonical) {
  constexpr std::string_view letters = "0123456789bcdfghjkmnpqrstvwxz";
  std::uint64_t hash = 0;
  for (const char letter : canonical) {
    hash = scramble(hash + static_cast<unsigned char>(letter));
  }
  std::string id;
  for (; id.size() < id_letters; hash /= letters.size()) {
    id += letters[hash % letters.size()];
  }
  return id;
}

class Generator {
 public:
  Generator(const Game& start, const GeneratorOptions& options)
      : start_(start),
        options_(options),
        symmetries_(start.geometry()),
        set_{.rules = start.rules(), .seed = options.seed},
        random_(options.seed) {}

  PuzzleSet run() {
    for (int barren = 0; wants_more() && barren < games_before_giving_up;) {
      const PlayedGame played = play_game(start_, random_);
      const bool found = start_.dice() ? mine_race(played) : mine_duel(played);
      barren = found ? 0 : barren + 1;
      slack_ += barren > 0 && barren % games_before_easing == 0 ? easing : 0;
    }
    return std::move(set_);
  }

 private:
  bool wants_more() const {
    return set_.puzzles.size() < options_.count && (options_.stop == nullptr || !*options_.stop);
  }

  bool wants(const Kind& kind) const {
    const auto have = std::ranges::count_if(set_.puzzles, [&](const Puzzle& puzzle) {
      return puzzle.goal == kind.goal && puzzle.turns == kind.turns;
    });
    return 100 * static_cast<std::size_t>(have) < kind.percent * (set_.puzzles.size() + slack_);
  }

  /// A game gives one puzzle at most, so that none is the end of another.
  bool mine_duel(const PlayedGame& played) {
    for (const Kind& kind : proof_kinds) {
      std::vector<Moment> moments;
      for (std::size_t index = 0; index < played.moments.size() && wants(kind); ++index) {
        if (is_promising(played, index, kind)) {
          moments.push_back(played.moments[index]);
        }
      }
      shuffle(moments, random_);
      moments.resize(std::min(moments.size(), looks_per_kind));
      const auto find = [&](const Game& game) {
        std::optional<Puzzle> puzzle = find_proof(game, kind.goal, kind.turns);
        return puzzle && is_sound(*puzzle, game) ? puzzle : std::nullopt;
      };
      if (keep_first(played.game, moments, find)) {
        return true;
      }
    }
    return false;
  }

  /// A step may win a piece, or put off a loss, and yet throw away what an endgame table says it
  /// had.
  bool is_sound(const Puzzle& puzzle, const Game& game) const {
    const std::span<const Morris> line = line_of<Morris>(game);
    const auto truth = line.empty() || options_.tables == nullptr
                           ? std::nullopt
                           : options_.tables->endgames().analyse(line, 0, 0);
    return !truth || std::ranges::none_of(truth->steps, [&](const ValuedStep& step) {
      return step.value != truth->value &&
             std::ranges::count(puzzle.solutions, game.write(step.step)) > 0;
    });
  }

  bool mine_race(const PlayedGame& played) {
    std::vector<Moment> moments = played.moments;
    shuffle(moments, random_);
    return keep_first(played.game, moments,
                      [&](const Game& game) { return find_best_play(game, options_.tables); });
  }

  template <class Find>
  bool keep_first(const Game& whole, const std::vector<Moment>& moments, const Find& find) {
    for (const Moment& moment : moments) {
      Game game = whole;
      game.rewind(moment.ply);
      const std::string id = id_of(symmetries_.canonical(game));
      if (ids_.contains(id) || game.arrangement().quiet_moves > max_quiet_moves) {
        continue;
      }
      if (std::optional<Puzzle> puzzle = find(game)) {
        keep(std::move(*puzzle), id, game);
        return true;
      }
    }
    return false;
  }

  void keep(Puzzle puzzle, const std::string& id, const Game& game) {
    puzzle.rules = game.rules();
    puzzle.id = id;
    puzzle.path = pack_path(game);
    add_traits(puzzle);
    ids_.insert(id);
    set_.puzzles.push_back(std::move(puzzle));
    if (options_.progress) {
      options_.progress(set_.puzzles.size());
    }
  }

  const Game& start_;
  const GeneratorOptions& options_;
  Symmetries symmetries_;
  PuzzleSet set_;
  Random random_;
  std::set<std::string> ids_;
  std::size_t slack_ = easing;  ///< The shares are of a set that is this much larger.
};

}  // namespace

PuzzleSet generate(const Game& start, const GeneratorOptions& options) {
  return Generator(start, options).run();
}

}  // namespace ludus::puzzles
