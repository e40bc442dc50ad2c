// The ways in which one player can end a match.

#include <fmt/core.h>

#include "server/core/matches/requests.hpp"
#include "server/core/matches/seating.hpp"

namespace ludus::server {
namespace {

std::string why_no_claim(const Match& match, Side side) {
  if (match.is_correspondence()) {
    return "in correspondence only the clock decides";
  }
  if (!match.both_have_played()) {
    return "both sides have not played yet; abort the match instead";
  }
  if (match.game().turn() == side) {
    return "you cannot claim on your own turn";
  }
  return "your opponent is here";
}

}  // namespace

Outcome<> handle(Matches& matches, const Call& call, const protocol::Resign& /*request*/,
                 LiveMatch& live) {
  const auto side = seat_in_unfinished(call, live.match);
  if (!side) {
    return side.error();
  }
  const bool begun = live.match.status() == Status::playing;
  matches.end_through(
      live, begun ? Result::decided(opponent(*side), "resigned") : Result::aborted(), *side);
  return Done{};
}

Outcome<> handle(Matches& matches, const Call& call, const protocol::Abort& /*request*/,
                 LiveMatch& live) {
  const Match& match = live.match;
  const auto side = seat_in_unfinished(call, match);
  if (!side) {
    return side.error();
  }
  if (match.header.fleeting) {
    matches.end(live, Result::aborted());
    return Done{};
  }
  if (match.both_have_played()) {
    return Error{code::not_allowed, "both sides have played; resign or offer a draw instead"};
  }
  if (match.is_committed(*side)) {
    return Error{code::not_allowed, "you have seen your dice; resign or offer a draw instead"};
  }
  const Side culprit = match.to_blame_for_abort(*side, call.context.now());
  if (match.header.round && culprit != *side) {
    return Error{code::not_allowed, "wait for the timer: if your opponent does not play, you win"};
  }
  const Result forfeit = Result::decided(opponent(*side), "abandoned");
  matches.end_through(live, match.header.round ? forfeit : Result::aborted(), culprit);
  return Done{};
}

Outcome<> handle(Matches& matches, const Call& call, const protocol::Claim& request,
                 LiveMatch& live) {
  const Match& match = live.match;
  const auto side = seat_in_unfinished(call, match);
  if (!side) {
    return side.error();
  }
  const Millis opens = match.claimable_at(call.context.settings().claim_grace);
  if (opens == never || match.game().turn() == *side) {
    return Error{code::not_allowed, why_no_claim(match, *side)};
  }
  if (opens > call.context.now()) {
    const auto wait = std::chrono::ceil<std::chrono::seconds>(opens - call.context.now());
    return Error{code::not_allowed, fmt::format("your opponent has {} s to return", wait.count())};
  }
  const bool wins = request.outcome == protocol::Claimed::win;
  matches.end(live, Result::decided(wins ? std::optional(*side) : std::nullopt, "abandoned"));
  return Done{};
}

}  // namespace ludus::server
