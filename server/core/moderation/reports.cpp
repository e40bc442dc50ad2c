#include <algorithm>

#include <fmt/core.h>

#include "protocol/digest.hpp"
#include "server/core/moderation/requests.hpp"
#include "server/core/players/names.hpp"

namespace ludus::server {
namespace {

/// The same for the same report on one day, so that a resend files nothing.
std::string id_of(const ReportRecord& report) {
  constexpr std::size_t bytes_kept = 6;
  const std::string text =
      fmt::format("{}\n{}\n{}\n{}\n{}\n{}\n{}", report.reporter.id, report.accused.id,
                  report.accused.name, report.match.value_or(""),
                  report.line.value_or(report.chat.empty() ? 0 : report.chat.back().n),
                  report.note.value_or(""), Millis(report.at) / limits::day);
  return protocol::to_hex(protocol::sha256(text).substr(0, bytes_kept));
}

Outcome<> file_report(const Call& call, ReportRecord report) {
  if (report.accused.id == call.visitor.id()) {
    return Error{code::not_allowed, "you cannot report yourself"};
  }
  if (!call.may(limits::reports)) {
    return Error{code::rate_limited, "very many reports have been made; try again later"};
  }
  report.at = call.context.wall();
  report.reporter = call.visitor.identity();
  report.id = id_of(report);
  call.context.store(ReportFiled{std::move(report)});
  return Done{};
}

bool may_have_read(const Call& call, const Match& match, const ChatLine& line) {
  return line.room == Room::spectators || match.side_of(call.visitor.id()).has_value();
}

Error no_such_line() {
  return {code::not_found, "that player has said no such thing in this match"};
}

}  // namespace

Outcome<> handle(Moderation& moderation, const Call& call, const protocol::ReportPlayer& request) {
  const Visitor* accused = moderation.players().roster().find(request.player);
  if (accused == nullptr) {
    return no_such_player();
  }
  return file_report(call, {.accused = accused->identity(), .note = request.note});
}

Outcome<> handle(Moderation& /*moderation*/, const Call& call, const protocol::ReportName& request,
                 LiveMatch& live) {
  const Match& match = live.match;
  ReportRecord report{.note = request.note, .match = match.id()};
  if (const auto side = match.side_of(request.player); side && !request.line) {
    const Occupant& seat = *match.header.players[*side];
    report.accused = {seat.id, seat.name, seat.account};
    return file_report(call, std::move(report));
  }
  for (const ChatLine& line : match.chat) {
    if (line.author.id == request.player && request.line.value_or(line.n) == line.n &&
        may_have_read(call, match, line)) {
      report.accused = line.author;
    }
  }
  return report.accused.id.empty() ? no_such_line() : file_report(call, std::move(report));
}

Outcome<> handle(Moderation& /*moderation*/, const Call& call, const protocol::ReportChat& request,
                 LiveMatch& live) {
  const Match& match = live.match;
  ReportRecord report{.note = request.note, .match = match.id(), .line = request.line};
  // Only what the two have said is kept, since it must go with either's account.
  for (const ChatLine& line : match.chat) {
    const bool is_accused = line.author.id == request.player;
    if ((is_accused || line.author.id == call.visitor.id()) && may_have_read(call, match, line)) {
      report.chat.push_back(line);
      if (is_accused && request.line.value_or(line.n) == line.n) {
        report.accused = line.author;
      }
    }
  }
  if (report.accused.id.empty()) {
    return no_such_line();
  }
  while (report.chat.size() > limits::evidence_lines) {
    report.chat.erase(report.chat.front().n == request.line ? report.chat.end() - 1
                                                            : report.chat.begin());
  }
  return file_report(call, std::move(report));
}

}  // namespace ludus::server
