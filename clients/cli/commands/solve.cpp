#include "clients/cli/commands/solve.hpp"

#include <cstdio>
#include <cstdlib>
#include <thread>

#include <fmt/core.h>

#include "clients/cli/commands/endgames.hpp"
#include "clients/cli/commands/shelf.hpp"
#include "clients/cli/term/progress.hpp"
#include "clients/cli/term/style.hpp"
#include "engine/core/model.hpp"
#include "engine/disk/default_folder.hpp"
#include "engine/disk/endgame_file.hpp"
#include "engine/disk/table_file.hpp"
#include "engine/search/analysis.hpp"
#include "engine/search/run.hpp"
#include "protocol/codec.hpp"
#include "protocol/text.hpp"

namespace ludus::cli {
namespace {

std::filesystem::path table_folder(const Options& options) {
  if (options.data) {
    return *options.data;
  }
  const char* named = std::getenv("LUDUS_DATA");
  return named != nullptr && *named != '\0' ? named : disk::default_data_folder();
}

/// Nothing if there is no such file, or after a warning that ends with `remedy`.
std::optional<SolvedTable> stored_table(const std::filesystem::path& path, const Game& game,
                                        std::string_view remedy) {
  if (std::error_code unreadable; !std::filesystem::exists(path, unreadable)) {
    return std::nullopt;
  }
  Expected<SolvedTable> table = disk::open_table(path);
  if (table && table->layout.rules() != game.rules()) {
    table = Failure{
        fmt::format("cannot use {}: it is the table of {}", path.string(), table->layout.rules())};
  }
  if (!table) {
    fmt::print(stderr, "ludus: {}; {}\n", protocol::printable(table.error().message), remedy);
    return std::nullopt;
  }
  return *table;
}

std::optional<Failure> make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    return Failure{fmt::format("cannot create {}: {}; name another folder with --data",
                               folder.string(), error.message())};
  }
  return std::nullopt;
}

SolveOptions solve_options(const Options& options) {
  catch_interrupts();
  return {.threads = options.threads ? *options.threads
                                     : std::max(std::thread::hardware_concurrency(), 1U),
          .stop = &interrupt_flag()};
}

Expected<SolvedTable> make_table(const Options& options, const TableLayout& layout,
                                 const std::filesystem::path& path) {
  if (const std::optional<Failure> failure = make_folder(path.parent_path())) {
    return *failure;
  }
  ProgressBar bar("Solving " + layout.rules());
  SolveOptions terms = solve_options(options);
  terms.progress = [&bar](double share) { bar.show(share); };
  return disk::solve_table(layout, path, terms);
}

Failure with_word_on_resuming(Failure failure) {
  if (interruption() != 0) {
    fmt::print(stderr, "Stopped. The same command goes on from here.\n");
  }
  return failure;
}

Expected<protocol::SolveReport> solution_of(const Options& options, const Game& game) {
  if (const std::optional<std::size_t> positions = search::tiny_size(game)) {
    return protocol::SolveReport{game.rules(), ludus::analyse(game, {}).value, *positions};
  }
  const std::optional<TableLayout> layout = TableLayout::of(game);
  if (!layout) {
    return Failure{game.rules() +
                   " cannot be solved; rota, morris, ur:N and the others of their families can"};
  }
  const std::filesystem::path path = disk::table_path(table_folder(options), game.rules());
  const std::optional<SolvedTable> stored = stored_table(path, game, "solving afresh");
  const Expected<SolvedTable> table = stored ? *stored : make_table(options, *layout, path);
  if (!table) {
    return table.error();
  }
  return protocol::SolveReport{game.rules(), table->analyse(game).value, layout->size(),
                               protocol::printable(path.string())};
}

}  // namespace

Outcome solve(const Options& options) {
  const Expected<Game> game = game_for(options);
  if (game && !line_of<Morris>(*game).empty()) {
    const std::filesystem::path folder = table_folder(options);
    std::optional<Failure> failure = make_folder(folder);
    failure = failure ? failure : solve_endgames(options, *game, folder, solve_options(options));
    return failure ? Outcome(with_word_on_resuming(*failure)) : Exit::done;
  }
  if (game && options.pieces) {
    return Failure{"--pieces is for morris and merils; a smaller Ur is a rule set, such as ur:3"};
  }
  const auto report = game ? solution_of(options, *game) : game.error();
  if (!report) {
    return with_word_on_resuming(report.error());
  }
  if (options.json) {
    put_line(protocol::encode_document(*report));
    return Exit::done;
  }
  put_line(fmt::format("{}: with best play, white's expected score is {:.5f} ({} positions).",
                       report->rules, report->value, report->positions));
  if (report->table) {
    put_line("The table is " + *report->table);
  }
  return Exit::done;
}

SolvedTables tables_for(const Options& options, const Game& game) {
  SolvedTables tables;
  const std::filesystem::path path = disk::table_path(table_folder(options), game.rules());
  if (const std::optional<SolvedTable> table = stored_table(path, game, "searching instead")) {
    tables.add(*table);
  }
  if (const std::span<const Morris> line = line_of<Morris>(game); !line.empty()) {
    for (const Failure& failure :
         disk::open_endgames(table_folder(options), line.back().variant(), tables.endgames())) {
      fmt::print(stderr, "ludus: {}; searching instead\n", protocol::printable(failure.message));
    }
  }
  return tables;
}

}  // namespace ludus::cli
