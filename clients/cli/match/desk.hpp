#pragma once

#include <memory>
#include <optional>
#include <string>

#include "clients/cli/net/session.hpp"
#include "clients/cli/term/console.hpp"

namespace ludus::cli {

/// A session and a console, with the news of the first going to the second.
class Desk {
 public:
  /// `program` is how the user ran this one, for the commands that are suggested to them.
  static Expected<std::unique_ptr<Desk>> open(Login login, std::string program);

  Session& session() { return *session_; }
  Console& console() { return *console_; }

  std::string link_to(const std::string& match) const;
  std::string link_to_club(const std::string& club) const;
  /// A command that reaches the match from this computer, as this profile or as `profile`.
  std::string command(std::string_view verb, const std::string& match,
                      std::optional<std::string> profile = std::nullopt) const;
  /// The command by which someone else at this computer takes the other seat.
  std::string second_player_command(const std::string& match) const;

 private:
  Desk() = default;

  std::string link_base() const;

  std::string program_;
  std::unique_ptr<Console> console_;
  std::unique_ptr<Session> session_;
};

}  // namespace ludus::cli
