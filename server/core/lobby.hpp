#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "protocol/messages.hpp"
#include "server/core/seek_book.hpp"
#include "server/core/table.hpp"

namespace ludus::server {

/// The public lists. A change only marks them; each watched page is then made once for a batch of
/// changes, however many watch it.
class Lobby {
 public:
  explicit Lobby(const SeekBook& seeks) : seeks_(seeks) {}

  /// Lists or unlists a table by its present state. Call it when its summary may have changed.
  void update(const Table& table);
  void seeks_changed() { changed_ = true; }
  bool has_news() const { return changed_ && !watched_.empty(); }

  protocol::Lobby page(std::uint32_t number) const;

  /// Counts a watcher in, and gives the page to show them first.
  protocol::Lobby add_watcher(std::uint32_t number);
  void remove_watcher(std::uint32_t number);
  /// The watched pages that differ from what their watchers have.
  std::vector<protocol::Lobby> take_news();

 private:
  using List = std::map<std::uint64_t, const Table*, std::greater<>>;

  struct WatchedPage {
    int watchers = 0;
    std::optional<protocol::Lobby> shown;  ///< Empty if its watchers may have different ones.
  };

  const Table* featured() const;

  const SeekBook& seeks_;
  List open_;
  List live_;
  std::map<std::uint32_t, WatchedPage> watched_;
  bool changed_ = false;
  mutable std::optional<const Table*> featured_;  ///< Found again after a change.
};

}  // namespace ludus::server
