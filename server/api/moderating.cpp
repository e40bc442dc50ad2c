#include "server/api/moderating.hpp"

#include <fmt/core.h>

#include "protocol/digest.hpp"
#include "protocol/text.hpp"
#include "protocol/validate.hpp"
#include "server/core/matches/wire.hpp"
#include "server/net/log.hpp"

namespace ludus::server {
namespace {

namespace code = protocol::code;
using protocol::Error;
using protocol::ModerationPage;

Error not_reached(const Failure& failure = {"the server cannot reach its storage just now"}) {
  return {code::unavailable, failure.message};
}

ModerationPage cut_to_size(ModerationPage page) {
  const auto cut = [&](auto& list) {
    if (list && list->size() > limits::moderation_page_size) {
      list->pop_back();
      page.more = true;
    }
  };
  cut(page.players);
  cut(page.matches);
  cut(page.clubs);
  cut(page.reports);
  cut(page.log);
  return page;
}

std::optional<ModerationPage> read_stored_list(Database& database, const std::string& list,
                                               const Listing& listing) {
  if (list == "players") {
    return {{.players = list_players(database, listing)}};
  }
  if (list == "archive") {
    return {{.matches = list_archive(database, listing)}};
  }
  if (list == "reports" || list == "closed-reports") {
    return {{.reports = list_reports(database, listing, list != "reports")}};
  }
  if (list == "log") {
    return {{.log = list_actions(database, listing)}};
  }
  return std::nullopt;
}

void read_from_hub(Services& services, const Asker& asker, HubCall::Kind kind,
                   const Listing& listing, const Moderated<ModerationPage>& done) {
  const auto find = [listing](Database& database) {
    return find_players(database, listing.search);
  };
  const auto answer = [done](const std::optional<HubAnswer>& from_hub) {
    from_hub && from_hub->listed ? done(cut_to_size(*from_hub->listed)) : done(not_reached());
  };
  services.queries.run<std::vector<std::string>>(
      asker, find, [&services, kind, listing, done, answer](const auto& players) {
        if (players) {
          services.backend.ask_hub({.kind = kind,
                                    .subject = listing.search,
                                    .number = listing.page,
                                    .players = *players},
                                   answer);
        } else {
          done(not_reached(players.error()));
        }
      });
}

void read_chat(Services& services, const Asker& asker, const std::string& match,
               const Moderated<ModerationPage>& done) {
  const auto chat_of = [](const MatchRecord& record) {
    ModerationPage page{.chat = std::vector<protocol::ChatLine>()};
    for (const ChatLine& line : record.chat) {
      page.chat->push_back(on_wire(line));
    }
    return page;
  };
  services.hub.read_match<ModerationPage>(asker, match, chat_of, [match, done](auto page) {
    if (page && *page) {
      done(std::move(**page));
    } else {
      done(page ? Error{code::not_found, "there is no match " + match} : not_reached(page.error()));
    }
  });
}

Expected<std::string, Error> report_to_close(Database& database, const Command& command) {
  const std::string& report = command.order.subject;
  const auto accused = accused_in(database, report);
  if (!accused) {
    return Error{code::not_found, "there is no open report " + report};
  }
  const auto player = read_player(database, *accused);
  if (player && player->moderator && !command.moderator.empty()) {
    return Error{code::not_allowed, "only the operator can take measures against a moderator"};
  }
  return report;
}

/// The id of what the order concerns.
Expected<std::string, Error> subject_of(Database& database, const Command& command) {
  const protocol::Order& order = command.order;
  if (order.measure == protocol::Measure::close_report) {
    return report_to_close(database, command);
  }
  if (!order.concerns_player() || read_player(database, order.subject)) {
    return id_in(order.subject);
  }
  if (const auto account = read_account(database, order.subject)) {
    return account->record.id;
  }
  return Error{code::not_found, "there is no player with the id or the account " + order.subject +
                                    "; the list of players gives ids"};
}

void send_order(Backend& backend, const HubCall& call, const Moderated<std::string>& done) {
  const std::string who = call.subject.empty() ? "the operator" : "moderator " + call.subject;
  backend.ask_hub(call, [who, done](const std::optional<HubAnswer>& answer) {
    if (!answer || !answer->words) {
      done(not_reached());
    } else if (answer->yes) {
      log::info(who + ' ' + *answer->words);
      done(*answer->words);
    } else {
      done(Error{code::not_allowed, *answer->words});
    }
  });
}

}  // namespace

std::string id_in(const std::string& id_or_link) {
  const std::string link = id_or_link.substr(0, id_or_link.find_first_of("?#"));
  return link.find("://") == std::string::npos ? id_or_link : link.substr(link.rfind('/') + 1);
}

void read_list(Services& services, const Asker& asker, const std::string& list,
               const Listing& listing, const Moderated<ModerationPage>& done) {
  const Listing wanted{id_in(protocol::single_spaced(listing.search)), listing.page};
  if (auto fault = wanted.search.empty()
                       ? std::nullopt
                       : protocol::check_text("a search", wanted.search, limits::search_chars)) {
    done(Error{code::bad_request, fault->message});
  } else if (list == "matches" || list == "clubs") {
    read_from_hub(services, asker,
                  list == "clubs" ? HubCall::Kind::list_clubs : HubCall::Kind::list_matches, wanted,
                  done);
  } else if (list == "chat") {
    read_chat(services, asker, wanted.search, done);
  } else {
    const auto read = [list, wanted](Database& database) {
      return read_stored_list(database, list, wanted);
    };
    services.queries.run<std::optional<ModerationPage>>(asker, read, [done](auto page) {
      if (page && *page) {
        done(cut_to_size(std::move(**page)));
      } else {
        done(page ? Error{code::not_found, "there is no such list"} : not_reached(page.error()));
      }
    });
  }
}

void give_order(Services& services, const Asker& asker, Command command,
                const Moderated<std::string>& done) {
  protocol::Order& order = command.order;
  if (order.measure == protocol::Measure::rename && !order.name) {
    order.name = "Player " + protocol::to_hex(protocol::random_bytes(3));
  }
  if (const auto fault = protocol::validate(order)) {
    done(Error{code::bad_request, fault->message});
    return;
  }
  const auto resolve = [command](Database& database) { return subject_of(database, command); };
  services.queries.run<Expected<std::string, Error>>(
      asker, resolve, [&services, command, done](const auto& subject) {
        if (!subject || !*subject) {
          done(subject ? subject->error() : not_reached(subject.error()));
          return;
        }
        HubCall call{.kind = HubCall::Kind::order,
                     .subject = command.moderator,
                     .hash = command.password_hash,
                     .order = command.order};
        call.order->subject = **subject;
        send_order(services.backend, call, done);
      });
}

}  // namespace ludus::server
