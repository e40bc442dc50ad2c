#include "clients/cli/match/desk.hpp"

#include <fmt/core.h>

#include "clients/cli/term/style.hpp"

namespace ludus::cli {
namespace {

/// One word for a shell.
std::string quoted(const std::string& word) {
  if (word.find_first_of(" \t\"'`$&|;<>()[]*?!#\\") == std::string::npos) {
    return word;
  }
  std::string text = "'";
  for (const char letter : word) {
    text += letter == '\'' ? "'\\''" : std::string(1, letter);
  }
  return text + '\'';
}

}  // namespace

Expected<std::unique_ptr<Desk>> Desk::open(Login login, std::string program) {
  Expected<std::unique_ptr<Session>> session = Session::open(std::move(login));
  if (!session) {
    return session.error();
  }
  std::unique_ptr<Desk> desk(new Desk);
  desk->program_ = std::move(program);
  desk->session_ = std::move(*session);
  desk->console_ = open_console();
  desk->session_->report_to([&console = *desk->console_](const std::string& news) {
    console.print(terminal_style().paint("33", news));
  });
  if (!desk->console_->scripted()) {
    desk->session_->set_patience(std::nullopt);
  }
  return desk;
}

std::string Desk::link_base() const {
  std::string base = session_->welcome().public_url.value_or(session_->login().server.url());
  return base.erase(base.find_last_not_of('/') + 1);
}

std::string Desk::link_to(const std::string& match) const {
  return link_base() + "/m/" + match;
}

std::string Desk::link_to_club(const std::string& club) const {
  return link_base() + "/c/" + club;
}

std::string Desk::command(std::string_view verb, const std::string& match,
                          std::optional<std::string> profile) const {
  const Login& login = session_->login();
  std::string text =
      fmt::format("{} {} {}", quoted(program_), verb, quoted(login.server.url() + "/m/" + match));
  if (const std::string name = std::move(profile).value_or(login.profile);
      name != default_profile) {
    text += " --profile " + quoted(name);
  }
  return login.server.ca_file.empty() ? text : text + " --ca-file " + quoted(login.server.ca_file);
}

std::string Desk::second_player_command(const std::string& match) const {
  return command("join", match, session_->login().profile == "guest" ? "guest2" : "guest");
}

}  // namespace ludus::cli
