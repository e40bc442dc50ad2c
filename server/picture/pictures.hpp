#pragma once

// PNG files, for those who take no SVG: chat programs and home screens.

#include <string>

#include "engine/core/game.hpp"

namespace ludus::server::picture {

inline constexpr int board_width = 900;
inline constexpr int board_height = 472;

/// The position, for a link's preview.
std::string of_board(const Game& game);
/// The installed page's icon. Its wheel stays whole however a phone rounds it off.
std::string of_icon(int size);

}  // namespace ludus::server::picture
