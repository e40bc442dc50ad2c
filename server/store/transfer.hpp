#pragma once

#include <filesystem>
#include <string>

#include "engine/core/expected.hpp"

namespace ludus::server {

/// Copies everything from a data folder that no server holds into a PostgreSQL database in which
/// nobody has played, all or none. Gives a report for the operator.
Expected<std::string> move_to_postgres(const std::filesystem::path& data, const std::string& url);

}  // namespace ludus::server
