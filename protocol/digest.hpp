#pragma once

// Hashes and random bytes, from libsodium.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace ludus::protocol {

std::string to_hex(std::string_view bytes);
/// Empty unless `hex` is whole bytes of hex digits, in either case.
std::optional<std::string> from_hex(std::string_view hex);
bool is_hex(std::string_view text);

/// With no padding, as Web Push has it.
std::string to_base64url(std::string_view bytes);
/// Empty unless `text` is base64url. Padding is allowed.
std::optional<std::string> from_base64url(std::string_view text);

std::string sha256(std::string_view bytes);
/// 32 bytes. Several times as fast as SHA-256.
std::string blake2b(std::string_view bytes);
std::string hmac_sha256(std::string_view key, std::string_view message);

/// From the system's secure generator.
std::string random_bytes(std::size_t count);

}  // namespace ludus::protocol
