#include "engine/disk/file.hpp"

#include <cerrno>
#include <stdexcept>

#include <fmt/format.h>
#include <sodium.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>

namespace ludus::disk {

namespace fs = std::filesystem;

Expected<Mapping> map_table(const fs::path& path) {
  const File file(path, O_RDONLY);
  struct stat status{};
  if (!file.is_open() || fstat(file.descriptor(), &status) != 0) {
    return system_failure("open", path);
  }
  if (!S_ISREG(status.st_mode) || status.st_size == 0) {
    return unusable(path, "it is not a table");
  }
  const auto size = static_cast<std::size_t>(status.st_size);
  void* address = mmap(nullptr, size, PROT_READ, MAP_SHARED, file.descriptor(), 0);
  if (address == MAP_FAILED) {
    return system_failure("map", path);
  }
  const std::shared_ptr<void> storage(address, [size](void* start) { munmap(start, size); });
  return Mapping{{static_cast<const char*>(address), size}, storage};
}

std::optional<Failure> lock_for_solve(const File& file, const fs::path& path) {
  if (!file.is_open()) {
    return system_failure("write", path);
  }
  if (flock(file.descriptor(), LOCK_EX | LOCK_NB) != 0) {
    return errno == EWOULDBLOCK ? Failure{"another solve is writing " + path.string()}
                                : system_failure("lock", path);
  }
  return std::nullopt;
}

Failure system_failure(std::string_view verb, const fs::path& path) {
  const std::string cause = std::generic_category().message(errno);
  return {fmt::format("cannot {} {}: {}", verb, path.string(), cause)};
}

Failure unusable(const fs::path& path, std::string_view cause) {
  return {fmt::format("cannot use {}: {}", path.string(), cause)};
}

std::string checksum_of(std::string_view bytes) {
  // This also picks the fastest code that the processor can run.
  if (sodium_init() < 0) {
    throw std::runtime_error("libsodium could not start");
  }
  std::string checksum(checksum_bytes, '\0');
  crypto_generichash_blake2b(reinterpret_cast<unsigned char*>(checksum.data()), checksum.size(),
                             reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                             nullptr, 0);
  return checksum;
}

}  // namespace ludus::disk
