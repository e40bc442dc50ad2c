#include "server/config/site_options.hpp"

#include <fstream>

#include <boost/locale/encoding_utf.hpp>
#include <fmt/core.h>

#include "protocol/record/encoding.hpp"
#include "protocol/text.hpp"

namespace ludus::server {
namespace {

auto text_of_at_most(std::size_t chars) {
  return [chars](const std::string& text) {
    return protocol::check_text("it", text, chars).value_or(Failure{}).message;
  };
}

/// Empty for an empty path.
Expected<std::string> read_text_file(const std::filesystem::path& path) {
  if (path.empty()) {
    return std::string();
  }
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  std::ifstream file(path, std::ios::binary);
  if (error || !file) {
    return Failure{fmt::format("cannot read {}: {}", path.string(),
                               error ? error.message() : "it may not be opened")};
  }
  if (size > limits::operator_file_bytes) {
    return Failure{fmt::format("{} may have {} KiB", path.string(),
                               limits::operator_file_bytes / limits::kib)};
  }
  const std::string bytes(std::istreambuf_iterator<char>(file), {});
  return boost::locale::conv::utf_to_utf<char>(protocol::record::decode_file(bytes));
}

}  // namespace

void add_site_options(CLI::App& app, Options& options) {
  app.add_option("--server-name", options.site.name, "What the page calls this server")
      ->check(text_of_at_most(limits::server_name_chars))
      ->type_name("TEXT")
      ->capture_default_str();
  app.add_option("--contact", options.site.contact,
                 "How to reach the operator: a mail address or a URL")
      ->check(text_of_at_most(limits::contact_chars))
      ->type_name("TEXT");
  app.add_option("--imprint", options.imprint, "Who runs this server, in Markdown")
      ->type_name("FILE");
  app.add_option("--privacy", options.privacy, "Your privacy page, shown above what Ludus stores")
      ->type_name("FILE");
  app.add_option("--word-list", options.word_list, "Words that names and chat may not have")
      ->type_name("FILE");
  const auto days = [](Millis life) { return static_cast<int>(life / limits::day); };
  options.site.retention = {days(limits::unused_guest_life), days(limits::aborted_match_life),
                            days(limits::notice_life), days(limits::report_life),
                            days(limits::used_club_life)};
}

std::optional<Failure> read_site_files(Options& options) {
  for (const auto& [path, page] : {std::pair(options.imprint, &options.site.imprint),
                                   {options.privacy, &options.site.privacy}}) {
    const Expected<std::string> text = read_text_file(path);
    if (!text) {
      return text.error();
    }
    if (!path.empty()) {
      *page = protocol::read_page(*text);
    }
  }
  const Expected<std::string> text = read_text_file(options.word_list);
  if (!text) {
    return text.error();
  }
  auto words = protocol::WordList::read(*text);
  if (!words) {
    return Failure{fmt::format("{}: {}", options.word_list.string(), words.error().message)};
  }
  options.hub.words = std::move(*words);
  return std::nullopt;
}

}  // namespace ludus::server
