#pragma once

#include <array>
#include <concepts>
#include <cstdint>

#include "engine/core/rules.hpp"
#include "engine/search/bot.hpp"
#include "engine/search/network.hpp"

namespace ludus::search {

inline constexpr int max_depth = 100;

/// How a bot of one level thinks about each step.
struct Level {
  std::uint64_t nodes = 0;
  /// At 0 it looks only at where its own turn leads.
  int depth = max_depth;
  /// In log-odds. A step that looks this much worse than another is e times less likely.
  double temperature = 0;
};

using Levels = std::array<Level, max_bot_level>;

/// What search knows about a game beyond its rules. Each game's folder specialises it.
template <class P>
struct Judge;

template <class P>
concept Judged = Rules<P> && requires(const P position) {
  { Judge<P>::levels } -> std::convertible_to<Levels>;
  // Never asked while a removal is due, or in a race while dice are left to play.
  { Judge<P>::features(position) } -> std::same_as<Features>;
  { Judge<P>::network(position) } -> std::same_as<const Network&>;
};

/// A game for alpha-beta.
template <class P>
concept Duel = Judged<P> && Repeats<P> && requires(const P position, Step step) {
  // Above every step's `from` and `to`.
  { Judge<P>::places } -> std::convertible_to<int>;
  // The quiet moves that end a game.
  { Judge<P>::max_quiet_moves } -> std::convertible_to<int>;
  // The legal steps, or some of them if the others lose at once. Never empty.
  { Judge<P>::candidates(position) } -> std::same_as<typename P::Steps>;
  // The steps that win material. Not asked while a removal is due.
  { Judge<P>::captures(position) } -> std::same_as<typename P::Steps>;
  // A function of a step: 0 if it is quiet, and up to 7 the sooner it should be tried.
  { Judge<P>::urgency(position)(step) } -> std::same_as<int>;
};

/// A game for expectimax.
template <class P>
concept Race = Judged<P> && Chance<P>;

/// A game so small that all its positions can be solved in a moment.
template <class P>
concept Tiny = Repeats<P> && Judge<P>::tiny;

}  // namespace ludus::search
