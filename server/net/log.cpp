#include "server/net/log.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "protocol/json/writer.hpp"
#include "protocol/text.hpp"

namespace ludus::server::log {
namespace {

Format chosen_format = Format::text;

void write(spdlog::level::level_enum level, std::string_view message) {
  if (!spdlog::should_log(level)) {
    return;
  }
  const std::string text = protocol::printable(message);
  const std::string line = chosen_format == Format::json ? protocol::json::write(text) : text;
  spdlog::default_logger_raw()->log(level, spdlog::string_view_t(line));
}

}  // namespace

void start(const std::string& level, Format format) {
  chosen_format = format;
  spdlog::set_default_logger(spdlog::stderr_color_mt("ludus"));
  if (format == Format::json) {
    spdlog::set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%v})",
                        spdlog::pattern_time_type::utc);
  } else {
    spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %^%l%$ %v");
  }
  spdlog::set_level(spdlog::level::from_str(level));
}

void debug(std::string_view message) {
  write(spdlog::level::debug, message);
}

void info(std::string_view message) {
  write(spdlog::level::info, message);
}

void warn(std::string_view message) {
  write(spdlog::level::warn, message);
}

void error(std::string_view message) {
  write(spdlog::level::err, message);
}

}  // namespace ludus::server::log
