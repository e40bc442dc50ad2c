#include "server/core/records.hpp"

namespace ludus::server {

void add_line(std::vector<ChatLine>& chat, ChatLine line) {
  const auto in_room = std::ranges::count(chat, line.room, &ChatLine::room);
  if (static_cast<std::size_t>(in_room) >= limits::chat_lines_kept) {
    chat.erase(std::ranges::find(chat, line.room, &ChatLine::room));
  }
  chat.push_back(std::move(line));
}

Status status_of(const MatchHeader& header) {
  if (header.result) {
    return Status::finished;
  }
  return header.players.white && header.players.black ? Status::playing : Status::waiting;
}

protocol::MatchSummary summarize(const MatchHeader& header) {
  return {.match = header.id,
          .rules = header.rules,
          .status = status_of(header),
          .players = header.players,
          .created_at = header.created_at,
          .time_control = header.time_control,
          .result = header.result};
}

}  // namespace ludus::server
