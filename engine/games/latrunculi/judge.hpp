#pragma once

#include "engine/evaluation/judge.hpp"
#include "engine/games/entries.hpp"
#include "engine/games/latrunculi/features.hpp"
#include "engine/games/latrunculi/kowalski.hpp"
#include "engine/games/latrunculi/latrunculi.hpp"
#include "engine/games/latrunculi/schaedler.hpp"

// Each reconstruction has one network, which serves every size of board.

namespace ludus::search {

template <class Position>
struct BattlefieldJudge {
  using Steps = typename Position::Steps;
  static constexpr bool small = Position::is_small;

  static constexpr int places = small ? 64 : 144;
  static constexpr int max_quiet_moves = Position::max_quiet_moves;
  static constexpr Levels levels{{
      {.nodes = 200, .depth = 0, .temperature = 0.8},
      {.nodes = 500, .depth = 1, .temperature = 0.2},
      {.nodes = 2'000, .depth = 3, .temperature = 0.08},
      {.nodes = 100'000, .temperature = 0.03},
      {.nodes = small ? 2'500'000 : 1'000'000, .temperature = 0.008},
  }};

  static Steps candidates(const Position& position) { return position.steps(); }

  static bool is_well_ahead(const Position& position) {
    return position.next() != Action::place && lead_of(position, position.turn()) >= 2;
  }

  /// Keeping the lead comes first. Then come fewer enemies, and closing in on them.
  static int worth_to_hunter(const Position& position, const Position& root, int usual_score) {
    constexpr int unit = 256;  // Of log-odds.
    const Side hunter = root.turn();
    const int lead = lead_of(position, hunter);
    if (lead < 1) {
      return std::min(usual_score, unit);
    }
    const auto prey = position.pieces(opponent(hunter));
    const int taken = count_bits(root.pieces(opponent(hunter))) - count_bits(prey);
    int nearness = 0;
    auto reach = prey;
    for (int distance = 1; distance <= 8; ++distance) {
      reach = reach | position.grid().neighbours(reach);
      nearness += count_bits(reach & position.pieces(hunter));
    }
    const int material = 400 * (lead - lead_of(root, hunter)) + 200 * taken;
    return 6 * unit + material + usual_score / 8 + 4 * (nearness - position.quiet_moves());
  }

 private:
  /// A bound piece of one's own is as good as lost.
  static int lead_of(const Position& position, Side side) {
    if constexpr (requires { position.free(side); }) {
      return count_bits(position.free(side)) - count_bits(position.pieces(opponent(side)));
    }
    return count_bits(position.pieces(side)) - count_bits(position.pieces(opponent(side)));
  }
};

template <class Bits, LatrunculiVariant Variant>
struct Judge<Latrunculi<Bits, Variant>> : BattlefieldJudge<Latrunculi<Bits, Variant>> {
  using Position = Latrunculi<Bits, Variant>;

  static Features features(const Position& position) {
    const Side side = position.turn();
    Features features;
    FeatureWriter writer(features);
    latrunculi::describe(position, force(position, side), force(position, opponent(side)), features,
                         writer);
    if constexpr (Position::piso) {
      const Bits corners = position.grid().corners;
      writer.add(count_bits(position.pieces(side) & corners),
                 count_bits(position.pieces(opponent(side)) & corners),
                 count_bits(traps(position, opponent(side))));
    }
    return features;
  }

  static const Network& network(const Position& /*position*/) {
    static const Network weights = Network::built_in(
        Position::piso ? embedded::latrunculi_piso_network : embedded::latrunculi_network);
    return weights;
  }

  static typename Position::Steps captures(const Position& position) {
    typename Position::Steps steps;
    if (position.next() == Action::place) {
      return steps;
    }
    const Bits mine = position.pieces(position.turn());
    for_each_bit(traps(position, position.turn()), [&](int to) {
      for_each_bit(position.grid().neighbours(only<Bits>(to)) & mine,
                   [&](int from) { steps.add(Action::move, from, to); });
    });
    return steps;
  }

  static auto urgency(const Position& position) {
    return latrunculi::urgency_of(traps(position, position.turn()),
                                  traps(position, opponent(position.turn())));
  }

 private:
  static latrunculi::Force<Bits> force(const Position& position, Side side) {
    const Bits own = position.pieces(side);
    return {own, position.grid().neighbours(own) & position.empty()};
  }

  /// The squares where a side could capture with its next move.
  static Bits traps(const Position& position, Side side) {
    const auto [own, reach] = force(position, side);
    const Bits enemy = position.pieces(opponent(side));
    const Bits cornering = Position::piso ? latrunculi::corner_traps(position, own, enemy) : Bits{};
    return (latrunculi::open_traps(position, own, enemy) | cornering) & reach;
  }
};

template <class Bits>
struct Judge<Schaedler<Bits>> : BattlefieldJudge<Schaedler<Bits>> {
  using Position = Schaedler<Bits>;

  static Features features(const Position& position) {
    const Side side = position.turn();
    const latrunculi::Force<Bits> mine = force(position, side);
    const latrunculi::Force<Bits> theirs = force(position, opponent(side));
    Features features;
    FeatureWriter writer(features);
    latrunculi::describe(position, mine, theirs, features, writer);
    const Bits my_bound = position.bound() & position.pieces(side);
    const Bits their_bound = position.bound() ^ my_bound;
    // A bound piece is rescued by binding one of those that hold it.
    const Grid<Bits>& grid = position.grid();
    const Bits holders = grid.neighbours(my_bound) & theirs.pieces;
    writer.add(count_bits(my_bound), count_bits(their_bound),
               count_bits(holders & grid.between(mine.pieces, mine.reach)));
    features.lead += (count_bits(their_bound) - count_bits(my_bound)) * logit_unit / 4;
    return features;
  }

  static const Network& network(const Position& /*position*/) {
    static const Network weights = Network::built_in(embedded::latrunculi_schaedler_network);
    return weights;
  }

  static typename Position::Steps captures(const Position& position) {
    typename Position::Steps steps;
    position.add_removals(steps);
    return steps;
  }

  static auto urgency(const Position& position) {
    const Bits mine = position.free(position.turn());
    const Bits theirs = position.free(opponent(position.turn()));
    const Bits threats = latrunculi::open_traps(position, theirs, mine) &
                         force(position, opponent(position.turn())).reach;
    return latrunculi::urgency_of(latrunculi::open_traps(position, mine, theirs) | position.bound(),
                                  threats);
  }

 private:
  static latrunculi::Force<Bits> force(const Position& position, Side side) {
    const Bits own = position.free(side);
    return {own, (position.grid().neighbours(own) & position.empty()) | position.chains_from(own)};
  }
};

template <>
struct Judge<Kowalski> : BattlefieldJudge<Kowalski> {
  static Features features(const Kowalski& position) {
    const Side side = position.turn();
    const BySide<latrunculi::Force<WideBits>> forces{force(position, Side::white),
                                                     force(position, Side::black)};
    Features features;
    FeatureWriter writer(features);
    latrunculi::describe(position, forces[side], forces[opponent(side)], features, writer);
    features.phase = 0;
    for (const Side owner : {side, opponent(side)}) {
      const WideBits round_dux = position.grid().neighbours(position.dux(owner));
      const int ways_out = count_bits(round_dux & position.empty());
      const int closable = count_bits(round_dux & forces[opponent(owner)].reach);
      writer.add(ways_out, count_bits(round_dux & position.pieces(opponent(owner))),
                 ways_out <= 2 && closable == ways_out ? 3 - ways_out : 0);
    }
    return features;
  }

  static const Network& network(const Kowalski& /*position*/) {
    static const Network weights = Network::built_in(embedded::latrunculi_kowalski_network);
    return weights;
  }

  static Steps captures(const Kowalski& position) {
    const WideBits targets = traps(position, position.turn());
    Steps steps;
    for (const Step step : targets == WideBits{} ? Steps() : position.moves_to(targets)) {
      // A move to the dux's last way out may only open another, and could be repeated without end.
      if (position.captures(step.to) != WideBits{} || after(position, step).ending(false)) {
        steps.add(step);
      }
    }
    return steps;
  }

  static auto urgency(const Kowalski& position) {
    return latrunculi::urgency_of(traps(position, position.turn()), WideBits{});
  }

 private:
  static latrunculi::Force<WideBits> force(const Kowalski& position, Side side) {
    WideBits reach;
    position.for_each_slide(position.pieces(side),
                            [&](WideBits squares, int /*offset*/) { reach = reach | squares; });
    return {position.pieces(side), reach};
  }

  /// The empty squares on which a piece of `side` would take a man, or shut in the dux.
  static WideBits traps(const Kowalski& position, Side side) {
    const WideBits own = position.pieces(side);
    const WideBits dux = position.dux(opponent(side));
    const WideBits men = position.pieces(opponent(side)) ^ dux;
    const WideBits ways_out = position.grid().neighbours(dux) & position.empty();
    return latrunculi::open_traps(position, own, men) |
           latrunculi::corner_traps(position, own, men) |
           (count_bits(ways_out) == 1 ? ways_out : WideBits{});
  }
};

}  // namespace ludus::search
