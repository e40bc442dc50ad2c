#include "protocol/json/writer.hpp"

#include <cmath>

namespace ludus::protocol::json {

void Writer::write_list(const std::vector<Stack>& stacks) {
  open('{');
  for (const Stack& stack : stacks) {
    write_field(stack.place, stack.count);
  }
  close('}');
}

void Writer::write_string(std::string_view text) {
  buffer_.push_back('"');
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') {
      buffer_.push_back('\\');
      buffer_.push_back(byte);
    } else if (static_cast<unsigned char>(byte) < 0x20) {
      fmt::format_to(fmt::appender(buffer_), "\\u{:04x}", static_cast<int>(byte));
    } else {
      buffer_.push_back(byte);
    }
  }
  buffer_.push_back('"');
}

void Writer::write_real(double number) {
  fmt::format_to(fmt::appender(buffer_), "{:.9g}", std::isfinite(number) ? number : 0.0);
}

}  // namespace ludus::protocol::json
