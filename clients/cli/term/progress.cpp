#include "clients/cli/term/progress.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

namespace ludus::cli {

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)), in_place_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
  if (in_place_ && shown_ >= 0) {
    std::fputs("\r\x1b[K", stderr);
  }
}

void ProgressBar::relabel(std::string label) {
  has_new_label_ = in_place_ && label != label_;
  label_ = std::move(label);
}

void ProgressBar::show(double share) {
  constexpr int width = 25;
  const int grain = in_place_ ? 1 : 10;
  const int done = std::clamp(static_cast<int>(100 * share), 0, 100) / grain * grain;
  if (!std::exchange(has_new_label_, false) && done <= shown_) {
    return;
  }
  shown_ = std::max(shown_, done);
  const std::string bar(shown_ * width / 100, '#');
  const std::string line = fmt::format("{} [{:<{}}] {:>3}%", label_, bar, width, shown_);
  std::fputs((in_place_ ? '\r' + line + "\x1b[K" : line + '\n').c_str(), stderr);
}

}  // namespace ludus::cli
