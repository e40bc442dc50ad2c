#pragma once

// Web Push's cryptography, from OpenSSL. These throw std::runtime_error if OpenSSL itself fails.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "server/core/notices/records.hpp"

namespace ludus::server {

PushKey new_push_key();

/// The body of a push, as in RFC 8291. `sender` and the 16 bytes of `salt` must be new each time.
/// Empty if the device's key is no point of the curve.
std::optional<std::string> encrypt_push(const Subscription& device, std::string_view text,
                                        const PushKey& sender, std::string_view salt);

struct VapidClaims {
  std::string audience;         ///< The push service's origin.
  std::int64_t expires_at = 0;  ///< In seconds since 1970.
  std::string contact;          ///< A URL, or empty.
};

/// The value of a push's `Authorization` header, as in RFC 8292.
std::string vapid_header(const PushKey& key, const VapidClaims& claims);

}  // namespace ludus::server
