#include "clients/cli/net/address.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "engine/core/notation.hpp"
#include "protocol/text.hpp"

namespace ludus::cli {
namespace {

constexpr std::size_t none = std::string_view::npos;
constexpr int http_port = 80;
constexpr int https_port = 443;
constexpr int ludus_port = 8753;

bool made_of(std::string_view text, std::string_view punctuation) {
  return std::ranges::all_of(text, [punctuation](char letter) {
    return (letter > 0 && std::isalnum(letter) != 0) || punctuation.find(letter) != none;
  });
}

/// Without the query, the fragment, and what gets pasted along with a link.
std::string_view bare(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\"'<"), text.size()));
  text = text.substr(0, text.find_first_of("?#"));
  return text.substr(0, text.find_last_not_of(" \t\r\n\"'>/.,") + 1);
}

/// Fills in the host, and the port if one is given.
bool read_authority(std::string_view text, Address& address) {
  const bool bracketed = text.starts_with('[') && text.find(']') != none;
  const std::size_t end = bracketed ? text.find(']') + 1 : std::min(text.find(':'), text.size());
  address.host = notation::lower(bracketed ? text.substr(1, end - 2) : text.substr(0, end));
  if (address.host.empty() || !made_of(address.host, bracketed ? ":." : ".-_")) {
    return false;
  }
  if (end == text.size()) {
    return true;
  }
  const auto [stop, error] = std::from_chars(text.begin() + end + 1, text.end(), address.port);
  return text[end] == ':' && error == std::errc{} && stop == text.end() && address.port > 0 &&
         address.port <= 65535;
}

Expected<LinkedId> read_linked_id(std::string_view text, std::string_view kind,
                                  std::string_view route) {
  const std::string_view name = bare(text);
  const std::size_t marker = name.rfind(route);
  LinkedId linked{notation::lower(marker == none ? name : name.substr(marker + route.size()))};
  if (linked.id.empty() || !made_of(linked.id, "-_")) {
    return Failure{fmt::format("\"{}\" is not a {}; give its id, or its link, which ends in {}ID",
                               protocol::printable(text, 100), kind, route)};
  }
  if (marker != none && marker > 0) {
    Expected<Address> server = read_address(name.substr(0, marker));
    if (!server) {
      return server.error();
    }
    linked.server = *server;
  }
  return linked;
}

}  // namespace

std::string Address::authority() const {
  const std::string name = host.find(':') == none ? host : '[' + host + ']';
  return port == (secure ? https_port : http_port) ? name : fmt::format("{}:{}", name, port);
}

std::string Address::url() const {
  return (secure ? "https://" : "http://") + authority() + path;
}

Expected<Address> read_address(std::string_view text) {
  std::string_view rest = bare(text);
  Address address{.port = ludus_port};
  bool readable = true;
  if (const std::size_t end = rest.find("://"); end != none) {
    const std::string scheme = notation::lower(rest.substr(0, end));
    address.secure = scheme == "https" || scheme == "wss";
    address.port = address.secure ? https_port : http_port;
    readable = address.secure || scheme == "http" || scheme == "ws";
    rest.remove_prefix(end + 3);
    // A WebSocket URL usually names the socket itself.
    if (scheme.starts_with("ws") && rest.ends_with("/ws")) {
      rest.remove_suffix(3);
    }
  }
  const std::size_t slash = std::min(rest.find('/'), rest.size());
  address.path = rest.substr(slash);
  if (!readable || !read_authority(rest.substr(0, slash), address) ||
      !made_of(address.path, "/-._~%+@")) {
    return Failure{
        fmt::format("\"{}\" is not a server's address; write it like {} or "
                    "https://example.org/ludus",
                    protocol::printable(text, 100), default_server)};
  }
  return address;
}

Expected<LinkedId> read_match_name(std::string_view text) {
  return read_linked_id(text, "match", "/m/");
}

Expected<LinkedId> read_club_name(std::string_view text) {
  return read_linked_id(text, "club", "/c/");
}

}  // namespace ludus::cli
