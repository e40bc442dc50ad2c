#include "clients/cli/match/dice_audit.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "clients/cli/net/session.hpp"
#include "protocol/dice.hpp"
#include "protocol/digest.hpp"

namespace ludus::cli {
namespace {

bool is_roll(std::string_view step) {
  return step.starts_with('r');
}

bool can_throw(const std::optional<Dice>& dice) {
  constexpr int max_dice = 8;
  constexpr int max_faces = 9;
  return dice && dice->count > 0 && dice->count <= max_dice && dice->faces > 1 &&
         dice->faces <= max_faces;
}

std::string outcome_of(std::vector<int> faces, const protocol::RuleSet& rules) {
  if (rules.game.dice->faces > 2) {
    std::ranges::sort(faces);
    return fmt::format("r{}", fmt::join(faces, ""));
  }
  const int total = std::accumulate(faces.begin(), faces.end(), 0);
  return total == 0 && rules.blank_roll ? *rules.blank_roll : fmt::format("r{}", total);
}

}  // namespace

void DiceAudit::observe(const protocol::State& state) {
  const std::string commit = state.dice ? state.dice->commit : "";
  commit_changed_ = commit_changed_ || commit_.value_or(commit) != commit;
  commit_ = commit;
  for (const Side side : both_sides) {
    bots_[side] = bots_[side] || (state.players[side] && state.players[side]->bot);
  }
  // No takeback crosses a roll, so one that was seen must stand for ever.
  if (state.last && is_roll(*state.last)) {
    rolls_seen_.emplace(state.ply - 1, *state.last);
  }
}

const std::string& DiceAudit::nonce_for(std::uint32_t ply, Side side) {
  rolled_[side].insert(ply);
  return nonces_[side].try_emplace(ply, random_hex()).first->second;
}

void DiceAudit::refused(std::uint32_t ply, Side side) {
  rolled_[side].erase(ply);
}

Expected<std::size_t> DiceAudit::check(const protocol::RuleSet& rules,
                                       const protocol::MatchReport& report) const {
  if (const std::optional<Failure> fault = check_commit(report)) {
    return *fault;
  }
  const protocol::DiceProof& proof = *report.dice;
  if (!can_throw(rules.game.dice) || report.sides.size() != report.steps.size() ||
      std::ranges::count_if(report.steps, is_roll) != std::ssize(proof.nonces)) {
    return Failure{"the proof does not cover every roll"};
  }
  for (const auto& [ply, roll] : rolls_seen_) {
    if (ply >= report.steps.size() || report.steps[ply] != roll) {
      return Failure{fmt::format("step {} was shown as {}, but is not recorded so", ply + 1, roll)};
    }
  }
  BySide<std::string> latest;
  std::size_t rolls = 0;
  for (std::uint32_t ply = 0; ply < report.steps.size(); ++ply) {
    if (!is_roll(report.steps[ply])) {
      continue;
    }
    const Side side = report.sides[ply] == 'w' ? Side::white : Side::black;
    if (const std::optional<Failure> fault = check_nonce(ply, side, proof.nonces[rolls])) {
      return *fault;
    }
    latest[side] = proof.nonces[rolls].value_or(latest[side]);
    const std::string due =
        outcome_of(protocol::throw_dice(*proof.seed, rolls++, latest, *rules.game.dice), rules);
    if (due != report.steps[ply]) {
      return Failure{fmt::format("step {} was {}, but the seed and the nonces give {}", ply + 1,
                                 report.steps[ply], due)};
    }
  }
  return rolls;
}

std::optional<Failure> DiceAudit::check_commit(const protocol::MatchReport& report) const {
  const std::string seed = report.dice ? report.dice->seed.value_or("") : "";
  if (seed.size() != 2 * protocol::seed_bytes || !protocol::is_hex(seed)) {
    return Failure{"the server did not reveal its seed"};
  }
  if (commit_changed_ || commit_ != report.dice->commit) {
    return Failure{"the server changed its commitment during the match"};
  }
  if (protocol::commit_to(seed) != commit_) {
    return Failure{"the seed is not the one that the server committed to"};
  }
  return std::nullopt;
}

std::optional<Failure> DiceAudit::check_nonce(std::uint32_t ply, Side side,
                                              const std::optional<std::string>& nonce) const {
  if (nonce && bots_[side]) {
    return Failure{fmt::format("the bot's roll at step {} has a nonce", ply + 1)};
  }
  if ((rolled_[side].contains(ply) && nonce != nonces_[side].at(ply)) ||
      rolled_[opponent(side)].contains(ply)) {
    return Failure{
        fmt::format("your roll at step {} did not use the nonce sent from here", ply + 1)};
  }
  return std::nullopt;
}

}  // namespace ludus::cli
