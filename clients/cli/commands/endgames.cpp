#include "clients/cli/commands/endgames.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "clients/cli/term/progress.hpp"
#include "clients/cli/term/style.hpp"
#include "engine/core/model.hpp"
#include "engine/disk/endgame_file.hpp"
#include "engine/solve/morris_solver.hpp"
#include "protocol/codec.hpp"
#include "protocol/text.hpp"

namespace ludus::cli {
namespace {

using Agenda = std::vector<solve::Endgame>;

constexpr int usual_endgame_pieces = 12;
constexpr int all_morris_pieces = 2 * Morris::pieces_each;

double positions_in(const Agenda& agenda) {
  double total = 0;
  for (const solve::Endgame& endgame : agenda) {
    total += static_cast<double>(endgame.positions());
  }
  return total;
}

/// By the rates in docs/solving.md. Refuses what the disk cannot hold.
std::optional<Failure> tell_needs(const Agenda& agenda, const std::filesystem::path& folder,
                                  std::size_t threads) {
  constexpr double seconds_a_position = 150e-9;
  constexpr double working_bytes_a_position = 4;
  constexpr double mib = 1 << 20;
  const double positions = positions_in(agenda);
  const auto largest =
      static_cast<double>(std::ranges::max(agenda, {}, &solve::Endgame::positions).positions());
  fmt::print(stderr,
             "{:.0f} positions are left, in {}. That needs about {:.0f} min on {}, {:.0f} MiB of "
             "memory and {:.0f} MiB of disk.\n",
             positions, notation::counted(static_cast<int>(agenda.size()), "endgame"),
             std::ceil(positions * seconds_a_position / 60 / static_cast<double>(threads)),
             notation::counted(static_cast<int>(threads), "thread"),
             std::ceil(largest * working_bytes_a_position / mib), std::ceil(positions / mib));
  std::error_code unknown;
  if (const auto room = static_cast<double>(std::filesystem::space(folder, unknown).available);
      room < positions) {
    return Failure{
        fmt::format("{} has room for only {:.0f} MiB; use fewer --pieces, or other --data",
                    folder.string(), room / mib)};
  }
  return std::nullopt;
}

std::optional<Failure> work_through(const Agenda& agenda, const std::filesystem::path& folder,
                                    solve::Endgames& known, SolveOptions terms) {
  if (std::optional<Failure> failure = tell_needs(agenda, folder, terms.threads)) {
    return failure;
  }
  ProgressBar bar("Solving");
  double done = 0;
  for (const solve::Endgame& endgame : agenda) {
    const double part = static_cast<double>(endgame.positions()) / positions_in(agenda);
    terms.progress = [&](double share) { bar.show(done + share * part); };
    if (std::optional<Failure> failure = disk::solve_endgame(folder, endgame, known, terms)) {
      return failure;
    }
    done += part;
  }
  bar.show(1);
  return std::nullopt;
}

void tell_endgames(const protocol::EndgameReport& report) {
  put_line(fmt::format("{}: every endgame of up to {} pieces is solved ({} positions).",
                       report.rules, report.pieces, report.positions));
  if (report.value) {
    put_line(fmt::format("With best play from the start, white's score is {}.", *report.value));
  }
  put_line("The tables are in " + report.folder);
}

}  // namespace

std::optional<Failure> solve_endgames(const Options& options, const Game& start,
                                      const std::filesystem::path& folder,
                                      const SolveOptions& terms) {
  const Morris& position = line_of<Morris>(start).back();
  const int pieces = options.pieces.value_or(usual_endgame_pieces);
  solve::Endgames known;
  for (const Failure& failure : disk::open_endgames(folder, position.variant(), known, pieces)) {
    fmt::print(stderr, "ludus: {}; solving afresh\n", protocol::printable(failure.message));
  }
  Agenda agenda = solve::endgames_up_to(position.variant(), pieces);
  protocol::EndgameReport report{start.rules(), pieces,
                                 static_cast<std::uint64_t>(positions_in(agenda)),
                                 protocol::printable(folder.string())};
  std::erase_if(agenda, [&](const solve::Endgame& endgame) {
    return known.find(endgame.variant, endgame.material) != nullptr;
  });
  if (auto failure = agenda.empty() ? std::nullopt : work_through(agenda, folder, known, terms)) {
    return failure;
  }
  if (pieces == all_morris_pieces) {
    fmt::print(stderr, "Searching the placing of the pieces...\n");
    const std::optional<int> result = solve::solve_opening(position, known, terms);
    if (!result) {
      return Failure{"the solve was stopped"};
    }
    report.value = (*result + 1) / 2.0;
  }
  options.json ? put_line(protocol::encode_document(report)) : tell_endgames(report);
  return std::nullopt;
}

}  // namespace ludus::cli
