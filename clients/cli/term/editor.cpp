// The console for a terminal. libedit reads keys on a thread of its own, and gives up the screen
// only while it waits for one. Messages are drawn then, and the half-typed line is put back.

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cwchar>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include <fmt/core.h>
#include <histedit.h>
#include <termios.h>
#include <unistd.h>

#include "clients/cli/term/console.hpp"
#include "clients/cli/term/style.hpp"

namespace ludus::cli {
namespace {

constexpr std::string_view prompt = "> ";
constexpr int history_lines = 100;
constexpr std::size_t max_waiting_lines = 1000;

std::atomic<bool> resized = false;
std::atomic<bool> resumed = false;
const Bell key_bell;

void on_screen_signal(int signal) {
  (signal == SIGWINCH ? resized : resumed) = true;
  key_bell.ring();
}

/// The rows that some whole lines take on the screen.
std::size_t rows_of(std::string_view text) {
  const std::size_t columns = window_size().columns;
  std::size_t rows = 0;
  for (const std::string_view line : lines_of(text)) {
    rows += std::max<std::size_t>(1, (width_of(line) + columns - 1) / columns);
  }
  return rows;
}

/// Moves up and clears everything from there down.
std::string erase_rows(std::size_t rows) {
  // Clearing from the second column keeps terminals from copying the screen to their scrollback.
  return (rows == 0 ? "" : fmt::format("\x1b[{}A", rows)) + "\r\x1b[K\x1b[C\x1b[J\r";
}

std::string as_lines(const std::string& text) {
  return text.empty() ? text : text + '\n';
}

class Editor final : public Console {
 public:
  Editor() : editor_(el_init("ludus", stdin, stdout, stderr)), history_(history_init()) {
    HistEvent event{};
    history(history_, &event, H_SETSIZE, history_lines);
    el_set(editor_, EL_HIST, history, history_);
    el_set(editor_, EL_EDITOR, "emacs");
    el_set(editor_, EL_CLIENTDATA, this);
    el_set(editor_, EL_PROMPT, +[](EditLine*) { return prompt.data(); });
    el_wset(editor_, EL_GETCFN, &Editor::on_key_wanted);
    std::signal(SIGWINCH, on_screen_signal);
    std::signal(SIGCONT, on_screen_signal);
    thread_ = std::thread([this] { read_lines(); });
  }

  ~Editor() override {
    stopping_ = true;
    key_bell.ring();
    thread_.join();
    el_end(editor_);
    history_end(history_);
  }

  bool live() const override { return true; }
  bool scripted() const override { return false; }

  void print(const std::string& text) override {
    const std::scoped_lock lock(screen_);
    const std::string lines = text + '\n';
    const std::size_t window = window_size().rows;
    // Rather than push the board off the top, send the earlier messages above it.
    const bool makes_room = rows_from_board() + rows_of(lines) >= window &&
                            rows_of(board_ + lines) + rows_from_footer() < window;
    const std::string cleared = makes_room ? erase_board() + board_ : erase_footer();
    rows_under_board_ += rows_of(lines);
    messages_ += rows_under_board_ < window ? lines : "";
    draw(cleared + lines);
  }

  void note(const std::string& text) override {
    const std::scoped_lock lock(screen_);
    const std::string cleared = erase_footer();
    note_ = as_lines(text);
    draw(cleared);
  }

  void show(const std::string& board, const std::string& footer) override {
    const std::scoped_lock lock(screen_);
    const std::string cleared = erase_board();
    board_ = as_lines(board);
    footer_ = as_lines(footer);
    note_.clear();
    draw(cleared + board_);
  }

  void update_footer(const std::string& footer) override {
    const std::scoped_lock lock(screen_);
    if (as_lines(footer) != footer_) {
      const std::string cleared = erase_footer();
      footer_ = as_lines(footer);
      draw(cleared);
    }
  }

  std::optional<std::string> peek() override {
    const std::scoped_lock lock(screen_);
    return lines_.empty() ? std::nullopt : std::optional(lines_.front());
  }

  void pop() override {
    const std::scoped_lock lock(screen_);
    lines_.pop_front();
  }

  bool input_ended() override {
    const std::scoped_lock lock(screen_);
    return ended_ && lines_.empty();
  }

  void wait(Millis timeout) override { main_bell().wait(timeout); }

 private:
  /// From the top of the footer down to the cursor.
  std::size_t rows_from_footer() const {
    std::size_t typed = 0;
    if (editing_) {
      const LineInfoW* line = el_wline(editor_);
      typed = prompt.size() + std::max(0, wcswidth(line->buffer, line->cursor - line->buffer));
    }
    return rows_of(footer_ + note_) + typed / window_size().columns;
  }

  std::size_t rows_from_board() const {
    return rows_of(board_) + rows_under_board_ + rows_from_footer();
  }

  /// Closes the gap with the messages under it. A board that has scrolled off the top must stay.
  std::string erase_board() {
    const bool in_reach = rows_from_board() < window_size().rows;
    std::string cleared = in_reach ? erase_rows(rows_from_board()) + messages_ : erase_footer();
    messages_.clear();
    rows_under_board_ = 0;
    return cleared;
  }

  std::string erase_footer() const { return erase_rows(rows_from_footer()); }

  /// Writes `text`, then the footer and the note, then the line being typed.
  void draw(const std::string& text) {
    const std::string all = text + footer_ + note_;
    std::fwrite(all.data(), 1, all.size(), stdout);
    if (editing_) {
      el_set(editor_, EL_REFRESH);
    }
    std::fflush(stdout);
  }

  void read_lines() {
    const std::scoped_lock lock(screen_);
    while (!ended_) {
      int length = 0;
      const char* text = el_gets(editor_, &length);
      if (text == nullptr || length <= 0 || stopping_) {
        finish();
      } else {
        accept(std::string(text, std::string_view(text).find_last_not_of("\r\n") + 1));
      }
      main_bell().ring();
    }
  }

  void accept(const std::string& line) {
    editing_ = false;
    if (!line.empty()) {
      HistEvent event{};
      history(history_, &event, H_ENTER, line.c_str());
    }
    if (lines_.size() < max_waiting_lines) {
      lines_.push_back(line);
    }
    // libedit has left the cursor on the row below the line.
    const std::size_t line_rows = (prompt.size() + width_of(line)) / window_size().columns + 1;
    const std::string cleared = erase_rows(rows_of(footer_ + note_) + line_rows);
    note_.clear();
    draw(cleared);
  }

  void finish() {
    // libedit has emptied its line by now, so the cursor's row was noted beforehand.
    const std::string cleared = erase_rows(last_rows_from_footer_);
    editing_ = false;
    ended_ = true;
    footer_.clear();
    note_.clear();
    draw(cleared);
  }

  static int on_key_wanted(EditLine* editor, wchar_t* key) {
    Editor* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    *key = L'\0';
    return self->read_key(*key) ? 1 : 0;
  }

  /// Called by libedit, with the screen locked. False at the end of input.
  bool read_key(wchar_t& key) {
    if (!editing_) {
      editing_ = true;
      tcgetattr(STDIN_FILENO, &editing_mode_);
    }
    std::mbstate_t state{};
    while (const std::optional<char> byte = read_byte()) {
      const std::size_t length = std::mbrtowc(&key, &*byte, 1, &state);
      if (length == static_cast<std::size_t>(-1)) {
        state = {};
      } else if (length == 1 && key == L'\f') {
        redraw("\x1b[H\x1b[J");
      } else if (length == 1) {
        return true;
      }
    }
    return false;
  }

  std::optional<char> read_byte() {
    while (true) {
      screen_.unlock();
      const bool readable = !stopping_ && key_bell.wait(std::chrono::hours(1), STDIN_FILENO);
      screen_.lock();
      follow_screen_signals();
      last_rows_from_footer_ = rows_from_footer();
      char byte = 0;
      const ssize_t count = readable ? read(STDIN_FILENO, &byte, 1) : 0;
      if (count == 1) {
        return byte;
      }
      if (stopping_ || (readable && (count == 0 || (errno != EINTR && errno != EAGAIN)))) {
        return std::nullopt;
      }
    }
  }

  void follow_screen_signals() {
    if (resized.exchange(false)) {
      el_resize(editor_);
      draw(erase_footer());
    }
    if (resumed.exchange(false)) {
      tcsetattr(STDIN_FILENO, TCSADRAIN, &editing_mode_);
      redraw("\n");
    }
  }

  /// Starts afresh, after something else has used the screen.
  void redraw(const std::string& opening) {
    messages_.clear();
    rows_under_board_ = 0;
    draw(opening + board_);
  }

  EditLine* editor_;
  History* history_;
  std::atomic<bool> stopping_ = false;
  std::thread thread_;

  /// Guards the terminal, libedit and all below. Each text is empty or whole lines.
  std::mutex screen_;
  std::string board_;
  std::string messages_;  ///< Those under the board, which will move above the next one.
  std::string footer_;
  std::string note_;
  std::size_t rows_under_board_ = 0;
  std::size_t last_rows_from_footer_ = 0;
  bool editing_ = false;
  termios editing_mode_{};
  std::deque<std::string> lines_;
  bool ended_ = false;
};

}  // namespace

std::unique_ptr<Console> open_editor() {
  terminal_style();  // libedit needs the locale that this sets.
  return std::make_unique<Editor>();
}

}  // namespace ludus::cli
