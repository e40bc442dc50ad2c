#pragma once

#include <chrono>
#include <concepts>
#include <cstring>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "engine/core/view.hpp"
#include "protocol/json/shapes.hpp"

namespace ludus::protocol::json {

/// Writes values straight to JSON text, with no tree in between.
class Writer {
 public:
  std::string text() const { return {buffer_.data(), buffer_.size()}; }

  template <class T>
  void write(const T& value) {
    if constexpr (std::same_as<T, bool>) {
      raw(value ? std::string_view("true") : std::string_view("false"));
    } else if constexpr (std::integral<T>) {
      const fmt::format_int digits(value);
      raw({digits.data(), digits.size()});
    } else if constexpr (std::floating_point<T>) {
      write_real(value);
    } else if constexpr (std::same_as<T, std::chrono::milliseconds>) {
      write(value.count());
    } else if constexpr (std::is_enum_v<T>) {
      write_string(boost::describe::enum_to_string(value, "unknown"));
    } else if constexpr (std::convertible_to<T, std::string_view>) {
      write_string(value);
    } else if constexpr (InstanceOf<T, Nullable>) {
      value ? write(*value) : raw("null");
    } else if constexpr (InstanceOf<T, std::variant>) {
      std::visit([this](const auto& content) { this->write(content); }, value);
    } else if constexpr (Object<T>) {
      open('{');
      write_fields(value);
      close('}');
    } else {
      write_list(value);
    }
  }

  template <class T>
  void write_fields(const T& object) {
    if constexpr (Typed<T>) {
      write_field("type", T::type);
    }
    for_each_field(object,
                   [this](auto name, const auto& value) { this->write_field(name, value); });
  }

  /// `name` must need no escaping. An empty optional is left out.
  template <class T>
  void write_field(std::string_view name, const T& value) {
    if constexpr (InstanceOf<T, std::optional>) {
      if (value) {
        write_field(name, *value);
      }
    } else {
      buffer_.push_back('"');
      raw(name);
      raw("\":");
      write(value);
      buffer_.push_back(',');
    }
  }

  void open(char bracket) { buffer_.push_back(bracket); }

  /// Each item is followed by a comma, and the bracket takes the place of the last.
  void close(char bracket) {
    char& last = buffer_[buffer_.size() - 1];
    if (last == ',') {
      last = bracket;
    } else {
      buffer_.push_back(bracket);
    }
  }

 private:
  template <class T>
  void write_list(const std::vector<T>& items) {
    open('[');
    for (const T& item : items) {
      write(item);
      buffer_.push_back(',');
    }
    close(']');
  }

  /// Stacks are an object from place to count.
  void write_list(const std::vector<Stack>& stacks);
  void write_string(std::string_view text);
  void write_real(double number);

  void raw(std::string_view text) {
    const std::size_t end = buffer_.size();
    buffer_.resize(end + text.size());
    std::memcpy(buffer_.data() + end, text.data(), text.size());
  }

  fmt::basic_memory_buffer<char, 2048> buffer_;
};

template <class T>
std::string write(const T& value) {
  Writer writer;
  writer.write(value);
  return writer.text();
}

}  // namespace ludus::protocol::json
