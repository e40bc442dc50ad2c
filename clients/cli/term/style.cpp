#include "clients/cli/term/style.hpp"

#include <algorithm>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <cwchar>

#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace ludus::cli {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

Style detect_style() {
  std::setlocale(LC_CTYPE, "");
  const bool unicode = std::string_view(nl_langinfo(CODESET)) == "UTF-8";
  if (!unicode) {
    // Names and chat are UTF-8 whatever the locale, and must be typed and measured as such.
    std::setlocale(LC_CTYPE, "C.UTF-8");
  }
  return {.colour = output_is_screen() && variable("NO_COLOR").empty(), .unicode = unicode};
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    parts.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

}  // namespace

std::string Style::paint(std::string_view sgr, std::string_view text) const {
  if (!colour || text.empty()) {
    return std::string(text);
  }
  return "\x1b[" + std::string(sgr) + 'm' + std::string(text) + "\x1b[0m";
}

const Style& terminal_style() {
  static const Style style = detect_style();
  return style;
}

WindowSize window_size() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) {
    return {};
  }
  return {.columns = size.ws_col, .rows = size.ws_row};
}

bool output_is_screen() {
  return isatty(STDOUT_FILENO) != 0 && !variable("TERM").empty() && variable("TERM") != "dumb";
}

std::size_t text_width() {
  return std::clamp<std::size_t>(window_size().columns - 1, 30, 96);
}

std::size_t width_of(std::string_view line) {
  std::size_t width = 0;
  while (!line.empty()) {
    if (line.starts_with('\x1b')) {
      line.remove_prefix(std::min(line.find('m'), line.size() - 1) + 1);
      continue;
    }
    wchar_t letter = 0;
    std::mbstate_t state{};
    const std::size_t length = std::mbrtowc(&letter, line.data(), line.size(), &state);
    const bool decoded = length > 0 && length <= line.size();
    width += decoded && wcwidth(letter) >= 0 ? wcwidth(letter) : 1;
    line.remove_prefix(decoded ? length : 1);
  }
  return width;
}

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text) + std::string(width - std::min(width, width_of(text)), ' ');
}

std::vector<std::string_view> lines_of(std::string_view text) {
  return split(text, "\n");
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words = split(text, " \t\r\n");
  std::erase(words, "");
  return words;
}

std::string wrap(std::string_view text, std::size_t width, std::string_view lead) {
  const std::size_t indent = width_of(lead);
  std::string wrapped(lead);
  std::size_t column = indent;
  for (const std::string_view word : words_of(text)) {
    if (column > indent && column + 1 + width_of(word) > width) {
      wrapped += '\n' + std::string(indent, ' ');
      column = indent;
    } else if (column > indent) {
      wrapped += ' ';
      ++column;
    }
    wrapped += word;
    column += width_of(word);
  }
  return wrapped;
}

std::string tabulate(const std::vector<std::vector<std::string>>& rows, std::string_view lead) {
  std::vector<std::size_t> widths;
  for (const std::vector<std::string>& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], width_of(row[column]));
    }
  }
  std::string table;
  for (const std::vector<std::string>& row : rows) {
    std::string line(lead);
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += widths[column] > 0 ? padded(row[column], widths[column] + 2) : "";
    }
    line.erase(line.find_last_not_of(' ') + 1);
    table += (&row == rows.data() ? "" : "\n") + line;
  }
  return table;
}

void put_line(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fputc('\n', stdout);
  std::fflush(stdout);
}

}  // namespace ludus::cli
