#include "server/config/admin_commands.hpp"

#include <memory>

#include <fmt/core.h>

#include "protocol/codec.hpp"
#include "protocol/text.hpp"

namespace ludus::server {
namespace {

using protocol::Measure;

void add_lists(CLI::App& admin, std::string& command) {
  const auto add = [&](const std::string& name, const char* help, const char* search = "SEARCH") {
    const auto wanted = std::make_shared<std::pair<std::size_t, std::string>>(1, "");
    CLI::App* list = admin.add_subcommand(name, help);
    list->add_option(search, wanted->second, "An id, a link, or a part of a name");
    list->add_option("--page", wanted->first)
        ->check(CLI::Range(std::size_t{1}, limits::moderation_pages));
    list->callback([&command, name, wanted] {
      command = fmt::format("list {} {} {}", name, wanted->first - 1,
                            protocol::printable(wanted->second));
    });
  };
  add("players", "List players");
  add("matches", "List unfinished matches");
  add("archive", "List finished matches");
  add("clubs", "List clubs and tournaments");
  add("reports", "List open reports, with their evidence");
  add("closed-reports", "List closed reports");
  add("chat", "List a match's chat, with the lines' numbers", "MATCH");
  add("log", "List what the operator and the moderators have done");
}

void add_orders(CLI::App& admin, std::string& command) {
  const auto order = std::make_shared<protocol::Order>();
  const auto add = [&](const char* name, Measure measure, const char* subject, const char* help) {
    CLI::App* verb = admin.add_subcommand(name, help);
    verb->add_option(subject, order->subject)->required();
    verb->add_option("--note", order->note, "Why, for the log");
    return verb->callback([&command, order, measure] {
      order->measure = measure;
      command = "order " + protocol::encode_document(*order);
    });
  };
  add("end", Measure::end_match, "MATCH", "End a match with no result");
  add("ban", Measure::ban, "PLAYER", "Shut a player out, and end their matches");
  add("unban", Measure::unban, "PLAYER", "Let a player in again");
  add("rename", Measure::rename, "PLAYER", "Replace a player's name, in their past matches too")
      ->add_option("NAME", order->name, "Without it, one is made up");
  add("silence", Measure::silence, "PLAYER", "Keep a player from chatting and from naming anything")
      ->add_option("MINUTES", order->minutes, "0 lifts it")
      ->required();
  CLI::App* deletion = add("delete-chat", Measure::delete_chat, "MATCH", "Delete a match's chat");
  deletion->add_option("--line", order->line, "Only the line with this number");
  deletion->add_option("--author", order->author, "Only the lines of the player with this id");
  add("close-club", Measure::close_club, "CLUB", "Close a club, or call a tournament off");
  add("close-report", Measure::close_report, "REPORT", "Mark a report as dealt with");
  add("appoint", Measure::appoint, "NAME", "Make an account a moderator");
  add("dismiss", Measure::dismiss, "NAME", "End an account's being a moderator");
  add("reset-password", Measure::reset_password, "NAME",
      "Give an account a new password, and sign it out everywhere");
}

}  // namespace

void add_admin_commands(CLI::App& app, Options& options) {
  std::string& command = options.argument;
  CLI::App& admin = *app.add_subcommand("admin", "Talk to the server that holds the data folder");
  admin.require_subcommand(1)->fallthrough()->callback([&] { options.task = Task::admin; });
  admin.add_subcommand("health", "Fail unless it can host play")->callback([&] {
    command = "health";
  });
  admin.add_subcommand("status", "Show what it is doing")->callback([&] { command = "status"; });
  admin.add_subcommand("show", "Show a match's players and chat, with their ids")
      ->add_option_function<std::string>(
          "MATCH", [&](const std::string& match) { command = "show " + match; })
      ->required();
  add_lists(admin, command);
  add_orders(admin, command);
}

}  // namespace ludus::server
