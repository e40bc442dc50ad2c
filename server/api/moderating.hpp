#pragma once

// What the operator's commands and the moderators' routes have in common.

#include "server/api/routes.hpp"
#include "server/store/listings.hpp"

namespace ludus::server {

template <class T>
using Moderated = std::function<void(Expected<T, protocol::Error>)>;

/// One page of players, matches, archive, clubs, reports, closed-reports, chat or log.
void read_list(Services& services, const Asker& asker, const std::string& list,
               const Listing& listing, const Moderated<protocol::ModerationPage>& done);

struct Command {
  protocol::Order order;      ///< It may name an account, and give a match's link.
  std::string moderator;      ///< Empty for the operator.
  std::string password_hash;  ///< For a reset.
};

/// `done` is told what was done, once that is stored.
void give_order(Services& services, const Asker& asker, Command command,
                const Moderated<std::string>& done);

/// People paste a match's link, or a club's.
std::string id_in(const std::string& id_or_link);

}  // namespace ludus::server
