#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "engine/core/expected.hpp"
#include "protocol/documents.hpp"
#include "protocol/messages.hpp"

namespace ludus::cli {

/// Remembers what a match showed and what was sent to it, and at the end holds the server to that.
class DiceAudit {
 public:
  void observe(const protocol::State& state);

  /// The nonce for `side`'s roll at this ply. It is the same if asked again, so that a server gains
  /// no second throw by refusing the first.
  const std::string& nonce_for(std::uint32_t ply, Side side);
  /// That roll was not played, so one from another device, or after a takeback, may take its ply.
  void refused(std::uint32_t ply, Side side);

  /// How many rolls were redone, or what is wrong. Needs no rules beyond the dice.
  Expected<std::size_t> check(const protocol::RuleSet& rules,
                              const protocol::MatchReport& report) const;

 private:
  std::optional<Failure> check_commit(const protocol::MatchReport& report) const;
  std::optional<Failure> check_nonce(std::uint32_t ply, Side side,
                                     const std::optional<std::string>& nonce) const;

  std::optional<std::string> commit_;
  bool commit_changed_ = false;
  BySide<bool> bots_;
  BySide<std::map<std::uint32_t, std::string>> nonces_;
  BySide<std::set<std::uint32_t>> rolled_;           ///< The plies whose nonces must be on record.
  std::map<std::uint32_t, std::string> rolls_seen_;  ///< By their index among the steps.
};

}  // namespace ludus::cli
