#include "server/core/matches/rooms.hpp"

namespace ludus::server {
namespace {

bool is_muting(const Match& match, const Visitor& reader, Side seat) {
  const auto& other = match.header.players[opponent(seat)];
  return match.header.muting[seat] || (other && reader.has_muted(other->id));
}

bool may_read(const Match& match, const Visitor& reader, const ChatLine& line) {
  if (reader.has_blocked(line.author.id)) {
    return false;
  }
  const std::optional<Side> seat = match.side_of(reader.id());
  if (!seat) {
    return line.room == Room::spectators;
  }
  if (line.room == Room::spectators) {
    return match.status() == Status::finished && !reader.has_muted(line.author.id);
  }
  return line.author.id == reader.id() || !is_muting(match, reader, *seat);
}

protocol::Chat readable(const Match& match, const Visitor& reader,
                        std::span<const ChatLine> lines) {
  protocol::Chat chat{match.id()};
  for (const ChatLine& line : lines) {
    if (may_read(match, reader, line)) {
      chat.lines.push_back(on_wire(line));
    }
  }
  return chat;
}

}  // namespace

void send_to_players(Audience& audience, const LiveMatch& live, std::span<const ChatLine> lines) {
  const Match& match = live.match;
  for (const Side side : both_sides) {
    const Visitor* reader = audience.visitor_at(match, side);
    if (reader == nullptr || match.side_of(reader->id()) != side) {
      continue;
    }
    if (const protocol::Chat chat = readable(match, *reader, lines); !chat.lines.empty()) {
      audience.send_to(reader->id(), live, chat);
    }
  }
}

void send_to_gallery(Players& players, const Audience& audience, const LiveMatch& live,
                     const ChatLine& line) {
  Context& context = players.context();
  const Topic gallery = Topic::gallery(live.id());
  // A line is encoded once for all, so those who have blocked its author step out for it.
  std::vector<ConnectionId> outside;
  for (const std::string& blocker : players.roster().at(line.author.id).blocks.by) {
    for (const ConnectionId id : players.connections_of(blocker)) {
      if (audience.watches(id, live) && !live.match.side_of(blocker)) {
        context.emit(Unsubscribe{outside.emplace_back(id), gallery});
      }
    }
  }
  context.emit(Publish{gallery, protocol::Chat{live.id(), {on_wire(line)}}});
  for (const ConnectionId id : outside) {
    context.emit(Subscribe{id, gallery});
  }
}

void repeat_muting(Audience& audience, const LiveMatch& live, Side side) {
  const Visitor* reader = audience.visitor_at(live.match, side);
  if (reader != nullptr && is_muting(live.match, *reader, side)) {
    audience.send_to(reader->id(), live, protocol::Muted{live.id(), true});
  }
}

void show_chat(Context& context, const Connection& connection, const Match& match) {
  const Visitor& reader = *connection.visitor;
  if (const auto seat = match.side_of(reader.id()); seat && is_muting(match, reader, *seat)) {
    context.send(connection.id, protocol::Muted{match.id(), true});
  }
  if (protocol::Chat chat = readable(match, reader, match.chat); !chat.lines.empty()) {
    context.send(connection.id, std::move(chat));
  }
}

void open_gallery_to_players(Audience& audience, const LiveMatch& live) {
  std::vector<ChatLine> lines = live.match.chat;
  std::erase_if(lines, [](const ChatLine& line) { return line.room != Room::spectators; });
  send_to_players(audience, live, lines);
}

}  // namespace ludus::server
