#include "server/net/log.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "protocol/text.hpp"

namespace ludus::server::log {
namespace {

void write(spdlog::level::level_enum level, std::string_view message) {
  if (spdlog::should_log(level)) {
    spdlog::default_logger_raw()->log(level, spdlog::string_view_t(protocol::printable(message)));
  }
}

}  // namespace

void start(const std::string& level) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("ludus"));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %^%l%$ %v");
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
