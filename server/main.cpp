#include <csignal>
#include <cstdio>
#include <exception>

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "protocol/text.hpp"
#include "server/api/admin.hpp"
#include "server/api/router.hpp"
#include "server/net/log.hpp"
#include "server/runtime/lan.hpp"
#include "server/runtime/options.hpp"
#include "server/store/backup.hpp"
#include "server/store/data_folder.hpp"

namespace ludus::server {
namespace {

/// Ends the program with the failure's message, by way of `main`.
template <class T>
T or_exit(Expected<T> result) {
  if (!result) {
    throw std::runtime_error(result.error().message);
  }
  return std::move(*result);
}

void prepare_process() {
  umask(S_IRWXG | S_IRWXO);  // The database holds the seeds of running matches.
  // A closed pipe or a file size limit should fail one write, not end the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

/// Only reads, so that a database which is refused is left as it was.
Expected<std::unique_ptr<Hub>> load_hub(const std::string& database, const Settings& settings) {
  std::string cause;
  try {
    auto hub = start_hub(inspect_database(database), settings);
    if (hub) {
      return hub;
    }
    cause = "it is damaged: " + hub.error().message;
  } catch (const StoreError& error) {
    cause = error.what();
  }
  return Failure{fmt::format("cannot use {}: {}. Nothing in it was changed", database, cause)};
}

Origins origins_of(const Options& options) {
  std::vector<std::string> allowed = options.allowed_origins;
  if (options.hub.public_url) {
    allowed.push_back(*options.hub.public_url);
  }
  return Origins(allowed);
}

/// Makes links lead to this machine's address on the network, unless they have a base already.
void choose_lan_url(Options& options) {
  if (options.hub.public_url) {
    return;
  }
  const std::string& bound = options.listen.host;
  const auto host = bound == "0.0.0.0" || bound == "::" ? lan_address() : bound;
  if (!host) {
    log::warn("this machine is on no local network, so only it can connect; join one and restart");
    return;
  }
  if (host->starts_with("127.") || host == "::1" || host == "localhost") {
    log::warn("--listen names a loopback address, so only this machine can connect; use 0.0.0.0");
  }
  options.hub.public_url = "http://" + Endpoint{*host, options.listen.port}.text();
}

void announce(const Options& options) {
  fmt::print("listening on http://{}\n", options.listen.text());
  if (const auto& url = options.hub.public_url; options.lan && url) {
    const bool colour = isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
    fmt::print("\nOn this network, open {} or scan:\n\n{}", *url, qr_code(*url, colour));
  }
  std::fflush(stdout);
}

void serve(Options options) {
  const DataFolder folder = or_exit(DataFolder::hold(options.data));
  EventLoop loop;
  const auto listener = or_exit(Listener::bind(loop, options.listen));
  options.listen.port = listener->port();
  if (options.lan) {
    choose_lan_url(options);
  }
  auto hub = or_exit(load_hub(folder.database(), options.hub));
  log::info(fmt::format("Ludus {} has {} unfinished matches in {}", LUDUS_VERSION,
                        hub->counts().unfinished_matches, folder.path().string()));

  Store store(folder.database());
  SearchPool search(loop, options.bot_threads, folder.path());
  QueryThread queries(loop, folder.database());
  Host host(loop, store, search, options.hub, std::move(hub));
  Services services{host, queries, search};
  Router router(services, origins_of(options));
  Addresses addresses(options.trusted_proxies, options.hub.rate_limits);
  const auto admin = or_exit(AdminSocket::open(
      loop, folder.admin_socket(), [&](const std::string& command, const AdminRespond& respond) {
        run_admin_command(services, command, respond);
      }));
  loop.on_stop_signal([&] {
    log::info("stopping");
    listener->close();
    host.stop();
  });

  listener->serve(router, addresses);
  announce(options);
  loop.run();
}

void run(const Options& options) {
  prepare_process();
  log::start(options.log_level, options.log_format);
  switch (options.task) {
    case Task::serve:
      serve(options);
      break;
    case Task::admin: {
      const DataFolder folder = or_exit(DataFolder::visit(options.data));
      fmt::print("{}", or_exit(ask_admin(folder.admin_socket(), options.argument)));
      break;
    }
    case Task::backup:
      fmt::print("{}", or_exit(back_up(options.data, options.argument)));
      break;
    case Task::restore:
      fmt::print("{}", or_exit(restore(options.data, options.argument)));
      break;
  }
}

}  // namespace
}  // namespace ludus::server

int main(int argc, char** argv) {
  using namespace ludus::server;
  bool logs_json = false;
  try {
    const auto read = read_options(argc, argv);
    if (const int* status = std::get_if<int>(&read)) {
      return *status;
    }
    const auto& options = std::get<Options>(read);
    logs_json = options.task == Task::serve && options.log_format == log::Format::json &&
                options.log_level != "off";
    run(options);
    return 0;
  } catch (const std::exception& error) {
    if (logs_json) {
      log::error(error.what());
    } else {
      std::fprintf(stderr, "ludus-server: %s\n", ludus::protocol::printable(error.what()).c_str());
    }
    return 1;
  }
}
