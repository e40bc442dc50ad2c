#pragma once

// What a link unfolds to in a chat program. What names nothing gets the home page's preview.

#include "engine/catalog.hpp"
#include "server/core/matches/records.hpp"

namespace ludus::server {

struct Preview {
  std::string title;  ///< Empty for the server's name.
  std::string description = "Play the board games of the Roman world, with no sign-up.";
  std::string rules = catalog().front().id;
  std::optional<std::string> setup;
};

/// Of an unlisted one it shows only the game, since a chat program keeps what it has fetched.
Preview preview_of_match(const MatchRecord& record);
Preview preview_of_game(const std::string& rules);
/// `name` is the rule set, a `~`, and the puzzle's id.
Preview preview_of_puzzle(const std::string& name);

}  // namespace ludus::server
