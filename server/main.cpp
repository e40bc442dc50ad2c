#include <csignal>
#include <cstdio>
#include <cstring>
#include <exception>

#include <fmt/core.h>
#include <openssl/crypto.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "protocol/digest.hpp"
#include "protocol/text.hpp"
#include "server/api/admin.hpp"
#include "server/api/router.hpp"
#include "server/cluster/node.hpp"
#include "server/config/command_line.hpp"
#include "server/net/lan.hpp"
#include "server/net/log.hpp"
#include "server/push/pusher.hpp"
#include "server/push/web_push.hpp"
#include "server/runtime/standalone.hpp"
#include "server/store/backup.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/sqlite.hpp"
#include "server/store/transfer.hpp"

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
  // Its clean-up at exit would pull it from under the last of NATS's threads.
  OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

/// SQLite's words for a full or read-only disk name neither the cause nor the folder.
Failure refusal(const DataFolder& folder, std::string_view cause) {
  return folder.write_trouble().value_or(
      Failure{fmt::format("cannot use {}: {}", folder.database(), cause)});
}

/// SQLite would start a new database, and delete what is left of the old one.
void refuse_stray_log(const std::string& database) {
  if (!std::filesystem::exists(database) && std::filesystem::exists(database + "-wal")) {
    throw StoreError(fmt::format(
        "it is missing, but its write-ahead log is there. Put it back, restore a backup, or delete "
        "{}-wal to start with nothing",
        database));
  }
}

/// Only reads, so that a database which is refused is left as it was.
Expected<std::unique_ptr<Hub>> load_hub(const DataFolder& folder, const Settings& settings) {
  try {
    refuse_stray_log(folder.database());
    return start_hub(inspect_database(folder.database()), settings);
  } catch (const StoreError& error) {
    return Failure{refusal(folder, error.what()).message + ". Nothing in it was changed"};
  }
}

/// The connections of a server on its own.
struct Storage {
  Sqlite& writer;  ///< The store owns it.
  std::unique_ptr<Store> store;
  std::unique_ptr<Sqlite> reader;
};

Expected<Storage> open_storage(const DataFolder& folder) {
  try {
    auto writer = std::make_unique<Sqlite>(folder.database(), Sqlite::Access::write);
    Sqlite& database = *writer;
    auto store = std::make_unique<Store>(std::move(writer));
    auto reader = std::make_unique<Sqlite>(folder.database(), Sqlite::Access::read);
    reader->version();  // Opens the log now, while its name surely leads to the writer's.
    return Storage{database, std::move(store), std::move(reader)};
  } catch (const StoreError& error) {
    return refusal(folder, error.what());
  }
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

/// By which a push service can reach the operator. Apple's refuses a push without one.
std::string push_contact(const Options& options) {
  std::string contact = options.site.contact.value_or("");
  if (contact.starts_with("https://") || contact.starts_with("mailto:")) {
    return contact;
  }
  const bool is_mail =
      contact.find('@') != std::string::npos && contact.find(' ') == std::string::npos;
  return is_mail ? "mailto:" + contact : options.hub.public_url.value_or("");
}

/// What a server has, whether it is alone or a node.
struct Machine {
  explicit Machine(Options chosen)
      : options(std::move(chosen)), listener(or_exit(Listener::bind(loop, options.listen))) {
    options.listen.port = listener->port();
    if (options.lan) {
      choose_lan_url(options);
    }
    if (options.push) {
      options.hub.fresh_push_key = new_push_key();
    }
  }

  HostParts parts_for(Store& store) {
    return {loop, store, search, passwords, metrics, options.hub, [this](Alert alert) {
              pusher->push(std::move(alert));
            }};
  }

  /// Serves until a signal comes. Without a `folder` there are no admin commands.
  void serve(Backend& backend, std::unique_ptr<Database> reader, const DataFolder* folder) {
    QueryThread queries(loop, std::move(reader));
    Services services{backend,
                      passwords,
                      queries,
                      search,
                      courses,
                      options.site,
                      options.hub.public_url,
                      options.embed_origins};
    const auto drop = [&backend](const std::string& endpoint) {
      backend.ask_hub({HubCall::Kind::drop_subscription, endpoint}, [](const auto& /*answer*/) {});
    };
    pusher.emplace(loop, Pusher::Terms{options.hub.push_services, push_contact(options)}, queries,
                   drop);
    Router router(services, origins_of(options));
    Addresses addresses(options.trusted_proxies, options.hub.rate_limits);
    const auto obey = [&services](const std::string& command, const AdminRespond& respond) {
      run_admin_command(services, command, respond);
    };
    const auto admin = folder != nullptr
                           ? or_exit(AdminSocket::open(loop, folder->admin_socket(), obey))
                           : nullptr;
    loop.on_stop_signal([&] {
      log::info("stopping");
      listener->close();
      backend.stop();
    });
    listener->serve(router, addresses);
    loop.run();
  }

  Options options;
  lessons::Library courses = or_exit(lessons::Library::open(options.lessons));
  EventLoop loop;
  std::unique_ptr<Listener> listener;
  Metrics metrics;
  SearchPool search{loop, options.bot_threads, options.data, options.hub.rate_limits};
  Passwords passwords{loop};
  std::optional<Pusher> pusher;  ///< While it serves.
};

void serve_alone(const Options& options) {
  const DataFolder folder = or_exit(DataFolder::hold(options.data));
  Machine machine(options);
  auto hub = or_exit(load_hub(folder, machine.options.hub));
  log::info(fmt::format("Ludus {} has {} unfinished matches in {}", LUDUS_VERSION,
                        hub->counts().unfinished_matches, folder.path().string()));
  Storage storage = or_exit(open_storage(folder));
  Standalone backend(machine.parts_for(*storage.store), storage.writer, std::move(hub));
  machine.loop.post([&machine] { announce(machine.options); });
  machine.serve(backend, std::move(storage.reader), &folder);
}

void serve_as_node(const Options& options) {
  const auto folder = DataFolder::hold(options.data);
  if (!folder) {
    log::warn("this node takes no admin commands, since " + folder.error().message);
  }
  Machine machine(options);
  machine.options.hub.always_beats = true;
  std::uint64_t id = 0;
  std::memcpy(&id, protocol::random_bytes(sizeof id).data(), sizeof id);
  auto writer = std::make_unique<Postgres>(options.database, std::to_string(id));
  Postgres& database = *writer;
  // Before any migration, since after one the older nodes depend on this one for a hub.
  Bus bus(machine.loop, options.nats, options.nats_ca);
  Store store(std::move(writer));
  log::info(fmt::format("Ludus {} is node {} of a cluster", LUDUS_VERSION, id));
  Node node(machine.parts_for(store), database, bus, id, [&machine] { announce(machine.options); });
  machine.serve(node, std::make_unique<Postgres>(options.database, "reader"),
                folder ? &*folder : nullptr);
}

void run(const Options& options) {
  prepare_process();
  log::start(options.log_level, options.log_format);
  switch (options.task) {
    case Task::serve:
      options.database.empty() ? serve_alone(options) : serve_as_node(options);
      break;
    case Task::admin: {
      const DataFolder folder = or_exit(DataFolder::visit(options.data));
      fmt::print("{}", or_exit(ask_admin(folder.admin_socket(), options.argument)));
      break;
    }
    case Task::backup:
      fmt::print("{}", or_exit(back_up(options.data, options.argument)));
      break;
    case Task::move_to_postgres:
      fmt::print("{}", or_exit(move_to_postgres(options.data, options.database)));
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
