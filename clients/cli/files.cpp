#include "clients/cli/files.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "protocol/text.hpp"

namespace ludus::cli {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

Failure failure_to(const std::string& verb, const std::string& path) {
  const std::string cause = errno == EEXIST ? "it exists; choose a new name" : std::strerror(errno);
  return {"cannot " + verb + ' ' + protocol::printable(path) + ": " + cause};
}

}  // namespace

Expected<std::string> read_file(const std::string& path, std::size_t max_bytes) {
  const File opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* file = path == "-" ? stdin : opened.get();
  if (file == nullptr) {
    return failure_to("read", path);
  }
  std::string bytes(max_bytes, '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
  if (std::ferror(file) != 0) {
    return failure_to("read", path);
  }
  return bytes;
}

std::optional<Failure> write_new_file(const std::string& path, std::string_view text) {
  const File file(std::fopen(path.c_str(), "wbx"));
  if (!file) {
    return failure_to("write", path);
  }
  if (std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() ||
      std::fflush(file.get()) != 0) {
    Failure failure = failure_to("write", path);
    std::remove(path.c_str());  // A part of it would pass for the whole.
    return failure;
  }
  return std::nullopt;
}

}  // namespace ludus::cli
