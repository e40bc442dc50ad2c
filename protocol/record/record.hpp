#pragma once

// Game records: the text format of docs/records.md.

#include <string>
#include <string_view>

#include "engine/core/expected.hpp"
#include "engine/core/game.hpp"
#include "protocol/documents.hpp"

namespace ludus::protocol {

/// A record whose steps, result and rolls have all been checked.
struct Record {
  MatchReport report;
  Game game;  ///< After the last step.
};

std::string write_record(const MatchReport& report);

/// A refusal gives the line and the cause.
Expected<Record> read_record(std::string_view text);

}  // namespace ludus::protocol
