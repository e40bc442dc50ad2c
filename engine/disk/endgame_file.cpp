#include "engine/disk/endgame_file.hpp"

#include <cstdio>

#include <fmt/format.h>
#include <sys/mman.h>

#include "engine/disk/file.hpp"
#include "engine/solve/morris_solver.hpp"

namespace ludus::disk {
namespace {

namespace fs = std::filesystem;
using solve::Endgame;
using solve::Fate;

constexpr std::size_t fates_offset = heading_bytes + checksum_bytes;

std::string name_of(const Endgame& endgame) {
  const char* rules = endgame.variant == Morris::Variant::morris ? "morris" : "merils";
  return fmt::format("{}-{}-{}", rules, endgame.material.mover, endgame.material.waiter);
}

std::string heading_of(const Endgame& endgame) {
  std::string heading = fmt::format("ludus-endgame 1\n{}\n", name_of(endgame));
  heading.resize(heading_bytes);
  return heading;
}

std::optional<Failure> open_endgame(const fs::path& path, const Endgame& endgame,
                                    solve::Endgames& known) {
  const Expected<Mapping> mapping = map_table(path);
  if (!mapping) {
    return mapping.error();
  }
  const std::string_view bytes = mapping->bytes;
  if (!bytes.starts_with(heading_of(endgame))) {
    return unusable(path, "it is not that endgame, in version 1 of the format");
  }
  if (const std::size_t size = fates_offset + endgame.positions(); bytes.size() != size) {
    return unusable(path, fmt::format("it has {} bytes, and should have {}", bytes.size(), size));
  }
  if (checksum_of(bytes.substr(fates_offset)) != bytes.substr(heading_bytes, checksum_bytes)) {
    return unusable(path, "it is damaged");
  }
  const auto* fates = reinterpret_cast<const Fate*>(&bytes[fates_offset]);
  known.add(endgame, {fates, endgame.positions()}, mapping->storage);
  return std::nullopt;
}

/// Fates are written and read all over, so with small pages each would miss the TLB.
void ask_for_huge_pages(void* start, std::size_t size) {
  const auto page = static_cast<std::size_t>(getpagesize());
  if (std::align(page, page, start, size) != nullptr) {
    madvise(start, size, MADV_HUGEPAGE);
  }
}

Expected<std::vector<Fate>> checked_fates(const Endgame& endgame, solve::Endgames known,
                                          SolveOptions options) {
  constexpr double share_of_solving = 0.6;
  if (options.progress) {
    options.progress = [tell = options.progress](double share) { tell(share * share_of_solving); };
  }
  std::vector<Fate> fates;
  fates.reserve(endgame.positions());
  ask_for_huge_pages(fates.data(), fates.capacity());
  fates.resize(endgame.positions());
  const bool solved = solve::solve_endgame(endgame, known, fates, options);
  known.add(endgame, fates, nullptr);
  const auto wrong = solved ? solve::count_wrong_fates(endgame, known, options) : std::nullopt;
  if (!wrong) {
    return Failure{"the solve was stopped"};
  }
  if (*wrong > 0) {
    return Failure{fmt::format("{} values of {} do not follow from their successors", *wrong,
                               name_of(endgame))};
  }
  return fates;
}

}  // namespace

fs::path endgame_path(const fs::path& folder, const Endgame& endgame) {
  return folder / (name_of(endgame) + ".endgame");
}

std::vector<Failure> open_endgames(const fs::path& folder, Morris::Variant variant,
                                   solve::Endgames& known, int most_pieces) {
  std::vector<Failure> failures;
  for (const Endgame& endgame : solve::endgames_up_to(variant, most_pieces)) {
    const fs::path path = endgame_path(folder, endgame);
    if (std::error_code unreadable; !fs::exists(path, unreadable)) {
      continue;
    }
    if (std::optional<Failure> failure = open_endgame(path, endgame, known)) {
      failures.push_back(std::move(*failure));
    }
  }
  return failures;
}

std::optional<Failure> solve_endgame(const fs::path& folder, const Endgame& endgame,
                                     solve::Endgames& known, const SolveOptions& options) {
  const fs::path path = endgame_path(folder, endgame);
  const fs::path partial = path.string() + ".part";
  const File file(partial, O_RDWR | O_CREAT);
  if (std::optional<Failure> failure = lock_for_solve(file, partial)) {
    return failure;
  }
  const Expected<std::vector<Fate>> fates = checked_fates(endgame, known, options);
  if (!fates) {
    return fates.error();
  }
  const std::string_view bytes(reinterpret_cast<const char*>(fates->data()), fates->size());
  if (ftruncate(file.descriptor(), 0) != 0 ||
      !file.write(0, heading_of(endgame) + checksum_of(bytes)) ||
      !file.write(fates_offset, bytes) || fsync(file.descriptor()) != 0 ||
      rename(partial.c_str(), path.c_str()) != 0) {
    return system_failure("write", path);
  }
  return open_endgame(path, endgame, known);
}

}  // namespace ludus::disk
