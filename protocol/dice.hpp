#pragma once

// Dice that players can check. docs/dice.md describes the scheme.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/game.hpp"
#include "protocol/common.hpp"

namespace ludus::protocol {

inline constexpr std::size_t seed_bytes = 32;

/// The SHA-256 of a seed. Both are in hex, and the seed must be 64 digits.
std::string commit_to(std::string_view seed);

/// What the dice show in roll `number`, given each side's latest nonce.
std::vector<int> throw_dice(std::string_view seed, std::size_t number,
                            const BySide<std::string>& nonces, Dice dice);

struct DiceFault {
  std::optional<std::size_t> step;  ///< The index of the wrong roll among the game's steps.
  std::string message;
};

/// Checks the seed against the commitment, and redoes every roll of a game with dice.
std::optional<DiceFault> check_dice(const Game& game, const DiceProof& proof);

}  // namespace ludus::protocol
