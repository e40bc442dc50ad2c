#include "clients/cli/draw/markdown.hpp"

#include <algorithm>

namespace ludus::cli {
namespace {

/// Paints word by word, so that wrapping cannot split a colour.
std::string paint_words(std::string_view text, std::string_view sgr, const Style& style) {
  std::string painted;
  for (const std::string_view word : words_of(text)) {
    painted += (painted.empty() ? "" : " ") + style.paint(sgr, word);
  }
  return painted;
}

std::string draw_inline(std::string_view text, const Style& style) {
  constexpr std::size_t none = std::string_view::npos;
  std::string drawn;
  while (!text.empty()) {
    const std::string_view mark = text.starts_with("**") ? "**" : "`";
    const std::size_t end = text.starts_with(mark) ? text.find(mark, mark.size()) : none;
    const std::size_t link = text.starts_with('[') ? text.find("](") : none;
    if (end != none) {
      const std::string_view inner = text.substr(mark.size(), end - mark.size());
      drawn += paint_words(inner, mark == "`" ? "36" : "1", style);
      text.remove_prefix(end + mark.size());
    } else if (link != none && text.find(')', link) != none) {
      drawn += text.substr(1, link - 1);
      text.remove_prefix(text.find(')', link) + 1);
    } else {
      drawn += text.front();
      text.remove_prefix(1);
    }
  }
  return drawn;
}

/// The length of the "- " or "3. " that opens a list item, or 0.
std::size_t bullet_length(std::string_view line) {
  const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
  return line.substr(digits).starts_with(digits > 0 ? ". " : "- ") ? digits + 2 : 0;
}

std::string draw_heading(std::string_view line, const Style& style) {
  const std::string_view title = line.substr(std::min(line.find_first_not_of("# "), line.size()));
  const std::string rule(width_of(title), line.starts_with("##") ? '-' : '=');
  return style.colour ? style.paint("1;4", title) : std::string(title) + '\n' + rule;
}

}  // namespace

std::string draw_page(std::string_view markdown, const Style& style, std::size_t width) {
  std::string page;
  std::string paragraph;
  const auto end_paragraph = [&] {
    if (!paragraph.empty()) {
      const std::size_t bullet = bullet_length(paragraph);
      const std::string text = draw_inline(paragraph.substr(bullet), style);
      page += wrap(text, width, paragraph.substr(0, bullet)) + '\n';
      paragraph.clear();
    }
  };
  bool in_diagram = false;
  for (const std::string_view line : lines_of(markdown)) {
    const bool fence = line.starts_with("```");
    if (fence || line.empty() || line[0] == '#' || line[0] == '|' || bullet_length(line) > 0) {
      end_paragraph();
    }
    if (fence) {
      in_diagram = !in_diagram;
    } else if (line.empty()) {
      page += '\n';
    } else if (in_diagram || line[0] == '|') {
      page += "    " + std::string(line) + '\n';
    } else if (line[0] == '#') {
      page += draw_heading(line, style) + '\n';
    } else {
      paragraph += std::string(line) + ' ';
    }
  }
  end_paragraph();
  return page.substr(0, page.size() - 1);
}

}  // namespace ludus::cli
