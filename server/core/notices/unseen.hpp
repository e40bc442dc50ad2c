#pragma once

#include <set>
#include <tuple>

#include "server/core/context.hpp"

namespace ludus::server {

/// The finished matches that players have yet to look at. When there are too many, the oldest go.
class Unseen {
 public:
  explicit Unseen(Context& context) : context_(context) {}

  /// Newest first.
  std::vector<const NoticeRecord*> of(const std::string& player) const;
  std::vector<std::string> players() const;
  std::size_t size() const { return notices_.size(); }

  /// Says whether that has changed anything.
  bool put(const std::string& player, MatchHeader match);
  bool clear(const std::string& player, const std::string& match);
  bool has(const std::string& player, const std::string& match) const {
    return notices_.contains({player, match});
  }
  void clear_all(const std::string& player);
  /// Shows another name for a player in others' notices. Gives those others.
  std::vector<std::string> rename(const Identity& player);
  void forget_old_ones();

  void restore(StoredNotices notices);
  void save_whole(const std::string& player);

 private:
  void clear_oldest();

  Context& context_;
  StoredNotices notices_;
  std::set<std::tuple<std::int64_t, std::string, std::string>> by_age_;
};

}  // namespace ludus::server
