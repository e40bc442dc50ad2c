#pragma once

#include <memory>
#include <optional>
#include <string>

#include "clients/cli/term/bell.hpp"

namespace ludus::cli {

/// A conversation with the user. From the top, a terminal shows older messages, the board, newer
/// messages, the footer, a note and the line being typed. Through pipes it is all plain lines.
class Console {
 public:
  virtual ~Console() = default;

  /// Whether the board and the footer are redrawn in place, so that redrawing costs no lines.
  virtual bool live() const = 0;
  /// Whether input comes from a pipe or a file, and so may have been written far ahead.
  virtual bool scripted() const = 0;

  /// Adds a message.
  virtual void print(const std::string& text) = 0;
  /// Replies to the last line of input. The reply need not outlast the next line or board.
  virtual void note(const std::string& text) = 0;
  /// Puts a new board below all messages, in place of the old.
  virtual void show(const std::string& board, const std::string& footer) = 0;
  /// Does nothing unless `live`.
  virtual void update_footer(const std::string& footer) = 0;

  /// The next line of input, if it has come.
  virtual std::optional<std::string> peek() = 0;
  /// Takes that line.
  virtual void pop() = 0;
  /// Whether no more lines will come.
  virtual bool input_ended() = 0;
  /// Sleeps until input comes, the main bell rings or the time is up.
  virtual void wait(Millis timeout) = 0;
};

/// The console that suits standard input and output. Also starts to catch interrupts.
std::unique_ptr<Console> open_console();
/// The one for a terminal, with line editing.
std::unique_ptr<Console> open_editor();

}  // namespace ludus::cli
