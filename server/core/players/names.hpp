#pragma once

// Who may have which name.

#include "server/core/players/players.hpp"

namespace ludus::server {

std::string new_player_id(const Context& context);
std::string guest_name(const Context& context);
/// An account keeps its name.
void rename_guest(Players& players, Visitor& guest, const std::string& name);
/// Gives a new name to a guest whose own has been registered, or is reserved.
void take_name_away(Players& players, Visitor& guest);

/// Why a guest cannot take this name, if they cannot. `holder` is the account that has it, if any.
std::optional<Error> check_new_name(const Context& context, const std::string& name,
                                    const Visitor* holder);
/// Why a moderator's measure keeps this player from changing to this name, if one does.
std::optional<Error> check_change_of_name(const Context& context, const Visitor& visitor,
                                          const std::string& name);
/// Why others may not be shown this text, if they may not.
std::optional<Error> check_words(const Context& context, const std::string& text);
std::optional<Error> check_not_silenced(const Context& context, const Visitor& visitor);
Error name_is_taken(const Visitor& holder);
/// For whatever one player writes and others read.
std::optional<Error> check_public_text(const Context& context, const Visitor& author,
                                       const std::string& text);

Error no_such_player();
Error no_such_account(const std::string& name);

}  // namespace ludus::server
