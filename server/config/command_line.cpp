#include "server/config/command_line.hpp"

#include <cstdlib>
#include <iostream>
#include <thread>

#include <CLI/CLI.hpp>
#include <boost/algorithm/string.hpp>
#include <fmt/core.h>

#include "engine/disk/default_folder.hpp"
#include "protocol/push_services.hpp"
#include "protocol/url.hpp"
#include "server/config/admin_commands.hpp"
#include "server/config/config_file.hpp"
#include "server/config/recurrence.hpp"
#include "server/config/site_options.hpp"

namespace ludus::server {
namespace {

constexpr int usage_error = 2;

/// "rate-limits" is LUDUS_RATE_LIMITS.
std::string variable_for(const std::string& key) {
  return "LUDUS_" + boost::to_upper_copy(boost::replace_all_copy(key, "-", "_"));
}

/// Empty if it is not set.
std::string environment(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value != nullptr ? value : "";
}

/// Hands CLI11 those entries of the config file that no flag or variable overrides.
class ConfigFile : public CLI::ConfigBase {
 public:
  explicit ConfigFile(const CLI::App& app) : app_(app) {}

  std::vector<CLI::ConfigItem> from_config(std::istream& input) const override {
    const auto entries = read_config({std::istreambuf_iterator<char>(input), {}});
    if (!entries) {
      throw CLI::ConfigError(entries.error().message);
    }
    std::vector<CLI::ConfigItem> wanted;
    for (const ConfigEntry& entry : *entries) {
      const bool overridden =
          option_for(entry).count() > 0 || !environment(variable_for(entry.key)).empty();
      if (!overridden && !entry.values.empty()) {
        wanted.push_back({.name = entry.key, .inputs = entry.values});
        used_.push_back(entry);
      }
    }
    return wanted;
  }

  /// CLI11 words a mistake as if it were in a flag. This says where in the file it is, if it is.
  std::string locate(const std::string& message) const {
    for (const ConfigEntry& entry : used_) {
      const std::string flag = "--" + entry.key;
      if (boost::contains(message, flag) && !boost::contains(message, flag + "-")) {
        return at(entry, boost::replace_first_copy(message, flag, entry.key));
      }
    }
    return message;
  }

 private:
  static std::string at(const ConfigEntry& entry, const std::string& message) {
    return fmt::format("line {} of the config file: {}", entry.line, message);
  }

  const CLI::Option& option_for(const ConfigEntry& entry) const {
    const CLI::Option* option = app_.get_option_no_throw("--" + entry.key);
    if (option == nullptr || !option->get_configurable()) {
      throw CLI::ConfigError(at(entry, "unknown key " + entry.key));
    }
    const bool is_list = option->get_multi_option_policy() == CLI::MultiOptionPolicy::TakeAll;
    if (!is_list && (entry.values.size() != 1 || entry.values.front().empty())) {
      throw CLI::ConfigError(at(entry, entry.key + " needs exactly one value"));
    }
    return *option;
  }

  const CLI::App& app_;
  mutable std::vector<ConfigEntry> used_;
};

std::string check_url(std::string& text) {
  boost::trim_right_if(text, boost::is_any_of("/"));
  const std::optional<protocol::Url> url = protocol::read_url(text);
  const bool valid =
      url && !url->has_query_or_fragment && (url->scheme == "http" || url->scheme == "https");
  return valid ? "" : "must be a URL that begins with http:// or https://";
}

/// It goes into a Content-Security-Policy as it is.
std::string check_framer(std::string& text) {
  boost::trim(text);
  if (text == "*") {
    return "";
  }
  const bool is_bare = check_url(text).empty() && std::ranges::count(text, '/') == 2 &&
                       text.find_first_of("@;'") == std::string::npos;
  return is_bare ? "" : "must be a site with no path, such as https://museum.example.org, or *";
}

CLI::Validator one_of(const std::vector<std::string>& words) {
  return CLI::IsMember(words, CLI::ignore_case).description("");
}

/// The option may be repeated, or given values with commas between.
CLI::Option* as_list(CLI::Option* option) {
  return option->delimiter(',')->allow_extra_args(false)->multi_option_policy(
      CLI::MultiOptionPolicy::TakeAll);
}

void add_switch(CLI::App& app, const std::string& flag, bool& value, const std::string& help) {
  const auto set = [&value](const std::string& word) { value = word == "on" || word == "true"; };
  app.add_option_function<std::string>(flag, set, help)
      ->transform(one_of({"on", "off", "true", "false"}))
      ->type_name("on|off")
      ->default_str(value ? "on" : "off");
}

void add_network_options(CLI::App& app, Options& options) {
  const auto set_listen = [&options](const std::string& text) {
    const auto endpoint = Endpoint::parse(text);
    if (!endpoint) {
      throw CLI::ValidationError("--listen", endpoint.error().message);
    }
    options.listen = *endpoint;
  };
  app.add_option_function<std::string>("--listen", set_listen,
                                       "Where to serve; port 0 takes a free one")
      ->type_name("HOST:PORT")
      ->default_str(options.listen.text());
  app.add_flag("--lan", options.lan, "Serve the local network, and show its address as a QR code");
  app.add_option("--public-url", options.hub.public_url, "The base of invitation links")
      ->transform(CLI::Validator(check_url, ""))
      ->type_name("URL");
  const auto check_origin = [](std::string& origin) {
    boost::trim(origin);
    return origin == "*" ? "" : check_url(origin);
  };
  as_list(app.add_option("--allow-origin", options.allowed_origins,
                         "Other sites whose pages may use this server, or * for all"))
      ->transform(CLI::Validator(check_origin, ""))
      ->type_name("URL");
  as_list(app.add_option("--embed-origin", options.embed_origins,
                         "Other sites that may show boards in a frame, or * for all"))
      ->transform(CLI::Validator(check_framer, ""))
      ->type_name("URL");
}

void add_proxy_option(CLI::App& app, std::vector<Network>& proxies) {
  const auto set = [&proxies](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      const auto network = Network::parse(boost::trim_copy(text));
      if (!network) {
        throw CLI::ValidationError("--trusted-proxy", network.error().message);
      }
      proxies.push_back(*network);
    }
  };
  as_list(app.add_option_function<std::vector<std::string>>(
              "--trusted-proxy", set, "Proxies whose X-Forwarded-For is believed"))
      ->type_name("ADDRESS[/BITS]");
}

void add_log_options(CLI::App& app, Options& options) {
  app.add_option("--log-level", options.log_level, "debug, info, warn, error or off")
      ->transform(one_of({"debug", "info", "warn", "error", "off"}))
      ->type_name("LEVEL")
      ->capture_default_str();
  const auto set_format = [&options](const std::string& word) {
    options.log_format = word == "json" ? log::Format::json : log::Format::text;
  };
  app.add_option_function<std::string>("--log-format", set_format, "json writes one object a line")
      ->transform(one_of({"text", "json"}))
      ->type_name("text|json")
      ->default_str("text");
}

void add_play_options(CLI::App& app, Options& options) {
  add_switch(app, "--chat", options.hub.chat, "Whether players and spectators may chat");
  add_switch(app, "--rate-limits", options.hub.rate_limits,
             "Off lifts the limits on rates and counts, for load tests");
  const auto set_grace = [&options](int seconds) {
    options.hub.claim_grace = std::chrono::seconds(seconds);
  };
  app.add_option_function<int>("--claim-grace", set_grace,
                               "How long a player may be away before the other can claim")
      ->check(CLI::Range(1, 86'400).description(""))
      ->type_name("SECONDS")
      ->default_str(std::to_string(options.hub.claim_grace.count() / 1000));
  app.add_option("--bot-threads", options.bot_threads, "How many bots can think at once")
      ->check(CLI::Range(1, 256).description(""))
      ->type_name("N")
      ->capture_default_str();
}

void add_tournament_option(CLI::App& app, Settings& hub) {
  const auto set = [&hub](const std::vector<std::string>& lines) {
    if (lines.size() > limits::recurring_tournaments) {
      throw CLI::ValidationError("--tournament",
                                 fmt::format("there may be {}", limits::recurring_tournaments));
    }
    for (const std::string& line : lines) {
      auto recurrence = read_recurrence(line);
      if (!recurrence) {
        throw CLI::ValidationError("--tournament",
                                   fmt::format("\"{}\": {}", line, recurrence.error().message));
      }
      hub.recurring.push_back(std::move(*recurrence));
    }
  };
  app.add_option_function<std::vector<std::string>>(
         "--tournament", set,
         "One that recurs, in UTC: \"daily 19:00 arena ur 3+2 45 rated Evening Ur\"")
      ->type_name("TEXT")
      ->allow_extra_args(false);
}

void add_capacity_options(CLI::App& app, Settings& hub) {
  const auto add = [&app](const char* flag, std::size_t& value, const char* help) {
    app.add_option(flag, value, help)
        ->check(CLI::Range(1, 10'000'000).description(""))
        ->type_name("N")
        ->capture_default_str();
  };
  add("--max-matches", hub.max_matches, "How many unfinished matches there is room for");
  add("--max-clubs", hub.max_clubs, "How many clubs there is room for");
}

void add_push_options(CLI::App& app, Options& options) {
  add_switch(app, "--push", options.push, "Whether players may ask for Web Push");
  const auto to_origin = [](std::string& text) {
    const auto origin = protocol::push_origin(boost::trim_copy(text));
    text = origin.value_or(text);
    return std::string(origin ? "" : "must be an origin, such as https://push.example.org");
  };
  as_list(app.add_option("--push-service", options.hub.push_services,
                         "Push services to allow, besides those of the browsers' makers"))
      ->transform(CLI::Validator(to_origin, ""))
      ->type_name("ORIGIN");
}

void add_backup_commands(CLI::App& app, Options& options) {
  const auto add = [&](const char* name, Task task, const char* help) {
    CLI::App* command = app.add_subcommand(name, help)->fallthrough();
    command->callback([&options, task] { options.task = task; });
    command->add_option("FILE", options.argument)->required();
  };
  add("backup", Task::backup, "Copy the database to a new file; the server may be running");
  add("restore", Task::restore, "Make a backup the database; the server must be stopped");
}

/// The library would take any other scheme, such as a misspelt tls, for plain text.
std::string check_nats_schemes(const std::string& urls) {
  std::vector<std::string> servers;
  for (const std::string& server : boost::split(servers, urls, boost::is_any_of(","))) {
    const std::size_t end = server.find("://");
    const std::string scheme = boost::to_lower_copy(boost::trim_copy(server.substr(0, end)));
    if (end != std::string::npos && scheme != "nats" && scheme != "tls") {
      return "each URL must begin with nats:// or tls://";
    }
  }
  return "";
}

void add_cluster_options(CLI::App& app, Options& options) {
  app.add_option("--database", options.database, "With --nats, run as a node of this cluster")
      ->type_name("postgres://…");
  app.add_option("--nats", options.nats, "The cluster's NATS servers, with commas between")
      ->check(check_nats_schemes)
      ->type_name("nats://…|tls://…");
  app.add_option("--nats-ca", options.nats_ca, "Require TLS of NATS, and trust these issuers")
      ->type_name("FILE");
}

void add_move_command(CLI::App& app, Options& options) {
  app.add_subcommand("move-to-postgres", "Copy a stopped server's data into an empty --database")
      ->fallthrough()
      ->callback([&options] { options.task = Task::move_to_postgres; });
}

void check_cluster_options(const Options& options) {
  const bool has_database = !options.database.empty();
  if (options.task == Task::serve && has_database == options.nats.empty()) {
    throw CLI::ValidationError("a node of a cluster needs both --database and --nats");
  }
  if (options.task == Task::serve && options.nats.empty() && !options.nats_ca.empty()) {
    throw CLI::ValidationError("--nats-ca needs --nats");
  }
  if (options.task == Task::move_to_postgres && !has_database) {
    throw CLI::ValidationError("move-to-postgres needs --database");
  }
  if ((options.task == Task::backup || options.task == Task::restore) && has_database) {
    throw CLI::ValidationError("a cluster is backed up and restored with PostgreSQL's own tools");
  }
}

/// Gives each option that has no flag its variable's value. CLI11 is not left to do so, since from
/// version 2.4 it passes over a value that is not valid.
void read_environment(CLI::App& app) {
  for (CLI::Option* option : app.get_options()) {
    const std::string variable = variable_for(option->get_single_name());
    const std::string value = environment(variable);
    if (!option->get_configurable() || option->count() > 0 || value.empty()) {
      continue;
    }
    try {
      option->add_result(value)->run_callback();
    } catch (const CLI::ParseError& error) {
      throw CLI::ValidationError(variable, error.what());
    }
  }
}

}  // namespace

std::variant<Options, int> read_options(int argc, const char* const* argv) {
  Options options{.data = disk::default_data_folder(),
                  .bot_threads = std::max(std::thread::hardware_concurrency(), 2U) - 1};
  CLI::App app("Hosts the board games of the Roman world.", "ludus-server");
  app.set_version_flag("--version", "ludus-server " LUDUS_VERSION);
  const auto config_file = std::make_shared<ConfigFile>(app);
  app.config_formatter(config_file);
  app.failure_message([&](const CLI::App* /*app*/, const CLI::Error& error) {
    return fmt::format("ludus-server: {}\nRun with --help for the options.\n",
                       config_file->locate(error.what()));
  });
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  add_network_options(app, options);
  add_proxy_option(app, options.trusted_proxies);
  app.add_option("--data", options.data, "Where everything is stored")
      ->type_name("DIR")
      ->default_str(options.data.string());
  app.add_option("--lessons", options.lessons, "Offer the courses in this folder too")
      ->type_name("DIR");
  add_cluster_options(app, options);
  add_play_options(app, options);
  add_site_options(app, options);
  add_push_options(app, options);
  add_tournament_option(app, options.hub);
  add_capacity_options(app, options.hub);
  add_log_options(app, options);
  const std::string config = environment("LUDUS_CONFIG");
  app.set_config("--config", config, "A TOML file of these options", !config.empty())
      ->type_name("FILE");
  app.require_subcommand(0, 1);
  add_admin_commands(app, options);
  add_backup_commands(app, options);
  add_move_command(app, options);
  app.footer(
      "Each option is also an environment variable and a key in the config file, in that order of\n"
      "precedence: --rate-limits off, LUDUS_RATE_LIMITS=off, rate-limits = \"off\".");
  try {
    app.parse(argc, argv);
    read_environment(app);
    check_cluster_options(options);
    if (const auto fault = options.task == Task::serve ? read_site_files(options) : std::nullopt) {
      throw CLI::ValidationError(fault->message);
    }
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : usage_error;
  }
  if (options.lan && app.count("--listen") == 0) {
    options.listen.host = "0.0.0.0";
  }
  return options;
}

}  // namespace ludus::server
