#include "server/core/notices/unseen.hpp"

#include <algorithm>

namespace ludus::server {

std::vector<const NoticeRecord*> Unseen::of(const std::string& player) const {
  std::vector<const NoticeRecord*> found;
  auto entry = notices_.lower_bound({player, ""});
  for (; entry != notices_.end() && entry->first.first == player; ++entry) {
    found.push_back(&entry->second);
  }
  std::ranges::stable_sort(found, std::greater(), &NoticeRecord::at);
  return found;
}

std::vector<std::string> Unseen::players() const {
  std::vector<std::string> ids;
  for (const auto& [key, notice] : notices_) {
    if (ids.empty() || ids.back() != notice.player) {
      ids.push_back(notice.player);
    }
  }
  return ids;
}

bool Unseen::put(const std::string& player, MatchHeader match) {
  const auto [entry, is_new] =
      notices_.try_emplace({player, match.id}, NoticeRecord{player, {}, context_.wall()});
  NoticeRecord& notice = entry->second;
  if (notice.match == match) {
    return false;
  }
  notice.match = std::move(match);
  context_.journal(NoticeSaved{notice});
  if (is_new) {
    by_age_.emplace(notice.at, player, notice.match.id);
  }
  if (const auto own = of(player); own.size() > limits::notices_per_player) {
    clear(player, std::string(own.back()->match.id));
  }
  if (notices_.size() > limits::notices_in_all) {
    clear_oldest();
  }
  return true;
}

bool Unseen::clear(const std::string& player, const std::string& match) {
  const auto entry = notices_.extract({player, match});
  if (entry) {
    context_.journal(NoticeCleared{player, match});
    by_age_.erase({entry.mapped().at, player, match});
  }
  return !entry.empty();
}

void Unseen::clear_all(const std::string& player) {
  for (const NoticeRecord* notice : of(player)) {
    clear(player, notice->match.id);
  }
}

std::vector<std::string> Unseen::rename(const Identity& player) {
  std::vector<std::string> readers;
  std::vector<ChatLine> no_chat;
  for (auto& [key, notice] : notices_) {
    if (replace_name(notice.match, no_chat, player)) {
      context_.journal(NoticeSaved{notice});
      readers.push_back(notice.player);
    }
  }
  return readers;
}

void Unseen::forget_old_ones() {
  while (!by_age_.empty() &&
         Millis(context_.wall() - std::get<0>(*by_age_.begin())) >= limits::notice_life) {
    clear_oldest();
  }
}

void Unseen::clear_oldest() {
  const auto [at, player, match] = *by_age_.begin();
  clear(player, match);
}

void Unseen::restore(StoredNotices notices) {
  notices_ = std::move(notices);
  for (const auto& [key, notice] : notices_) {
    by_age_.emplace(notice.at, notice.player, notice.match.id);
  }
}

void Unseen::save_whole(const std::string& player) {
  for (const NoticeRecord* notice : of(player)) {
    context_.journal(NoticeSaved{*notice});
  }
}

}  // namespace ludus::server
