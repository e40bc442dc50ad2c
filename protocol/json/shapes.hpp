#pragma once

// How C++ types map to the shapes of JSON.

#include <optional>
#include <string_view>
#include <vector>

#include <boost/describe.hpp>
#include <boost/mp11.hpp>

#include "protocol/common.hpp"

namespace ludus::protocol::json {

template <class T, template <class...> class Template>
concept InstanceOf = boost::mp11::mp_similar<T, Template<int>>::value;

template <class T>
concept Object = boost::describe::has_describe_members<T>::value || InstanceOf<T, BySide>;

/// An object that is written with a `type` field.
template <class T>
concept Typed = requires { std::string_view(T::type); };

/// A member's name as a type, so that whoever is handed it knows it while compiling.
template <class Member>
struct NameOf {
  static constexpr std::string_view text = Member::name;
  constexpr operator std::string_view() const { return text; }
};

/// Calls `visit(name, member)` for each member of an object, in order.
template <class T, class Visit>
void for_each_field(T& object, const Visit& visit) {
  using Plain = std::remove_const_t<T>;
  if constexpr (InstanceOf<Plain, BySide>) {
    visit(std::string_view("white"), object.white);
    visit(std::string_view("black"), object.black);
  } else {
    namespace describe = boost::describe;
    using Members =
        describe::describe_members<Plain, describe::mod_public | describe::mod_inherited>;
    boost::mp11::mp_for_each<Members>(
        [&](auto member) { visit(NameOf<decltype(member)>{}, object.*member.pointer); });
  }
}

}  // namespace ludus::protocol::json
