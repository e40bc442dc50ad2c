#include "engine/disk/table_file.hpp"

#include <algorithm>
#include <bit>
#include <cerrno>
#include <stdexcept>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "engine/catalog.hpp"
#include "engine/disk/file.hpp"

namespace ludus::disk {
namespace {

namespace fs = std::filesystem;
using Part = TableLayout::Part;

static_assert(std::endian::native == std::endian::little, "tables are mapped as they are stored");

constexpr std::string_view extension = ".table";
constexpr std::string_view format_name = "ludus-table ";
constexpr std::string_view format_line = "ludus-table 1\n";

std::string heading_of(const TableLayout& layout) {
  std::string heading = fmt::format("{}{}\n", format_line, layout.rules());
  heading.resize(heading_bytes);
  return heading;
}

std::size_t checksum_offset(std::size_t part) {
  return heading_bytes + part * checksum_bytes;
}

std::size_t value_offset(const TableLayout& layout, std::size_t number) {
  return checksum_offset(layout.parts().size()) + number * sizeof(Chances);
}

std::string_view stored_bytes(std::span<const Chances> values, const Part& part) {
  return {reinterpret_cast<const char*>(&values[part.first]), part.size * sizeof(Chances)};
}

/// The layout that a file's bytes claim to have, if their heading and size agree with it.
Expected<TableLayout> layout_of(std::string_view bytes) {
  if (!bytes.starts_with(format_line)) {
    return Failure{bytes.starts_with(format_name) ? "it is of another version of the format"
                                                  : "it is not a table"};
  }
  const std::string_view named = bytes.substr(0, heading_bytes).substr(format_line.size());
  const Expected<Game> game = new_game(named.substr(0, named.find('\n')));
  std::optional<TableLayout> layout = game ? TableLayout::of(*game) : std::nullopt;
  if (!layout || !bytes.starts_with(heading_of(*layout))) {
    return Failure{"its heading is damaged"};
  }
  if (const std::size_t size = value_offset(*layout, layout->size()); bytes.size() != size) {
    return Failure{fmt::format("it has {} bytes, and should have {}", bytes.size(), size)};
  }
  return std::move(*layout);
}

Expected<SolvedTable> check_table(std::string_view bytes, std::shared_ptr<const void> storage) {
  const Expected<TableLayout> layout = layout_of(bytes);
  if (!layout) {
    return layout.error();
  }
  const std::span values(reinterpret_cast<const Chances*>(&bytes[value_offset(*layout, 0)]),
                         layout->size());
  const std::vector<Part>& parts = layout->parts();
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (checksum_of(stored_bytes(values, parts[part])) !=
        bytes.substr(checksum_offset(part), checksum_bytes)) {
      return Failure{fmt::format("part {} of {} is damaged", part + 1, parts.size())};
    }
  }
  return SolvedTable{*layout, values, std::move(storage)};
}

/// Reads a part that an earlier run stored. False unless it is whole.
bool recover(const File& file, const TableLayout& layout, std::size_t index,
             std::span<Chances> values) {
  const Part& part = layout.parts()[index];
  const std::span bytes(reinterpret_cast<char*>(&values[part.first]), part.size * sizeof(Chances));
  std::string checksum(checksum_bytes, '\0');
  return file.read(checksum_offset(index), checksum) &&
         file.read(value_offset(layout, part.first), bytes) &&
         checksum_of(stored_bytes(values, part)) == checksum;
}

std::optional<Failure> solve_parts(const File& file, const fs::path& path,
                                   const TableLayout& layout, const SolveOptions& options) {
  std::vector<Chances> values(layout.size());
  for (std::size_t index = 0; index < layout.parts().size(); ++index) {
    if (recover(file, layout, index, values)) {
      continue;
    }
    const Part& part = layout.parts()[index];
    SolveOptions for_part = options;
    for_part.progress = [&](double share) {
      const double done = static_cast<double>(part.first) + share * static_cast<double>(part.size);
      if (options.progress) {
        options.progress(done / static_cast<double>(values.size()));
      }
    };
    if (!layout.solve(index, values, for_part)) {
      return Failure{"the solve was stopped"};
    }
    const std::string_view bytes = stored_bytes(values, part);
    if (!file.write(value_offset(layout, part.first), bytes) ||
        !file.write(checksum_offset(index), checksum_of(bytes))) {
      return system_failure("write", path);
    }
  }
  return std::nullopt;
}

}  // namespace

fs::path table_path(const fs::path& folder, std::string_view rules) {
  std::string name(rules);
  std::ranges::replace(name, ':', '-');
  return folder / name.append(extension);
}

std::vector<fs::path> tables_in(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
    if (entry.path().extension() == extension) {
      paths.push_back(entry.path());
    }
  }
  std::ranges::sort(paths);
  return paths;
}

Expected<SolvedTable> open_table(const fs::path& path) {
  const Expected<Mapping> mapping = map_table(path);
  if (!mapping) {
    return mapping.error();
  }
  const Expected<SolvedTable> table = check_table(mapping->bytes, mapping->storage);
  return table ? table : unusable(path, table.error().message);
}

Expected<SolvedTable> solve_table(const TableLayout& layout, const fs::path& path,
                                  const SolveOptions& options) {
  const fs::path partial = path.string() + ".part";
  const File file(partial, O_RDWR | O_CREAT);
  if (const std::optional<Failure> failure = lock_for_solve(file, partial)) {
    return *failure;
  }
  const std::string heading = heading_of(layout);
  std::string found(heading.size(), '\0');
  const bool resumes = file.read(0, found) && found == heading;
  if (!resumes && (ftruncate(file.descriptor(), 0) != 0 || !file.write(0, heading))) {
    return system_failure("write", partial);
  }
  if (const std::optional<Failure> failure = solve_parts(file, partial, layout, options)) {
    return *failure;
  }
  const auto size = static_cast<off_t>(value_offset(layout, layout.size()));
  if (ftruncate(file.descriptor(), size) != 0 || fsync(file.descriptor()) != 0 ||
      rename(partial.c_str(), path.c_str()) != 0) {
    return system_failure("write", path);
  }
  return open_table(path);
}

}  // namespace ludus::disk
