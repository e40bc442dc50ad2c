#pragma once

#include <string>

namespace ludus::cli {

/// A bar on standard error. On a terminal it redraws one line, which it clears at the end. In a log
/// it takes a line for each tenth.
class ProgressBar {
 public:
  explicit ProgressBar(std::string label);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// The bar never moves back.
  void show(double share);
  /// A terminal gets it with the next `show`, and a log with its next line.
  void relabel(std::string label);

 private:
  std::string label_;
  bool in_place_;
  bool has_new_label_ = false;
  int shown_ = -1;  ///< In percent.
};

}  // namespace ludus::cli
