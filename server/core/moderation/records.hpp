#pragma once

// What is stored of moderation. Members are stored under their names, so a change here is a change
// of the database's format.

#include "server/core/matches/records.hpp"

namespace ludus::server {

/// With the names and the chat as they were when it was made.
struct ReportRecord {
  std::string id;
  std::int64_t at = 0;
  Identity reporter;
  Identity accused;
  std::optional<std::string> note;
  std::optional<std::string> match;
  std::optional<std::uint32_t> line;
  std::vector<ChatLine> chat;
};
BOOST_DESCRIBE_STRUCT(ReportRecord, (), (id, at, reporter, accused, note, match, line, chat))

/// A line in the moderators' log.
struct ActionRecord {
  std::int64_t at = 0;
  std::string by;       ///< A moderator's id, or empty for the operator.
  std::string subject;  ///< If it is a player's id, the line goes with their account.
  std::string done;
  std::optional<std::string> note;
};
BOOST_DESCRIBE_STRUCT(ActionRecord, (), (at, by, subject, done, note))

}  // namespace ludus::server
