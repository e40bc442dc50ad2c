#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "clients/cli/load/run.hpp"
#include "clients/cli/net/address.hpp"
#include "clients/cli/net/session.hpp"

namespace ludus::cli {

/// The command line. Each subcommand reads the members that main.cpp gives it.
struct Options {
  std::string program;
  std::string server{default_server};
  std::string ca_file;
  std::string profile{default_profile};
  std::optional<std::string> name;

  std::string rules = "rota";
  std::optional<std::string> from;  ///< A setup.
  std::string steps;
  std::string subject;  ///< A match, a record's file, a name or a code.

  std::optional<std::string> side;
  std::optional<std::string> clock;
  std::optional<int> bot;
  std::optional<std::uint64_t> seed;
  bool show_output = false;  ///< Of engines.
  bool listed = false;
  bool pair = false;
  bool local = false;
  bool rated = false;
  std::optional<std::string> opponent;
  bool everywhere = false;
  bool all = false;

  std::uint32_t page = 1;
  bool once = false;
  bool follow = false;
  std::optional<std::int64_t> before;

  LoadOptions load;

  std::optional<std::string> new_club;
  std::optional<std::string> club_code;
  std::optional<bool> club_play;

  std::optional<std::string> output;
  std::optional<std::size_t> step;
  std::optional<std::string> record_rules;  ///< For a record that names none.
  std::optional<std::size_t> game;          ///< Of a file with several.

  std::optional<std::string> puzzle_file;
  std::string theme;
  bool daily = false;
  std::size_t count = 200;

  int depth = 0;
  std::uint32_t ms = 1000;
  bool json = false;
  std::vector<std::string> players;  ///< Levels, or engines' commands.
  std::optional<std::uint32_t> step_ms;
  std::optional<std::uint64_t> nodes;
  std::string engine;
  std::vector<std::string> bot_rules;
  std::size_t at_once = 4;

  int pairs = 100;
  double scale = 1;
  std::optional<std::string> data;  ///< The folder of solved tables.
  std::optional<int> threads;
  std::optional<int> pieces;
  bool every_step = false;
};

}  // namespace ludus::cli
