#pragma once

#include "server/api/routes.hpp"
#include "server/net/admin_socket.hpp"

namespace ludus::server {

/// Carries out one line of `ludus-server admin`: `status`, `health`, `show MATCH`,
/// `list NAME PAGE SEARCH`, or `order` with an Order in JSON.
void run_admin_command(Services& services, const std::string& command, const AdminRespond& respond);

}  // namespace ludus::server
