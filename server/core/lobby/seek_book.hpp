#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "protocol/messages.hpp"
#include "server/core/lobby/records.hpp"

namespace ludus::server {

/// The open seeks, by player and by terms. A player has at most one on the same terms.
class SeekBook {
 public:
  /// The seeks of one player, who is away since `away_since` unless that is `never`.
  struct Seeker {
    std::vector<SeekRecord> seeks;
    Millis away_since = never;
  };

  void add(SeekRecord seek);
  void remove(const SeekRecord& seek);
  void rename(const Identity& player);
  void set_away(const std::string& player, Millis since);

  std::span<const SeekRecord> of(const std::string& player) const;
  const std::map<std::string, Seeker>& seekers() const { return seekers_; }
  std::size_t size() const { return size_; }
  /// The seek that this player has on the same terms as `like`, if any.
  const SeekRecord* find(const std::string& player, const SeekRecord& like) const;
  /// The oldest seek on the same terms by another player that `suits` and can be paired now.
  const SeekRecord* find_opponent(const SeekRecord& seek,
                                  const std::function<bool(const SeekRecord&)>& suits) const;

  /// How many who can be paired now wait on each set of terms.
  std::vector<protocol::SeekPool> pools() const;

 private:
  struct Terms {
    std::string rules;
    std::optional<TimeControl> clock;
    std::optional<bool> rated;
    bool for_bots = false;  ///< Bots' accounts meet only each other.

    auto operator<=>(const Terms&) const = default;
  };

  static Terms terms_of(const SeekRecord& seek);

  bool is_here(const std::string& player) const;

  std::map<std::string, Seeker> seekers_;
  std::map<Terms, std::vector<std::string>> queues_;
  std::size_t size_ = 0;
};

}  // namespace ludus::server
