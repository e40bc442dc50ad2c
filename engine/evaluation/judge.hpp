#pragma once

#include <concepts>

#include "engine/core/rules.hpp"
#include "engine/evaluation/level.hpp"
#include "engine/evaluation/network.hpp"

namespace ludus::search {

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

/// A game in which the side that is ahead could win by waiting, which is poor company.
template <class P>
concept Hunts = requires(const P position, int score) {
  // For the side to move.
  { Judge<P>::is_well_ahead(position) } -> std::same_as<bool>;
  // Of the first position, to the side that moves in the second, in place of its usual score.
  { Judge<P>::worth_to_hunter(position, position, score) } -> std::same_as<int>;
};

/// A game for expectimax.
template <class P>
concept Race = Judged<P> && Chance<P>;

/// A game so small that all its positions can be solved in a moment.
template <class P>
concept Tiny = Repeats<P> && Judge<P>::tiny;

}  // namespace ludus::search
