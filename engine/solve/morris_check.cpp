#include "engine/solve/morris_rows.hpp"
#include "engine/solve/morris_solver.hpp"

namespace ludus::solve {
namespace {

/// The higher, the more a side wants to leave its opponent with this fate.
constexpr std::uint8_t appeal_of(Fate left) {
  constexpr int drawn = 128;
  if (left == Fate::draw || distance_of(left) >= Morris::max_quiet_moves) {
    return drawn;
  }
  return is_win(left) ? 1 + distance_of(left) : 255 - distance_of(left);
}

/// The fate of a side whose best move has this appeal, which is 0 if it has none.
constexpr Fate fate_by(int appeal) {
  if (appeal == appeal_of(Fate::draw)) {
    return Fate::draw;
  }
  return appeal < appeal_of(Fate::draw) ? loss_in(appeal) : win_in(256 - appeal);
}

/// Checks the positions with one material, by playing each of their moves.
class PartCheck {
 public:
  PartCheck(const Endgames& known, Morris::Variant variant, Material material)
      : known_(known),
        variant_(variant),
        material_(material),
        own_(*known.find(variant, material)),
        next_(*known.find(variant, material.swapped())),
        settings_(material.swapped()) {}

  std::size_t rows() const { return next_.layout.shapes().size(); }

  std::size_t count_wrong(std::size_t shape) const {
    const Points waiter = next_.layout.shapes()[shape].points;
    const RowMoves moves(settings_, waiter);
    const std::vector<Appeals> appeals = appeals_in(shape, moves.row);
    std::vector<std::pair<std::uint32_t, Fate>> claims;
    claims.reserve(settings_.all.size());
    for (const Points setting : settings_.all) {
      const Points mover = moves.row.spread(setting);
      std::uint8_t best = 0;
      moves.for_each(setting, mover, mover, [&](std::uint32_t number, int to) {
        best = std::max(best, appeals[number].by_closing[(appeals[number].milled >> to) & 1]);
      });
      own_.layout.for_each_copy(
          mover, waiter, [&](std::size_t number) { claims.emplace_back(number, fate_by(best)); });
    }
    // Apart, so that the processor waits for many of these far-flung bytes at once.
    return std::ranges::count_if(
        claims, [&](const auto& claim) { return own_.fates[claim.first] != claim.second; });
  }

 private:
  /// Of arriving at one setting.
  struct Appeals {
    Points milled;
    std::array<std::uint8_t, 2> by_closing;  ///< Without closing a mill, and with.
  };

  std::vector<Appeals> appeals_in(std::size_t shape, const Row& row) const {
    const Removals removals(known_, variant_, next_.layout.shapes()[shape].points, material_.mover);
    const Fate* fates = &next_.fates[shape * settings_.all.size()];
    std::vector<Appeals> appeals(settings_.all.size());
    for (std::size_t number = 0; number < settings_.all.size(); ++number) {
      const Points pieces = row.spread(settings_.all[number]);
      const Points milled = morris::in_mills(pieces);
      const Fate robbed = milled != 0 ? removals.fate_against(pieces) : Fate::draw;
      appeals[number] = {milled, {appeal_of(fates[number]), appeal_of(robbed)}};
    }
    return appeals;
  }

  const Endgames& known_;
  Morris::Variant variant_;
  Material material_;
  const Endgames::Part& own_;
  const Endgames::Part& next_;
  Settings settings_;
};

}  // namespace

std::optional<std::size_t> count_wrong_fates(const Endgame& endgame, const Endgames& known,
                                             const SolveOptions& options) {
  std::atomic<std::size_t> wrong = 0;
  for (const Material material : endgame.parts()) {
    const PartCheck check(known, endgame.variant, material);
    const auto check_row = [&](std::size_t /*thread*/, std::size_t row) {
      wrong += check.count_wrong(row);
    };
    if (!share_out(check.rows(), options, check_row)) {
      return std::nullopt;
    }
  }
  return wrong;
}

}  // namespace ludus::solve
