#include "server/api/admin_text.hpp"

#include <fmt/chrono.h>

#include "protocol/text.hpp"

namespace ludus::server {
namespace {

std::string utc(std::int64_t at) {
  return fmt::format("{:%Y-%m-%d %H:%M}", fmt::gmtime(static_cast<std::time_t>(at / 1000)));
}

std::string named(const auto& player) {
  return fmt::format("{} ({})", player.id, protocol::printable(player.name));
}

std::string noted(const std::optional<std::string>& note) {
  return note ? ": " + protocol::printable(*note) : "";
}

std::string line_of(const protocol::PlayerEntry& player) {
  return fmt::format(
      "{}  {}, seen {}{}{}{}", named(player), player.account ? "account" : "guest",
      utc(player.seen_at), player.moderator ? ", moderator" : "", player.banned ? ", banned" : "",
      player.silenced_until ? ", silenced until " + utc(*player.silenced_until) : "");
}

std::string line_of(const protocol::MatchSummary& match) {
  const auto seat = [&](Side side) {
    return match.players[side] ? named(*match.players[side]) : "nobody";
  };
  return fmt::format("{}  {}  {}, {} against {}", match.match, utc(match.created_at), match.rules,
                     seat(Side::white), seat(Side::black));
}

std::string line_of(const protocol::ClubListing& club) {
  return fmt::format("{}  {}  {} of {}, with {} members", club.club, protocol::printable(club.name),
                     club.tournament ? "tournament" : "club", named(club.host), club.members);
}

std::string line_of(const protocol::ChatLine& line) {
  return fmt::format("{}  {}: {}", line.n, named(line.author), protocol::printable(line.text));
}

std::string line_of(const protocol::ReportEntry& report) {
  std::string text = fmt::format(
      "{}  {}  {} reports {}{}{}", report.report, utc(report.at), named(report.reporter),
      named(report.accused), report.match ? " in match " + *report.match : "", noted(report.note));
  for (const protocol::ChatLine& line : report.chat) {
    text += (line.n == report.line ? "\n  > " : "\n    ") + line_of(line);
  }
  return text;
}

std::string line_of(const protocol::LogEntry& entry) {
  return fmt::format("{}  {} {}{}", utc(entry.at), entry.by ? named(*entry.by) : "the operator",
                     protocol::printable(entry.done), noted(entry.note));
}

template <class Entry>
std::string lines_of(const std::optional<std::vector<Entry>>& entries) {
  std::string text;
  for (const Entry& entry : entries.value_or(std::vector<Entry>())) {
    text += line_of(entry) + '\n';
  }
  return text;
}

}  // namespace

std::string describe(const MatchRecord& record) {
  const MatchHeader& header = record.header;
  std::string text =
      fmt::format("{}: {}, {} steps, {}\n", header.id, header.rules, record.steps.size(),
                  header.result ? header.result->reason : "unfinished");
  for (const Side side : both_sides) {
    if (const auto& player = header.players[side]) {
      text +=
          fmt::format("{}: {} {}\n", name_of(side), player->id, protocol::printable(player->name));
    }
  }
  for (const ChatLine& line : record.chat) {
    text += fmt::format("chat: {} {}: {}\n", line.author.id, protocol::printable(line.author.name),
                        protocol::printable(line.text));
  }
  return text;
}

std::string describe(const protocol::ModerationPage& page) {
  std::string text = lines_of(page.players) + lines_of(page.matches) + lines_of(page.clubs) +
                     lines_of(page.reports) + lines_of(page.chat) + lines_of(page.log);
  if (page.more) {
    text += "There are more: use --page.\n";
  }
  return text.empty() ? "There are none.\n" : text;
}

}  // namespace ludus::server
