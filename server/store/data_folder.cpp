#include "server/store/data_folder.hpp"

#include <cerrno>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/un.h>
#include <unistd.h>

namespace ludus::server {
namespace {

Failure failure(std::string_view verb, const std::filesystem::path& path, std::error_code error) {
  return {fmt::format("cannot {} the data folder {}: {}", verb, path.string(), error.message())};
}

std::error_code last_error() {
  return {errno, std::generic_category()};
}

}  // namespace

Expected<DataFolder> DataFolder::hold(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) {
    return failure("create", path, error);
  }
  auto folder = visit(path);
  // Locking the folder itself leaves no file behind, and so nothing stale after a crash.
  if (folder && flock(folder->descriptor_, LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) {
      return failure("lock", path, last_error());
    }
    return Failure{fmt::format(
        "the data folder {} is in use by another server; stop that one, or give another --data",
        path.string())};
  }
  return folder;
}

Expected<DataFolder> DataFolder::visit(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) {
    return failure("open", path, last_error());
  }
  return DataFolder(std::filesystem::absolute(path), descriptor);
}

DataFolder::DataFolder(DataFolder&& other) noexcept
    : path_(std::move(other.path_)), descriptor_(std::exchange(other.descriptor_, -1)) {}

DataFolder::~DataFolder() {
  if (descriptor_ >= 0) {
    close(descriptor_);
  }
}

std::string DataFolder::admin_socket() const {
  const std::string plain = path_ / "admin.sock";
  const bool fits = plain.size() < sizeof(sockaddr_un::sun_path);
  return fits ? plain : fmt::format("/proc/self/fd/{}/admin.sock", descriptor_);
}

}  // namespace ludus::server
