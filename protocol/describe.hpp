#pragma once

// The engine's games, as the protocol presents them.

#include <cstddef>
#include <string>
#include <vector>

#include "engine/core/game.hpp"
#include "engine/search/analysis.hpp"
#include "protocol/documents.hpp"
#include "protocol/messages.hpp"

namespace ludus::protocol {

/// The step that a player sends when a roll is due.
inline constexpr std::string_view roll_step = "roll";

Catalogue describe_catalogue();
FamilyPage describe_family(const Game& game);
/// Each diagram comes with its setup.
std::vector<PageBlock> read_rules_page(std::string_view page);
RuleSet describe_rules(const Game& start);

Arrangement arrangement_of(const GivenArrangement& given);
Error describe_error(const SetupError& error);

/// What a player may send: the legal steps, or just "roll".
std::vector<std::string> offered_steps(const Game& game);
/// The steps that stand from the ply `since` on, and who took each, as "wbbw".
std::vector<std::string> played_steps(const Game& game, std::size_t since = 0);
std::string played_sides(const Game& game, std::size_t since = 0);

/// How the rules ended the game, if they have.
std::optional<Result> result_of(const Game& game);

/// The game as it stands, with the events of its last step.
Frame frame_of(const Game& game);
/// Up to `count` frames of its past, from the ply `since`.
std::vector<Frame> frames_of(const Game& game, std::size_t since, std::size_t count);
/// The same with its steps, as many frames as one answer holds, and any combined moves.
Positions positions_of(const Game& game, std::size_t since);

AnalysisReport describe_analysis(const Game& game, const Analysis& analysis);
ReviewReport describe_review(const Game& game, const Review& review);

}  // namespace ludus::protocol
