// `ludus`, the terminal client: its command line.

#include <cstdio>
#include <cstdlib>
#include <exception>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "clients/cli/commands/account.hpp"
#include "clients/cli/commands/club.hpp"
#include "clients/cli/commands/lobby.hpp"
#include "clients/cli/commands/online.hpp"
#include "clients/cli/commands/players.hpp"
#include "clients/cli/commands/puzzles.hpp"
#include "clients/cli/commands/records.hpp"
#include "clients/cli/commands/review.hpp"
#include "clients/cli/commands/search.hpp"
#include "clients/cli/commands/shelf.hpp"
#include "clients/cli/commands/solve.hpp"
#include "clients/cli/engines/commands.hpp"
#include "clients/cli/term/bell.hpp"
#include "clients/cli/term/style.hpp"
#include "engine/core/notation.hpp"
#include "engine/search/bot.hpp"
#include "protocol/limits.hpp"
#include "protocol/text.hpp"

namespace ludus::cli {
namespace {

constexpr int max_perft_depth = 64;
constexpr int max_analysis_ms = 86'400'000;
constexpr int max_arena_pairs = 1'000'000;
constexpr int max_arena_players = 100;
constexpr int max_bot_matches = 32;
constexpr int max_solve_threads = 256;
constexpr int max_puzzles = 10'000;

class CommandLine {
 public:
  explicit CommandLine(std::string program) {
    options_.program = std::move(program);
    if (const char* server = std::getenv("LUDUS_SERVER"); server != nullptr && *server != '\0') {
      options_.server = server;
      server_variable_ = server;
    }
    app_.set_version_flag("--version", "ludus " LUDUS_VERSION);
    app_.footer(
        "Start with: ludus games, ludus rules rota, ludus play rota\n"
        "Each command has its own --help.");
    app_.require_subcommand(0, 1);
    add_server_options(&app_, false);
    add_play();
    add_online();
    add_account();
    add_records();
    add_shelf();
    add_search();
    add_engines();
    add_puzzles();
    add_load();
  }

  int run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::Success& request) {
      return app_.exit(request);
    } catch (const CLI::ParseError& error) {
      return report(fmt::format("{}; see --help", error.what()), Exit::usage);
    }
    if (chosen_ == nullptr) {
      put_line(app_.help());
      return static_cast<int>(Exit::done);
    }
    if (const auto server = read_address(options_.server);
        !server && options_.server == server_variable_) {
      return report("LUDUS_SERVER: " + server.error().message, Exit::usage);
    }
    const Outcome outcome = chosen_(options_);
    if (interruption() != 0) {
      return 128 + interruption();
    }
    if (std::ferror(stdout) != 0) {
      return report("cannot write to standard output", Exit::failed);
    }
    return outcome ? static_cast<int>(*outcome) : report(outcome.error().message, Exit::failed);
  }

  static int report(std::string_view message, Exit code) {
    fmt::print(stderr, "ludus: {}\n", protocol::printable(message));
    return static_cast<int>(code);
  }

 private:
  using Action = Outcome (*)(const Options&);

  CLI::App* add(const std::string& name, const std::string& description, Action action) {
    CLI::App* command = app_.add_subcommand(name, description)->group(group_);
    return command->callback([this, action] { chosen_ = action; });
  }

  CLI::App* add_server_options(CLI::App* command, bool shown = true) {
    const std::string group = shown ? "Server and identity" : "";
    const std::string server_help = fmt::format(
        "The server: a URL or HOST:PORT (default: $LUDUS_SERVER, or {})", default_server);
    command->add_option("--server", options_.server, server_help)->group(group);
    command->add_option("--ca-file", options_.ca_file, "Trust these certificates for https and wss")
        ->group(group);
    command->add_option("--profile", options_.profile, "Use another identity on this computer")
        ->group(group);
    command->add_option("--name", options_.name, "Play under this name from now on")->group(group);
    return command;
  }

  CLI::App* add_remote(const char* name, const char* description, Action action) {
    return add_server_options(add(name, description, action));
  }

  CLI::Option* add_rules(CLI::App* command) {
    return command->add_option("RULES", options_.rules, "A game's id, from ludus games");
  }

  CLI::Option* add_from(CLI::App* command) {
    return command->add_option("--from", options_.from, "Begin from this position")
        ->type_name("SETUP");
  }

  CLI::Option* add_steps(CLI::App* command) {
    return command->add_option("--steps", options_.steps,
                               "Begin after these steps, with rolls as in r356");
  }

  CLI::Option* add_data(CLI::App* command) {
    return command->add_option("--data", options_.data,
                               "The folder of solved tables (default: the server's)");
  }

  void add_play() {
    group_ = "Playing";
    CLI::App* command = add("play", "Start a match, and invite an opponent", play);
    add_rules(command)->capture_default_str();
    auto* side = command->add_option("--side", options_.side, "Your side (default: by lot)")
                     ->transform(CLI::IsMember({"white", "black", "both"}, CLI::ignore_case));
    auto* clock = command->add_option("--clock", options_.clock,
                                      "5+3 (minutes, plus seconds a turn), 90s+0, or 3d (days)");
    auto* bot = command->add_option("--bot", options_.bot, "Play a bot of this level")
                    ->check(CLI::Range(1, limits::bot_levels));
    auto* listed = command->add_flag("--listed", options_.listed, "Show the match in the lobby");
    auto* pair = command->add_flag("--pair", options_.pair, "Take any opponent on the same terms")
                     ->excludes(side, bot, listed);
    auto* local = command->add_flag("--local", options_.local, "Play here, with no server")
                      ->excludes(clock, listed, pair);
    auto* rated = command->add_flag("--rated", options_.rated, "Play for ratings, between accounts")
                      ->excludes(side, bot, local);
    command->add_option("--challenge", options_.opponent, "Keep the other seat for this account")
        ->excludes(bot, listed, pair, local);
    add_from(command)->excludes(pair, rated);
    add_steps(command)->needs(local);
    add_data(command)->needs(local);
    command->add_option("--seed", options_.seed, "Fix the dice and the bot's choices")
        ->needs(local);
    add_server_options(command);
  }

  void add_online() {
    add_remote("join", "Take the free seat of a match", join)
        ->add_option("MATCH", options_.subject, "Its id or link")
        ->required();
    add_remote("decline", "Turn down a challenge", decline)
        ->add_option("MATCH", options_.subject, "Its id or link")
        ->required();
    add_remote("resume", "Return to a match of yours", resume)
        ->add_option("MATCH", options_.subject, "Its id or link (default: your only one)");
    add_remote("watch", "Look on at a match", watch)
        ->add_option("MATCH", options_.subject, "Its id or link (default: the featured one)");

    CLI::App* command = add_remote("lobby", "See the open and running matches", lobby);
    command->add_option("--page", options_.page, "Begin on this page")
        ->check(CLI::Range(std::size_t{1}, limits::lobby_pages));
    auto* once = command->add_flag("--once", options_.once, "Print it and stop, as in a pipe");
    command->add_flag("--follow", options_.follow, "Keep it live, as on a terminal")
        ->excludes(once);

    command = add_remote("club", "Enter a club or a tournament, open a club, or list yours", club);
    auto* named = command->add_option("CLUB", options_.subject, "Its id or link");
    command->add_option("--open", options_.new_club, "Open a club of this name, as its host")
        ->excludes(named);
    command->add_option("--code", options_.club_code, "Enter by a club's code, or its hosts' key")
        ->excludes(named)
        ->excludes("--open");
    const auto set_play = [this](std::int64_t votes) { options_.club_play = votes > 0; };
    command->add_flag_function("--play,!--look-on", set_play,
                               "Be paired in its rounds, or not (default: all but the host are)");

    group_ = "You";
    add_remote("matches", "List your unfinished and past matches", matches)
        ->add_option("--before", options_.before, "Continue from an earlier page");
    add_remote("rename", "Change your name", rename)
        ->add_option("NAME", options_.subject, "Up to 24 characters")
        ->required();
    add_remote("transfer", "Carry your identity to another device", transfer)
        ->add_option("CODE", options_.subject, "The code from there (default: make one)");
  }

  void add_account() {
    group_ = "Accounts and ratings";
    add_remote("register", "Claim a name with a password, and keep your matches", register_account)
        ->add_option("NAME", options_.subject, "Up to 24 characters")
        ->required();
    add_remote("sign-in", "Use your account on this computer", sign_in)
        ->add_option("NAME", options_.subject, "Its name")
        ->required();
    add_remote("sign-out", "Stop using it here", sign_out)
        ->add_flag("--everywhere", options_.everywhere, "And on every other device");
    add_remote("change-password", "Choose a new password", change_password);
    add_remote("delete-account", "Delete your account for good", delete_account);
    add_remote("become-bot", "Label your account as a program's, for good", become_bot);
    add_remote("profile", "Show an account's ratings, results and matches", profile)
        ->add_option("NAME", options_.subject, "Its name (default: yours)");
    add_rules(add_remote("leaderboard", "List the best players of a game", leaderboard))
        ->required();
  }

  void add_record_options(CLI::App* command) {
    const std::string source = "A file or a zip, - for standard input, or a match's id or link";
    command->add_option("RECORD", options_.subject, source)->required();
    command->add_option("--rules", options_.record_rules, "The rules, if the record names none");
    command->add_option("--game", options_.game, "Which game of several, from 1");
  }

  void add_records() {
    group_ = "Records";
    CLI::App* command = add_server_options(add("export", "Print a match's record", export_record));
    CLI::Option_group* which = command->add_option_group("Which");
    which->add_option("MATCH", options_.subject, "Its id or link");
    which->add_flag("--all", options_.all, "Save each of your finished matches, in a folder");
    which->require_option(1);
    command->add_option("-o,--output", options_.output, "Write to this new file, or that folder");

    command = add_server_options(add("replay", "Step through a record", replay));
    add_record_options(command);
    command->add_option("--step", options_.step, "Print only the position after this step");

    command = add_server_options(add("review", "Find a game's mistakes and luck", review));
    add_record_options(command);
    command->add_flag("--all", options_.every_step, "List every step, not only the mistakes");
    command->add_flag("--json", options_.json, "Print JSON, as POST /api/review does");
    add_data(command);

    command = add_server_options(add("verify", "Check a record's steps, result and dice", verify));
    add_record_options(command);
  }

  void add_shelf() {
    group_ = "The games";
    add_server_options(add("games", "List the games", games), false);
    add_rules(add_server_options(add("rules", "Explain a game", rules), false))
        ->capture_default_str();
    add_rules(add("history", "Tell what is known of an ancient game", family_history))
        ->capture_default_str();

    CLI::App* command = add("perft", "Count the sequences of steps from a position", perft);
    add_rules(command)->required();
    command->add_option("DEPTH", options_.depth, "How many steps")
        ->required()
        ->check(CLI::Range(0, max_perft_depth));
    add_from(command);
    add_steps(command);
  }

  void add_search() {
    CLI::App* command = add("analyse", "Give each legal step's value", analyse);
    add_rules(command)->required();
    add_from(command);
    add_steps(command);
    command->add_option("--ms", options_.ms, "How long to think")
        ->check(CLI::Range(1, max_analysis_ms))
        ->capture_default_str();
    command->add_flag("--json", options_.json, "Print JSON, as POST /api/analysis does");
    add_data(command);

    command = add("solve", "Solve Rota, or Morris, Merils, Ur or Aseb into tables", solve);
    add_rules(command)->required();
    command
        ->add_option("--pieces", options_.pieces,
                     "For Morris and Merils: endgames of this many in all (default: 12)")
        ->check(CLI::Range(6, 18));
    command->add_option("--threads", options_.threads, "How many (default: one for each core)")
        ->check(CLI::Range(1, max_solve_threads));
    command->add_flag("--json", options_.json, "Print JSON");
    add_data(command);
  }

  void add_engines() {
    group_ = "Engines";
    CLI::App* command =
        add("engine", "Be a UGI engine, on standard input and output", serve_engine);
    add_rules(command)->required();
    command->add_option("--level", options_.bot, "0 plays at random (default: 5)")
        ->check(CLI::Range(0, limits::bot_levels));
    command->add_option("--seed", options_.seed, "Fix its choices");
    add_data(command);
    add_arena();

    command = add_remote("bot", "Put an engine on a server, as a bot's account", run_bot);
    command
        ->add_option("--engine", options_.engine,
                     "A shell command, which runs here with your rights")
        ->required();
    command->add_option("CLUB", options_.subject,
                        "Also enter this club or tournament, by its id or link");
    command
        ->add_option("--rules", options_.bot_rules,
                     "Take only challenges to these, with commas between")
        ->delimiter(',')
        ->allow_extra_args(false);
    command->add_option("--at-once", options_.at_once, "Decline challenges beyond so many matches")
        ->check(CLI::Range(1, max_bot_matches))
        ->capture_default_str();
    command->add_option("--ms", options_.ms, "A step's time where there is no clock")
        ->check(CLI::Range(1, max_analysis_ms))
        ->capture_default_str();
    add_show_output(command);
  }

  void add_show_output(CLI::App* command) {
    command->add_flag("--show-output", options_.show_output,
                      "Show whatever an engine prints that is not UGI");
  }

  void add_arena() {
    CLI::App* command = add("arena", "Play a round robin between levels of bot and engines", arena);
    add_rules(command)->required();
    const auto check_level = [](const std::string& word) {
      return notation::number(word) > limits::bot_levels
                 ? "a level is from 0 to " + std::to_string(limits::bot_levels)
                 : "";
    };
    command
        ->add_option("PLAYERS", options_.players,
                     "Levels, of which 0 plays at random, or engines: shell commands, which run "
                     "with your rights")
        ->required()
        ->expected(2, max_arena_players)
        ->check(check_level);
    auto* step = command
                     ->add_option("--ms", options_.step_ms,
                                  "A step's time (default: 1000, or none between levels)")
                     ->check(CLI::Range(1, max_analysis_ms));
    auto* clock =
        command->add_option("--clock", options_.clock, "A game's time instead, such as 30s+0")
            ->excludes(step);
    command
        ->add_option("--nodes", options_.nodes,
                     "Ask engines for so many nodes instead, with no time limit")
        ->excludes(step, clock)
        ->check(CLI::PositiveNumber);
    command->add_option("-o,--output", options_.output,
                        "The folder for the records (default with engines: a new one)");
    command->add_option("--pairs", options_.pairs, "Pairs of games, one with each side")
        ->check(CLI::Range(1, max_arena_pairs))
        ->capture_default_str();
    command->add_option("--seed", options_.seed,
                        "For openings, dice and bots (default: 1, or a random one with engines)");
    command->add_option("--data", options_.data, "A folder of solved tables for level 5");
    add_show_output(command);
    command->add_option("--scale", options_.scale, "Multiply the budgets of levels 4 and 5")
        ->check(CLI::Range(0.0001, 1000.0));
  }

  void add_puzzles() {
    group_ = "Puzzles";
    CLI::App* command = add("puzzle", "Solve puzzles, with no server", puzzle);
    auto* rules = add_rules(command)->capture_default_str();
    command->add_option("ID", options_.subject, "Begin with this one");
    command->add_option("--theme", options_.theme, "Only those with this theme, such as short");
    auto* file = command->add_option("--file", options_.puzzle_file, "Use a set from make-puzzles");
    command->add_flag("--daily", options_.daily, "Begin with today's")->excludes(rules, file);
    command->add_option("--profile", options_.profile, "Keep the results apart, under this name");

    command = add("make-puzzles", "Find puzzles, and print them as a set", make_puzzles);
    add_rules(command)->required();
    command->add_option("--count", options_.count, "How many")
        ->check(CLI::Range(1, max_puzzles))
        ->capture_default_str();
    command->add_option("--seed", options_.seed, "The same seed gives the same set (default: 1)");
    add_data(command);
  }

  void add_load() {
    group_ = "For operators";
    CLI::App* command =
        add("load", "Measure a server by playing many matches", [](const Options& options) {
          const Expected<Address> server = read_address(options.server);
          return server ? run_load(*server, options.load, options.json) : server.error();
        });
    LoadOptions& load = options_.load;
    command->add_option("--server", options_.server, "One of your own, with --rate-limits off");
    command->add_option("--matches", load.matches, "How many at once")
        ->check(CLI::Range(1, 100'000))
        ->capture_default_str();
    command->add_option("--spectators", load.spectators, "How many watch each")
        ->check(CLI::Range(0, 100'000));
    command->add_option("--seconds", load.seconds, "How long to play, once all are connected")
        ->check(CLI::Range(0.01, 86'400.0))
        ->capture_default_str();
    command->add_option("--rate", load.rate, "Moves a second in each match (default: flat out)")
        ->check(CLI::Range(0.001, 1e6) | CLI::Range(0, 0));
    command->add_option("--rules", load.rules,
                        "Play whole random games of these rule sets, with commas between, or of "
                        "all with `mixed` (default: replay a long game of Rota)");
    command->add_option("--bot", load.bot, "Play each match against a bot of this level")
        ->check(CLI::Range(1, limits::bot_levels));
    command->add_option("--addresses", load.addresses, "Connect from this many loopback addresses")
        ->check(CLI::Range(1, 65'000));
    command->add_flag("--acks", load.acks, "Ask for an `ok` for each move");
    command->add_flag("--churn", load.churn, "Play each match as new guests on new sockets");
    command->add_flag("--json", options_.json, "Print JSON");
  }

  CLI::App app_{"The board games of the Roman world, in a terminal.", "ludus"};
  Options options_;
  std::optional<std::string> server_variable_;
  std::string group_;
  Action chosen_ = nullptr;
};

}  // namespace
}  // namespace ludus::cli

int main(int argc, char** argv) {
  using ludus::cli::CommandLine;
  try {
    ludus::cli::terminal_style();
    return CommandLine(argc > 0 ? argv[0] : "ludus").run(argc, argv);
  } catch (const std::exception& error) {
    return CommandLine::report(error.what(), ludus::cli::Exit::failed);
  }
}
