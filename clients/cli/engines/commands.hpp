#pragma once

// The commands that speak UGI. See docs/engines.md.

#include "clients/cli/commands/options.hpp"
#include "clients/cli/exit.hpp"

namespace ludus::cli {

/// Our search as an engine, on standard input and output.
Outcome serve_engine(const Options& options);
/// A round robin between our levels and outside engines.
Outcome arena(const Options& options);
/// An outside engine as a bot's account on a server.
Outcome run_bot(const Options& options);

}  // namespace ludus::cli
