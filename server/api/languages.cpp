#include "server/api/languages.hpp"

#include <mutex>

#include <boost/algorithm/string.hpp>

#include "server/api/assets.hpp"

namespace ludus::server {
namespace {

/// `de-AT` gets the file of `de`, unless it has its own.
const PackedFile* language_file(const std::string& tag, const std::string& name) {
  const std::string lower = boost::to_lower_copy(tag);
  const PackedFile* own = find_packed("languages/" + lower + '/' + name);
  return own != nullptr ? own
                        : find_packed("languages/" + lower.substr(0, lower.find('-')) + '/' + name);
}

}  // namespace

const protocol::Phrasebook* phrasebook_for(const HttpRequest& request) {
  static std::mutex mutex;
  static std::map<const PackedFile*, protocol::Phrasebook> read;
  const PackedFile* file = language_file(request.parameter("lang").value_or(""), "phrases.txt");
  if (file == nullptr) {
    return nullptr;
  }
  const std::scoped_lock lock(mutex);
  return &read.try_emplace(file, file->plain).first->second;
}

std::string_view likely_words(const HttpRequest& request) {
  std::vector<std::string> wanted;
  boost::split(
      wanted,
      request.parameter("lang").value_or("") + ',' + std::string(request.header("accept-language")),
      boost::is_any_of(",; "));
  for (const std::string& tag : wanted) {
    if (const PackedFile* file = language_file(tag, "first.txt")) {
      return file->plain;
    }
  }
  return language_file("en", "first.txt")->plain;
}

}  // namespace ludus::server
