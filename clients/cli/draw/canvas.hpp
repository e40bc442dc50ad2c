#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "clients/cli/term/style.hpp"

namespace ludus::cli {

/// A grid of characters that grows as it is drawn on. What falls outside its limits is dropped.
class Canvas {
 public:
  static constexpr int max_columns = 200;
  static constexpr int max_rows = 100;

  /// Writes one character to a cell, from `column` on. `sgr` must outlive the canvas.
  void write(int column, int row, std::string_view text, std::string_view sgr) {
    for (std::size_t at = 0; at < text.size(); ++column) {
      std::size_t end = at + 1;
      while (end < text.size() && (text[end] & 0xc0) == 0x80) {
        ++end;
      }
      if (column >= 0 && column < max_columns && row >= 0 && row < max_rows) {
        cell(column, row) = {std::string(text.substr(at, end - at)), sgr};
      }
      at = end;
    }
  }

  /// Like `write`, with the middle of the text on `column`.
  void centre(int column, int row, std::string_view text, std::string_view sgr) {
    const auto continuations =
        std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) == 0x80; });
    write(column - static_cast<int>(std::ssize(text) - continuations) / 2, row, text, sgr);
  }

  /// With colour, the cells not drawn on get `ground`, and the whole is a rectangle.
  std::string render(const Style& style, std::string_view ground) const {
    std::size_t width = 0;
    for (const std::vector<Cell>& row : rows_) {
      width = std::max(width, row.size() + 1);
    }
    std::string text;
    for (std::vector<Cell> row : rows_) {
      row.resize(width);
      std::string line = " " + render_row(row, style, ground);
      line.erase(line.find_last_not_of(' ') + 1);
      text += line + '\n';
    }
    return text.substr(0, text.size() - 1);
  }

 private:
  struct Cell {
    std::string glyph = " ";
    std::string_view sgr;
  };

  Cell& cell(std::size_t column, std::size_t row) {
    rows_.resize(std::max(rows_.size(), row + 1));
    rows_[row].resize(std::max(rows_[row].size(), column + 1));
    return rows_[row][column];
  }

  static std::string render_row(const std::vector<Cell>& row, const Style& style,
                                std::string_view ground) {
    std::string line;
    for (std::size_t column = 0; column < row.size();) {
      const std::string_view sgr = row[column].sgr;
      std::string run;
      for (; column < row.size() && row[column].sgr == sgr; ++column) {
        run += row[column].glyph;
      }
      line += style.paint(sgr.empty() ? ground : sgr, run);
    }
    return line;
  }

  std::vector<std::vector<Cell>> rows_;
};

}  // namespace ludus::cli
