#include "server/core/records.hpp"

#include "protocol/names.hpp"

namespace ludus::server {

protocol::Player player_of(const PlayerRecord& record) {
  return {record.id, record.name,
          record.account ? std::optional(record.account->kind) : std::nullopt};
}

void reset_password(PlayerRecord& record, std::string hash) {
  if (record.account) {
    record.account->password_hash = std::move(hash);
    record.token_hashes.clear();
    record.transfer.reset();
  }
}

bool erase_player(MatchHeader& header, std::vector<ChatLine>& chat, const std::string& player) {
  bool seated = false;
  for (const Side side : both_sides) {
    if (auto& seat = header.players[side]; seat && seat->id == player) {
      seat->name = protocol::deleted_name;
      seat->account.reset();
      seated = true;
    }
  }
  if (seated) {
    header.offers.clear();
    header.lines_said = last_line_number(header, chat);
    std::erase_if(chat, [&](const ChatLine& line) { return line.author.id == player; });
  }
  return seated;
}

std::uint32_t last_line_number(const MatchHeader& header, const std::vector<ChatLine>& chat) {
  return std::max(header.lines_said.value_or(0), chat.empty() ? 0 : chat.back().n);
}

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
          .result = header.result,
          .rated = header.rated,
          .invited = header.invited};
}

}  // namespace ludus::server
