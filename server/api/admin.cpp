#include "server/api/admin.hpp"

#include <fmt/core.h>

#include "protocol/text.hpp"
#include "server/net/log.hpp"
#include "server/store/queries.hpp"

namespace ludus::server {
namespace {

Failure not_stored() {
  return {"the server cannot reach its storage just now, so nothing was changed"};
}

/// The operator may paste a match's link.
std::string match_id(const std::string& id_or_link) {
  return id_or_link.substr(id_or_link.rfind('/') + 1);
}

std::string status(const Services& services) {
  const Gauges gauges = services.host.gauges();
  return fmt::format(
      "version: {}\nstorage: {}\nsockets: {}\nplayers: {}\nunfinished matches: {}\n"
      "players seeking: {}\nbots thinking: {}\nsteps since the start: {}\n",
      LUDUS_VERSION, gauges.available ? "ok" : "failing", gauges.sockets, gauges.hub.players,
      gauges.hub.unfinished_matches, gauges.hub.seekers, gauges.bots_thinking,
      services.host.metrics().moves);
}

std::string describe(const MatchRecord& record) {
  const MatchHeader& header = record.header;
  std::string text =
      fmt::format("{}: {}, {} steps, {}\n", header.id, header.rules, record.steps.size(),
                  header.result ? header.result->reason : "unfinished");
  for (const Side side : both_sides) {
    if (const auto& player = header.players[side]) {
      text +=
          fmt::format("{}: {} {}\n", name_of(side), player->id, protocol::printable(player->name));
    }
  }
  for (const ChatLine& line : record.chat) {
    text += fmt::format("chat: {} {}: {}\n", line.author.id, protocol::printable(line.author.name),
                        protocol::printable(line.text));
  }
  return text;
}

void show(Services& services, const std::string& match, const AdminRespond& respond) {
  find_match(services, match, [match, respond](Expected<std::optional<MatchRecord>> found) {
    if (found && *found) {
      respond(describe(**found));
    } else {
      respond(found ? Failure{"there is no match " + match} : found.error());
    }
  });
}

void end(Services& services, const std::string& match, const AdminRespond& respond) {
  const auto ended = std::make_shared<bool>(false);
  const auto finish = [match, respond, ended](bool committed) {
    if (!committed || !*ended) {
      respond(committed ? Failure{"there is no unfinished match " + match} : not_stored());
      return;
    }
    log::info("the operator ended match " + match);
    respond("ended match " + match + "\n");
  };
  services.host.use_hub([&](Hub& hub) { *ended = hub.end_match(match); }, finish);
}

void set_ban(Services& services, const PlayerRecord& player, bool banned,
             const AdminRespond& respond) {
  const std::string news = fmt::format("{} {} ({})", banned ? "banned" : "unbanned", player.id,
                                       protocol::printable(player.name));
  const auto finish = [news, respond](bool committed) {
    if (committed) {
      log::info("the operator " + news);
    }
    respond(committed ? AdminAnswer(news + "\n") : not_stored());
  };
  services.host.use_hub([&](Hub& hub) { hub.set_ban(player.id, banned); }, finish);
}

void ban(Services& services, const std::string& id, bool banned, const AdminRespond& respond) {
  using Found = std::optional<PlayerRecord>;
  services.queries.run<Found>([id](Database& database) { return read_player(database, id); },
                              [&services, id, banned, respond](Expected<Found> found) {
                                if (found && *found) {
                                  set_ban(services, **found, banned, respond);
                                } else if (found) {
                                  respond(Failure{"there is no player with the id " + id +
                                                  "; `admin show MATCH` gives ids"});
                                } else {
                                  respond(found.error());
                                }
                              });
}

}  // namespace

void run_admin_command(Services& services, const std::string& command,
                       const AdminRespond& respond) {
  const std::size_t space = std::min(command.find(' '), command.size());
  const std::string verb = command.substr(0, space);
  const std::string argument = command.substr(std::min(space + 1, command.size()));
  if (verb == "status") {
    respond(status(services));
  } else if (verb == "health") {
    respond(services.host.is_available() ? AdminAnswer("ok\n") : Failure{"storage is failing"});
  } else if (verb == "show") {
    show(services, match_id(argument), respond);
  } else if (verb == "end") {
    end(services, match_id(argument), respond);
  } else if (verb == "ban" || verb == "unban") {
    ban(services, argument, verb == "ban", respond);
  } else {
    respond(Failure{"this server has no command " + verb});
  }
}

}  // namespace ludus::server
