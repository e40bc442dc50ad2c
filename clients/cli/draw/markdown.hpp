#pragma once

#include <string>
#include <string_view>

#include "clients/cli/term/style.hpp"

namespace ludus::cli {

/// Sets a rules page for reading: headings, wrapped paragraphs and lists, and diagrams.
std::string draw_page(std::string_view markdown, const Style& style, std::size_t width);

}  // namespace ludus::cli
