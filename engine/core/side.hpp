#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ludus {

enum class Side : std::uint8_t { white, black };

inline constexpr std::array both_sides{Side::white, Side::black};

constexpr Side opponent(Side side) {
  return side == Side::white ? Side::black : Side::white;
}

constexpr std::string_view name_of(Side side) {
  return side == Side::white ? "white" : "black";
}

/// One value for each side.
template <class T>
struct BySide {
  T white{};
  T black{};

  constexpr T& operator[](Side side) { return side == Side::white ? white : black; }
  constexpr const T& operator[](Side side) const { return side == Side::white ? white : black; }
  bool operator==(const BySide&) const = default;
};

}  // namespace ludus
