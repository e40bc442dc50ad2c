#pragma once

// Blocking and reporting, and what moderators read and order.

#include <optional>
#include <string>
#include <vector>

#include "protocol/common.hpp"

namespace ludus::protocol {

struct Block {
  static constexpr std::string_view type = "block";
  std::string player;
  bool blocked = true;
};
BOOST_DESCRIBE_STRUCT(Block, (), (player, blocked))

struct ListBlocks {
  static constexpr std::string_view type = "blocks";

  struct Answer {
    std::vector<Player> blocked;
  };
};
BOOST_DESCRIBE_STRUCT(ListBlocks, (), ())
BOOST_DESCRIBE_STRUCT(ListBlocks::Answer, (), (blocked))

struct ReportPlayer {
  static constexpr std::string_view type = "report_player";
  std::string player;
  std::optional<std::string> note;
};
BOOST_DESCRIBE_STRUCT(ReportPlayer, (), (player, note))

/// For a name as it stands in a match, on a seat or a line, whatever it has become since.
struct ReportName {
  static constexpr std::string_view type = "report_name";
  std::string match;
  std::string player;
  std::optional<std::uint32_t> line;
  std::optional<std::string> note;
};
BOOST_DESCRIBE_STRUCT(ReportName, (), (match, player, line, note))

struct ReportChat {
  static constexpr std::string_view type = "report_chat";
  std::string match;
  std::string player;
  std::optional<std::uint32_t> line;
  std::optional<std::string> note;
};
BOOST_DESCRIBE_STRUCT(ReportChat, (), (match, player, line, note))

enum class Measure : std::uint8_t {
  ban,
  unban,
  rename,
  silence,
  delete_chat,
  end_match,
  close_club,
  close_report,
  appoint,
  dismiss,
  reset_password,
};
BOOST_DESCRIBE_ENUM(Measure, ban, unban, rename, silence, delete_chat, end_match, close_club,
                    close_report, appoint, dismiss, reset_password)

/// From the operator or a moderator.
struct Order {
  Measure measure = Measure::ban;
  std::string subject;  ///< A player, a match, a club or a report, as the measure needs.
  std::optional<std::string> name;
  std::optional<std::uint32_t> minutes;
  std::optional<std::uint32_t> line;
  std::optional<std::string> author;
  std::optional<std::string> note;

  bool concerns_player() const {
    return !concerns_match() && measure != Measure::close_club && measure != Measure::close_report;
  }
  bool concerns_match() const {
    return measure == Measure::delete_chat || measure == Measure::end_match;
  }
};
BOOST_DESCRIBE_STRUCT(Order, (), (measure, subject, name, minutes, line, author, note))

struct OrderReceipt {
  std::string done;
};
BOOST_DESCRIBE_STRUCT(OrderReceipt, (), (done))

struct PlayerEntry : Player {
  std::int64_t seen_at = 0;
  bool banned = false;
  bool moderator = false;
  std::optional<std::int64_t> silenced_until;
};
BOOST_DESCRIBE_STRUCT(PlayerEntry, (Player), (seen_at, banned, moderator, silenced_until))

struct ClubListing {
  std::string club;
  std::string name;
  Player host;
  std::uint32_t members = 0;
  bool tournament = false;
};
BOOST_DESCRIBE_STRUCT(ClubListing, (), (club, name, host, members, tournament))

struct ReportEntry {
  std::string report;
  std::int64_t at = 0;
  bool closed = false;
  Player reporter;
  Player accused;
  std::optional<std::string> note;
  std::optional<std::string> match;
  std::optional<std::uint32_t> line;
  std::vector<ChatLine> chat;
};
BOOST_DESCRIBE_STRUCT(ReportEntry, (),
                      (report, at, closed, reporter, accused, note, match, line, chat))

struct LogEntry {
  std::int64_t at = 0;
  std::optional<Player> by;  ///< Empty for the operator.
  std::string done;
  std::optional<std::string> note;
};
BOOST_DESCRIBE_STRUCT(LogEntry, (), (at, by, done, note))

/// One page of one of the moderators' lists.
struct ModerationPage {
  std::optional<std::vector<PlayerEntry>> players;
  std::optional<std::vector<MatchSummary>> matches;
  std::optional<std::vector<ClubListing>> clubs;
  std::optional<std::vector<ReportEntry>> reports;
  std::optional<std::vector<ChatLine>> chat;
  std::optional<std::vector<LogEntry>> log;
  bool more = false;
};
BOOST_DESCRIBE_STRUCT(ModerationPage, (), (players, matches, clubs, reports, chat, log, more))

}  // namespace ludus::protocol
