#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace ludus::server {

/// Something that connections listen to.
struct Topic {
  enum class Kind : std::uint8_t {
    match,    ///< A match's states and spectator counts.
    gallery,  ///< The chat of its spectators.
    lobby,    ///< One page.
    club,
    /// Nothing is published here. It tells a new hub which of a club's watchers are there to play.
    club_players,
  };

  Kind kind = Kind::match;
  std::string name;

  static Topic match(const std::string& id) { return {Kind::match, id}; }
  static Topic gallery(const std::string& id) { return {Kind::gallery, id}; }
  static Topic club(const std::string& id) { return {Kind::club, id}; }
  static Topic club_players(const std::string& id) { return {Kind::club_players, id}; }
  static Topic lobby(std::uint32_t page) { return {Kind::lobby, std::to_string(page)}; }

  auto operator<=>(const Topic&) const = default;
};

struct TopicHash {
  std::size_t operator()(const Topic& topic) const {
    return std::hash<std::string>{}(topic.name) + static_cast<std::size_t>(topic.kind);
  }
};

}  // namespace ludus::server
