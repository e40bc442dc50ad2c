#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/expected.hpp"

namespace ludus::cli {

inline constexpr std::string_view default_server = "127.0.0.1:8753";

/// Where a server is.
struct Address {
  bool secure = false;
  std::string host;  ///< In lower case, and without the brackets of an IPv6 address.
  int port = 0;
  std::string path;     ///< Empty, or the sub-path: "/games".
  std::string ca_file;  ///< Certificates to trust in place of the system's.

  /// The Host header.
  std::string authority() const;
  /// With http or https, and no final slash.
  std::string url() const;
};

/// Takes http, https, ws and wss URLs, and a bare host or host:port.
Expected<Address> read_address(std::string_view text);

struct LinkedId {
  std::string id;
  std::optional<Address> server;  ///< The one that a link names.
};

/// Takes a match's id or its link.
Expected<LinkedId> read_match_name(std::string_view text);
Expected<LinkedId> read_club_name(std::string_view text);

}  // namespace ludus::cli
