#include "protocol/dice.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "protocol/digest.hpp"

namespace ludus::protocol {
namespace {

std::optional<DiceFault> check_seed(const DiceProof& proof) {
  if (!proof.seed) {
    return DiceFault{std::nullopt, "the seed is revealed only when the match has finished"};
  }
  if (proof.seed->size() != 2 * seed_bytes || !is_hex(*proof.seed)) {
    return DiceFault{std::nullopt, fmt::format("the seed must be {} hex digits", 2 * seed_bytes)};
  }
  if (from_hex(commit_to(*proof.seed)) != from_hex(proof.commit)) {
    return DiceFault{std::nullopt, "the seed is not the one that the server committed to"};
  }
  return std::nullopt;
}

bool is_roll(const PlayedStep& played) {
  return played.step.action == Action::roll;
}

}  // namespace

std::string commit_to(std::string_view seed) {
  return to_hex(sha256(from_hex(seed).value()));
}

std::vector<int> throw_dice(std::string_view seed, std::size_t number,
                            const BySide<std::string>& nonces, Dice dice) {
  const std::string message = fmt::format("{}:{}:{}", number, nonces.white, nonces.black);
  const std::string bytes = hmac_sha256(from_hex(seed).value(), message);
  // Bytes past the last whole multiple of the faces would favour low numbers. Three dice run out of
  // bytes once in 10^51 rolls, which at() would report.
  const int unbiased = 256 - (256 % dice.faces);
  const int lowest_face = dice.faces == 2 ? 0 : 1;
  std::vector<int> faces;
  for (std::size_t next = 0; std::cmp_less(faces.size(), dice.count); ++next) {
    const int byte = static_cast<unsigned char>(bytes.at(next));
    if (byte < unbiased) {
      faces.push_back(lowest_face + (byte % dice.faces));
    }
  }
  return faces;
}

std::optional<DiceFault> check_dice(const Game& game, const DiceProof& proof) {
  if (auto fault = check_seed(proof)) {
    return fault;
  }
  const auto history = game.history();
  const auto rolls = std::ranges::count_if(history, is_roll);
  if (std::cmp_not_equal(rolls, proof.nonces.size())) {
    return DiceFault{std::nullopt, fmt::format("there are {} rolls, but the proof covers {}", rolls,
                                               proof.nonces.size())};
  }
  BySide<std::string> nonces;
  std::size_t number = 0;
  for (std::size_t index = 0; index < history.size(); ++index) {
    const PlayedStep& played = history[index];
    if (!is_roll(played)) {
      continue;
    }
    if (const auto& nonce = proof.nonces[number]) {
      nonces[played.side] = *nonce;
    }
    const Step due = game.roll(throw_dice(*proof.seed, number++, nonces, game.dice().value()));
    if (due != played.step) {
      return DiceFault{index, fmt::format("the roll is {}, but the seed and the nonces give {}",
                                          game.write(played.step), game.write(due))};
    }
  }
  return std::nullopt;
}

}  // namespace ludus::protocol
