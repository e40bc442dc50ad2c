#include "server/api/admin.hpp"

#include <sstream>

#include <fmt/core.h>

#include "protocol/digest.hpp"
#include "protocol/text.hpp"
#include "server/api/admin_text.hpp"
#include "server/api/moderating.hpp"

namespace ludus::server {
namespace {

/// No address is like it, so the operator has a share of each queue.
const Asker the_operator{.address = "operator"};

std::string rest_of(std::istringstream& words) {
  std::string rest;
  std::getline(words >> std::ws, rest);
  return rest;
}

std::string status(const Services& services) {
  const Gauges gauges = services.backend.gauges();
  return fmt::format(
      "version: {}\nstorage: {}\nruns the hub: {}\nsockets: {}\nplayers: {}\nunfinished matches: "
      "{}\n"
      "players seeking: {}\nbots thinking: {}\nsteps since the start: {}\n",
      LUDUS_VERSION, gauges.available ? "ok" : "failing", gauges.runs_hub ? "yes" : "no",
      gauges.sockets, gauges.hub.players, gauges.hub.unfinished_matches, gauges.hub.seekers,
      gauges.bots_thinking, services.backend.metrics().moves);
}

void show(Services& services, const std::string& match, const AdminRespond& respond) {
  const auto done = [match, respond](Expected<std::optional<std::string>> text) {
    if (text && *text) {
      respond(std::move(**text));
    } else {
      respond(text ? Failure{"there is no match " + match} : text.error());
    }
  };
  services.hub.read_match<std::string>(
      the_operator, match, [](const MatchRecord& record) { return describe(record); }, done);
}

void list(Services& services, std::istringstream& words, const AdminRespond& respond) {
  std::string name;
  std::uint32_t page = 0;
  words >> name >> page;
  read_list(services, the_operator, name, {rest_of(words), page}, [respond](const auto& found) {
    respond(found ? AdminAnswer(describe(*found)) : Failure{found.error().message});
  });
}

/// `secret` is printed after what was done, and is not logged.
void obey(Services& services, const Command& command, const AdminRespond& respond,
          const std::string& secret = "") {
  give_order(services, the_operator, command, [respond, secret](const auto& done) {
    respond(done ? AdminAnswer(protocol::printable(*done) + '\n' + secret)
                 : Failure{done.error().message});
  });
}

void order(Services& services, const std::string& json, const AdminRespond& respond) {
  const auto read = protocol::decode_document<protocol::Order>(json);
  if (!read) {
    respond(read.error());
  } else if (read->measure != protocol::Measure::reset_password) {
    obey(services, {*read}, respond);
  } else {
    const std::string password = protocol::to_hex(protocol::random_bytes(8));
    services.passwords.work(
        {.chosen = password, .asker = the_operator},
        [&services, read, password, respond](const PasswordsDone& done) {
          if (done.chosen_hash) {
            obey(services, {*read, "", *done.chosen_hash}, respond,
                 "the new password is " + password + '\n');
          } else {
            respond(Failure{"the server is busy with passwords; try again in a moment"});
          }
        });
  }
}

}  // namespace

void run_admin_command(Services& services, const std::string& command,
                       const AdminRespond& respond) {
  std::istringstream words(command);
  std::string verb;
  words >> verb;
  if (verb == "status") {
    respond(status(services));
  } else if (verb == "health") {
    respond(services.backend.is_available() ? AdminAnswer("ok\n") : Failure{"storage is failing"});
  } else if (verb == "show") {
    show(services, id_in(rest_of(words)), respond);
  } else if (verb == "list") {
    list(services, words, respond);
  } else if (verb == "order") {
    order(services, rest_of(words), respond);
  } else {
    respond(Failure{"this server has no command " + verb});
  }
}

}  // namespace ludus::server
