#pragma once

// When two names count as the same.

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/expected.hpp"

namespace ludus::protocol {

/// Equal for names that a reader could take for each other: those that differ only in case,
/// spacing, punctuation and symbols, invisible characters, Unicode form, or common look-alike
/// letters. Databases keep these keys, so changing how they are made needs a migration. Empty for
/// what can be no name.
std::string name_key(std::string_view name);

/// Why an account cannot have this name, whoever else has it, if it cannot.
std::optional<Failure> check_account_name(std::string_view name);

/// What stands in a deleted account's place.
inline constexpr std::string_view deleted_name = "Deleted player";

}  // namespace ludus::protocol
