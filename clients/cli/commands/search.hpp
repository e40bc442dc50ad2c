#pragma once

#include <string>

#include "clients/cli/commands/options.hpp"
#include "clients/cli/exit.hpp"

namespace ludus::cli {

Outcome analyse(const Options& options);
}  // namespace ludus::cli
