#include "server/core/matches/requests.hpp"
#include "server/core/matches/rooms.hpp"
#include "server/core/matches/seating.hpp"

namespace ludus::server {

Outcome<protocol::Say::Answer> handle(Matches& matches, const Call& call,
                                      const protocol::Say& request, LiveMatch& live) {
  Context& context = call.context;
  Match& match = live.match;
  if (!context.settings().chat) {
    return Error{code::not_allowed, "chat is turned off on this server"};
  }
  if (!matches.switches_in(match.header).chat) {
    return Error{code::not_allowed, "the host has turned chat off in this club"};
  }
  if (!matches.audience().watches(call.connection.id, live)) {
    return Error{code::not_allowed, "watch this match to chat in it"};
  }
  if (auto refusal = check_not_shut_out(matches, call, live)) {
    return *refusal;
  }
  const bool archived = match.status() == Status::finished;
  if (auto refusal = archived ? matches.check_archive(call.connection.address) : std::nullopt) {
    return *refusal;
  }
  if (!call.may(limits::chat_lines)) {
    return Error{code::rate_limited, "you are chatting too fast; wait a few seconds"};
  }
  const ChatLine line{.n = last_line_number(match.header, match.chat) + 1,
                      .room = match.side_of(call.visitor.id()) ? Room::players : Room::spectators,
                      .author = matches.known_in(match.header, call.visitor.identity()),
                      .text = request.text};
  matches.record_line(live, line);
  if (archived) {
    context.allowances().charge(origin_at(call.connection.address).value_or(""),
                                context.settings().archived);
  }
  send_to_players(matches.audience(), live, {&line, 1});
  if (line.room == Room::spectators) {
    send_to_gallery(matches.players(), matches.audience(), live, line);
  }
  return protocol::Say::Answer{line.n};
}

Outcome<> handle(Matches& matches, const Call& call, const protocol::Mute& request,
                 LiveMatch& live) {
  const auto side = seat_in(call, live.match);
  if (!side) {
    return side.error();
  }
  Match& match = live.match;
  const bool mutes_seat = request.muted && !match.is_between_two();
  if (std::exchange(match.header.muting[*side], mutes_seat) != mutes_seat) {
    matches.save(live);
  }
  if (match.is_between_two()) {
    const std::string& other = match.header.players[opponent(*side)]->id;
    matches.players().set_muted(call.visitor, other, request.muted);
    for (const LiveMatch* theirs : matches.of(call.visitor.id())) {
      if (theirs != &live && theirs->match.side_of(other)) {
        matches.audience().send_to(call.visitor.id(), *theirs,
                                   protocol::Muted{theirs->id(), request.muted});
      }
    }
  }
  matches.audience().send_to(call.visitor.id(), live, protocol::Muted{live.id(), request.muted});
  return Done{};
}

}  // namespace ludus::server
