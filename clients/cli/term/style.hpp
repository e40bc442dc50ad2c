#pragma once

// How text looks on a terminal, and how wide it is.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace ludus::cli {

struct Style {
  bool colour = false;
  bool unicode = false;

  /// `sgr` is the parameter list of an ANSI colour sequence, such as "1;31".
  std::string paint(std::string_view sgr, std::string_view text) const;
  std::string bold(std::string_view text) const { return paint("1", text); }
  std::string dim(std::string_view text) const { return paint("2", text); }
  std::string good(std::string_view text) const { return paint("1;32", text); }
  std::string bad(std::string_view text) const { return paint("1;31", text); }
  std::string accent(std::string_view text) const { return paint("36", text); }
};

/// What suits standard output and the environment. The first call also sets a UTF-8 locale.
const Style& terminal_style();

struct WindowSize {
  std::size_t columns = 80;
  std::size_t rows = 24;
};

WindowSize window_size();
/// Whether standard output is a terminal that can move its cursor.
bool output_is_screen();
/// The width that prose is wrapped to.
std::size_t text_width();

/// The columns that one line takes. Colour sequences take none.
std::size_t width_of(std::string_view line);
std::string padded(std::string_view text, std::size_t width);
std::vector<std::string_view> lines_of(std::string_view text);
std::vector<std::string_view> words_of(std::string_view text);

/// Breaks at spaces. `lead` opens the first line, and the others are indented to match.
std::string wrap(std::string_view text, std::size_t width, std::string_view lead = "");

/// Rows of cells in aligned columns, with no final line end. Empty columns vanish.
std::string tabulate(const std::vector<std::vector<std::string>>& rows, std::string_view lead = "");

/// Writes text and a line end to standard output, at once.
void put_line(std::string_view text);

}  // namespace ludus::cli
