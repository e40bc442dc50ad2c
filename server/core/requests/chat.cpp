#include "server/core/requests/chat.hpp"

#include "server/core/tables.hpp"

namespace ludus::server {
namespace {

using protocol::Room;

/// `reader` is a seat, or empty for a spectator.
bool may_read(const Match& match, std::optional<Side> reader, const ChatLine& line) {
  if (line.room == Room::spectators) {
    return !reader || match.status() == Status::finished;
  }
  return reader && (!match.header.muting[*reader] || match.holds(line.author.id, *reader));
}

protocol::Chat readable(const Match& match, std::optional<Side> reader,
                        std::span<const ChatLine> lines) {
  protocol::Chat chat{match.id()};
  std::ranges::copy_if(lines, std::back_inserter(chat.lines),
                       [&](const ChatLine& line) { return may_read(match, reader, line); });
  return chat;
}

void send_to_players(World& world, const Table& table, std::span<const ChatLine> lines) {
  const Match& match = table.match;
  for (const Side side : both_sides) {
    const auto& player = match.header.players[side];
    if (!player || match.side_of(player->id) != side) {
      continue;
    }
    if (const protocol::Chat chat = readable(match, side, lines); !chat.lines.empty()) {
      world.send_to_player(player->id, chat, &table);
    }
  }
}

}  // namespace

Outcome handle(const Call& call, const protocol::Say& request, Table& table) {
  World& world = call.world;
  Match& match = table.match;
  if (!world.settings.chat) {
    return Error{code::not_allowed, "chat is turned off on this server"};
  }
  if (!call.connection.watches(table)) {
    return Error{code::not_allowed, "watch this match to chat in it"};
  }
  if (!world.allows(call.visitor.chat_lines, limits::chat_lines)) {
    return Error{code::rate_limited, "you are chatting too fast; wait a few seconds"};
  }
  const ChatLine line{.n = last_line_number(match.header, match.chat) + 1,
                      .room = match.side_of(call.visitor.id()) ? Room::players : Room::spectators,
                      .author = call.visitor.player(),
                      .text = request.text};
  add_line(match.chat, line);
  if (match.status() == Status::finished) {
    save(world, table);
  } else {
    world.journal(LineSaid{match.id(), line});
  }
  send_to_players(world, table, {&line, 1});
  if (line.room == Room::spectators) {
    world.effects.outputs.emplace_back(
        Publish{Topic::gallery(match.id()), protocol::Chat{match.id(), {line}}});
  }
  return Ok{.line = line.n};
}

Outcome handle(const Call& call, const protocol::Mute& request, Table& table) {
  const auto side = seat_in(call, table);
  if (!side) {
    return side.error();
  }
  if (std::exchange(table.match.header.muting[*side], request.muted) != request.muted) {
    save(call.world, table);
  }
  call.world.send_to_player(call.visitor.id(), protocol::Muted{table.match.id(), request.muted},
                            &table);
  return Ok{};
}

void show_chat(World& world, const Connection& connection, const Table& table) {
  if (!world.settings.chat) {
    return;
  }
  const Match& match = table.match;
  const std::optional<Side> reader = match.side_of(connection.visitor->id());
  if (reader && match.header.muting[*reader]) {
    world.send(connection.id, protocol::Muted{match.id(), true});
  }
  if (protocol::Chat chat = readable(match, reader, match.chat); !chat.lines.empty()) {
    world.send(connection.id, std::move(chat));
  }
}

void open_gallery_to_players(World& world, const Table& table) {
  if (!world.settings.chat) {
    return;
  }
  std::vector<ChatLine> lines = table.match.chat;
  std::erase_if(lines, [](const ChatLine& line) { return line.room != Room::spectators; });
  send_to_players(world, table, lines);
}

}  // namespace ludus::server
