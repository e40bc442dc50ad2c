#pragma once

// Reports and the log have rows of their own, and nothing in the journal.

#include <variant>

#include "server/core/moderation/records.hpp"

namespace ludus::server {

/// Does nothing if there is one with its id.
struct ReportFiled {
  ReportRecord report;
};
BOOST_DESCRIBE_STRUCT(ReportFiled, (), (report))

struct ReportClosed {
  std::string report;
};

struct ActionLogged {
  ActionRecord action;
};

using ModerationChange = std::variant<ReportFiled, ReportClosed, ActionLogged>;

}  // namespace ludus::server
