#include "server/core/matches/records.hpp"

#include <utility>

#include "protocol/names.hpp"

namespace ludus::server {

bool is_deleted(const Occupant& occupant) {
  return occupant.name == protocol::deleted_name;
}

bool is_passing(const MatchHeader& header) {
  return header.fleeting || header.result == Result::aborted();
}

const Occupant* lasting_offerer(const MatchHeader& header) {
  const auto offer = std::ranges::find(header.offers, OfferKind::rematch, &Offer::kind);
  const bool lasts =
      offer != header.offers.end() && header.time_control && header.time_control->days;
  return lasts ? &header.players[offer->by].value() : nullptr;
}

std::vector<Identity> mentioned_in(const MatchRecord& match) {
  std::vector<Identity> players;
  const auto note = [&](const Identity& player) {
    std::erase_if(players, [&](const Identity& earlier) { return earlier.id == player.id; });
    players.push_back(player);
  };
  for (const ChatLine& line : match.chat) {
    if (line.room == Room::spectators) {
      note(line.author);
    }
  }
  for (const Side side : both_sides) {
    const auto& seat = match.header.players[side];
    if (seat && !seat->bot && is_passing(match.header)) {
      note({seat->id, seat->name, seat->account});
    }
  }
  return players;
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
  }
  const std::uint32_t lines_said = last_line_number(header, chat);
  const auto is_theirs = [&](const ChatLine& line) { return line.author.id == player; };
  const bool spoke = std::erase_if(chat, is_theirs) > 0;
  if (spoke) {
    header.lines_said = lines_said;
  }
  return seated || spoke;
}

bool replace_name(MatchHeader& header, std::vector<ChatLine>& chat, const Identity& player) {
  bool changed = false;
  const auto replace_in = [&](auto& named) {
    if (named.id == player.id) {
      changed |= std::exchange(named.name, player.name) != player.name;
    }
  };
  for (const Side side : both_sides) {
    if (header.players[side]) {
      replace_in(*header.players[side]);
    }
  }
  if (header.invited) {
    replace_in(*header.invited);
  }
  for (ChatLine& line : chat) {
    replace_in(line.author);
  }
  return changed;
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

}  // namespace ludus::server
