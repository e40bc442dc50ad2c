#include "protocol/digest.hpp"

#include <stdexcept>

#include <sodium.h>

namespace ludus::protocol {
namespace {

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

unsigned char* bytes_of(std::string& text) {
  return reinterpret_cast<unsigned char*>(text.data());
}

void require_sodium() {
  static const bool ready = sodium_init() >= 0;
  if (!ready) {
    throw std::runtime_error("libsodium could not start");
  }
}

}  // namespace

std::string to_hex(std::string_view bytes) {
  std::string hex(bytes.size() * 2, '\0');
  sodium_bin2hex(hex.data(), hex.size() + 1, bytes_of(bytes), bytes.size());
  return hex;
}

bool is_hex(std::string_view text) {
  return text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

std::optional<std::string> from_hex(std::string_view hex) {
  std::string bytes(hex.size() / 2, '\0');
  if (!hex.empty() && sodium_hex2bin(bytes_of(bytes), bytes.size(), hex.data(), hex.size(), nullptr,
                                     nullptr, nullptr) != 0) {
    return std::nullopt;
  }
  return bytes;
}

std::string sha256(std::string_view bytes) {
  require_sodium();
  std::string hash(crypto_hash_sha256_BYTES, '\0');
  crypto_hash_sha256(bytes_of(hash), bytes_of(bytes), bytes.size());
  return hash;
}

std::string blake2b(std::string_view bytes) {
  require_sodium();
  std::string hash(crypto_generichash_blake2b_BYTES, '\0');
  crypto_generichash_blake2b(bytes_of(hash), hash.size(), bytes_of(bytes), bytes.size(), nullptr,
                             0);
  return hash;
}

std::string hmac_sha256(std::string_view key, std::string_view message) {
  require_sodium();
  std::string code(crypto_auth_hmacsha256_BYTES, '\0');
  crypto_auth_hmacsha256_state state;
  crypto_auth_hmacsha256_init(&state, bytes_of(key), key.size());
  crypto_auth_hmacsha256_update(&state, bytes_of(message), message.size());
  crypto_auth_hmacsha256_final(&state, bytes_of(code));
  return code;
}

std::string random_bytes(std::size_t count) {
  require_sodium();
  std::string bytes(count, '\0');
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

std::string to_base64url(std::string_view bytes) {
  constexpr int variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
  std::string text(sodium_base64_encoded_len(bytes.size(), variant) - 1, '\0');
  sodium_bin2base64(text.data(), text.size() + 1, bytes_of(bytes), bytes.size(), variant);
  return text;
}

std::optional<std::string> from_base64url(std::string_view text) {
  std::string bytes(text.size(), '\0');
  std::size_t length = 0;
  if (text.empty() ||
      sodium_base642bin(bytes_of(bytes), bytes.size(), text.data(), text.size(), "=", &length,
                        nullptr, sodium_base64_VARIANT_URLSAFE_NO_PADDING) != 0) {
    return std::nullopt;
  }
  bytes.resize(length);
  return bytes;
}

}  // namespace ludus::protocol
