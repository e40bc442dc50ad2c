#pragma once

// What the files of solved tables and of endgames share.

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include <fcntl.h>
#include <unistd.h>

#include "engine/core/expected.hpp"

namespace ludus::disk {

inline constexpr std::size_t heading_bytes = 64;
inline constexpr std::size_t checksum_bytes = 32;

class File {
 public:
  File(const std::filesystem::path& path, int flags)
      : descriptor_(open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0644)) {}
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() {
    if (is_open()) {
      close(descriptor_);
    }
  }

  bool is_open() const { return descriptor_ >= 0; }
  int descriptor() const { return descriptor_; }

  /// False at an error or the end of the file.
  bool read(std::size_t offset, std::span<char> bytes) const {
    return transfer(pread, offset, bytes);
  }
  bool write(std::size_t offset, std::span<const char> bytes) const {
    return transfer(pwrite, offset, bytes);
  }

 private:
  bool transfer(auto call, std::size_t offset, auto bytes) const {
    while (!bytes.empty()) {
      const ssize_t count =
          call(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
      if (count <= 0) {
        return false;
      }
      offset += count;
      bytes = bytes.subspan(count);
    }
    return true;
  }

  int descriptor_;
};

struct Mapping {
  std::string_view bytes;
  std::shared_ptr<const void> storage;  ///< Keeps the bytes alive.
};

Expected<Mapping> map_table(const std::filesystem::path& path);

/// Keeps other solves from a file that is being written.
std::optional<Failure> lock_for_solve(const File& file, const std::filesystem::path& path);

/// By `errno`.
Failure system_failure(std::string_view verb, const std::filesystem::path& path);
Failure unusable(const std::filesystem::path& path, std::string_view cause);

std::string checksum_of(std::string_view bytes);

}  // namespace ludus::disk
