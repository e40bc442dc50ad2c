#include "server/core/lobby.hpp"

namespace ludus::server {
namespace {

template <class List>
std::vector<protocol::MatchSummary> slice(const List& list, std::uint32_t page) {
  std::vector<protocol::MatchSummary> summaries;
  const std::size_t first = std::min(page * limits::lobby_page_size, list.size());
  auto entry = std::next(list.begin(), static_cast<std::ptrdiff_t>(first));
  for (; entry != list.end() && summaries.size() < limits::lobby_page_size; ++entry) {
    summaries.push_back(entry->second->summary());
  }
  return summaries;
}

/// Ranks matches for featuring: both players there, then the crowd, then people over bots.
auto appeal(const Table& table) {
  const Match& match = table.match;
  const bool attended = match.is_present(Side::white) && match.is_present(Side::black);
  return std::tuple(attended, table.spectators, match.is_between_two());
}

}  // namespace

void Lobby::update(const Table& table) {
  const Match& match = table.match;
  if (!match.header.listed) {
    return;
  }
  open_.erase(table.serial);
  live_.erase(table.serial);
  if (match.status() == Status::playing) {
    live_.emplace(table.serial, &table);
  } else if (table.is_open()) {
    open_.emplace(table.serial, &table);
  }
  changed_ = true;
  featured_.reset();
}

const Table* Lobby::featured() const {
  if (!featured_) {
    // Among equals the oldest, so that the choice holds until that match ends.
    const Table* best = nullptr;
    for (const auto& [serial, table] : live_) {
      if (best == nullptr || appeal(*table) >= appeal(*best)) {
        best = table;
      }
    }
    featured_ = best;
  }
  return *featured_;
}

protocol::Lobby Lobby::page(std::uint32_t number) const {
  const std::size_t longest = std::max(open_.size(), live_.size());
  const std::size_t pages = (longest + limits::lobby_page_size - 1) / limits::lobby_page_size;
  protocol::Lobby lobby{
      .page = number,
      .pages = static_cast<std::uint32_t>(std::clamp<std::size_t>(pages, 1, limits::lobby_pages)),
      .open = slice(open_, number),
      .live = slice(live_, number),
      .open_count = static_cast<std::uint32_t>(open_.size()),
      .live_count = static_cast<std::uint32_t>(live_.size()),
      .seeks = seeks_.pools()};
  if (const Table* table = featured()) {
    lobby.featured = table->summary();
  }
  return lobby;
}

protocol::Lobby Lobby::add_watcher(std::uint32_t number) {
  protocol::Lobby current = page(number);
  WatchedPage& watched = watched_[number];
  if (++watched.watchers == 1) {
    watched.shown = current;
  } else if (watched.shown != current) {
    watched.shown.reset();
  }
  return current;
}

void Lobby::remove_watcher(std::uint32_t number) {
  if (--watched_.at(number).watchers == 0) {
    watched_.erase(number);
  }
}

std::vector<protocol::Lobby> Lobby::take_news() {
  std::vector<protocol::Lobby> news;
  if (!std::exchange(changed_, false)) {
    return news;
  }
  for (auto& [number, watched] : watched_) {
    protocol::Lobby current = page(number);
    if (watched.shown != current) {
      watched.shown = current;
      news.push_back(std::move(current));
    }
  }
  return news;
}

}  // namespace ludus::server
