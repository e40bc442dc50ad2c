#include "server/core/players/names.hpp"

#include <fmt/core.h>

#include "protocol/names.hpp"
#include "protocol/text.hpp"

namespace ludus::server {

std::string new_player_id(const Context& context) {
  constexpr std::size_t length = 12;
  return context.random_word(length);
}

std::string guest_name(const Context& context) {
  std::string name = "Guest ";
  for (const char byte : context.random_bytes(4)) {
    name.push_back(static_cast<char>('0' + (static_cast<unsigned char>(byte) % 10)));
  }
  return name;
}

void rename_guest(Players& players, Visitor& guest, const std::string& name) {
  if (name != guest.record.name) {
    players.change_identity(guest, name, std::nullopt);
  }
}

void take_name_away(Players& players, Visitor& guest) {
  rename_guest(players, guest, guest_name(players.context()));
}

std::optional<Error> check_new_name(const Context& context, const std::string& name,
                                    const Visitor* holder) {
  if (const auto fault = protocol::check_guest_name(name)) {
    return Error{code::bad_request, fault->message};
  }
  return holder != nullptr ? name_is_taken(*holder) : check_words(context, name);
}

std::optional<Error> check_change_of_name(const Context& context, const Visitor& visitor,
                                          const std::string& name) {
  for (const std::string& lost : visitor.record.lost_names.value_or(std::vector<std::string>())) {
    if (protocol::likeness(name, lost) != protocol::Likeness::none) {
      return Error{code::not_allowed, "a moderator has taken that name away; choose another"};
    }
  }
  return check_not_silenced(context, visitor);
}

std::optional<Error> check_words(const Context& context, const std::string& text) {
  if (context.settings().words.occurs_in(text)) {
    return Error{code::not_allowed, "that has a word which this server does not allow"};
  }
  return std::nullopt;
}

std::optional<Error> check_not_silenced(const Context& context, const Visitor& visitor) {
  const Millis left(visitor.record.silenced_until.value_or(0) - context.wall());
  if (left <= Millis::zero()) {
    return std::nullopt;
  }
  return Error{code::not_allowed,
               fmt::format("a moderator has silenced you for {} min more",
                           std::chrono::ceil<std::chrono::minutes>(left).count())};
}

std::optional<Error> check_public_text(const Context& context, const Visitor& author,
                                       const std::string& text) {
  auto refusal = check_not_silenced(context, author);
  return refusal ? refusal : check_words(context, text);
}

Error no_such_player() {
  return {code::unknown_player, "there is no player with this id"};
}

Error name_is_taken(const Visitor& holder) {
  return {code::name_taken, "that name is too like the account \"" + holder.record.name +
                                "\"; choose another, or sign in"};
}

Error no_such_account(const std::string& name) {
  return {code::unknown_player,
          "no account has the name \"" + protocol::printable(name, limits::name_chars) + '"'};
}

}  // namespace ludus::server
