#include "server/push/web_push.hpp"

#include <array>
#include <memory>
#include <stdexcept>

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/param_build.h>

#include "protocol/digest.hpp"
#include "protocol/json/writer.hpp"

namespace ludus::server {
namespace {

constexpr const char* curve = "P-256";
constexpr int number_bytes = 32;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;
using KeyPointer = Owned<EVP_PKEY>;

struct TokenClaims {
  std::string aud;
  std::int64_t exp = 0;
  std::optional<std::string> sub;
};
BOOST_DESCRIBE_STRUCT(TokenClaims, (), (aud, exp, sub))

void require(bool worked) {
  if (!worked) {
    throw std::runtime_error("OpenSSL failed to prepare a push");
  }
}

unsigned char* raw(std::string& bytes) {
  return reinterpret_cast<unsigned char*>(bytes.data());
}

const unsigned char* raw(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

int size_of(std::string_view bytes) {
  return static_cast<int>(bytes.size());
}

std::string decoded(std::string_view text) {
  return protocol::from_base64url(text).value_or("");
}

std::string padded(const BIGNUM* number) {
  std::string bytes(number_bytes, '\0');
  require(BN_bn2binpad(number, raw(bytes), number_bytes) == number_bytes);
  return bytes;
}

/// Null if the point is not on the curve. A key without a secret is a public one.
KeyPointer read_key(const PushKey& text) {
  const std::string point = decoded(text.point);
  const std::string secret = decoded(text.secret);
  const Owned<BIGNUM> number(BN_bin2bn(raw(secret), size_of(secret), nullptr), BN_clear_free);
  const Owned<OSSL_PARAM_BLD> list(OSSL_PARAM_BLD_new(), OSSL_PARAM_BLD_free);
  OSSL_PARAM_BLD_push_utf8_string(list.get(), OSSL_PKEY_PARAM_GROUP_NAME, curve, 0);
  OSSL_PARAM_BLD_push_octet_string(list.get(), OSSL_PKEY_PARAM_PUB_KEY, point.data(), point.size());
  if (!secret.empty()) {
    OSSL_PARAM_BLD_push_BN(list.get(), OSSL_PKEY_PARAM_PRIV_KEY, number.get());
  }
  const Owned<OSSL_PARAM> parameters(OSSL_PARAM_BLD_to_param(list.get()), OSSL_PARAM_free);
  const Owned<EVP_PKEY_CTX> context(EVP_PKEY_CTX_new_from_name(nullptr, "EC", nullptr),
                                    EVP_PKEY_CTX_free);
  require(EVP_PKEY_fromdata_init(context.get()) == 1);
  EVP_PKEY* key = nullptr;
  EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, parameters.get());
  return {key, EVP_PKEY_free};
}

/// ECDH.
std::string agree(EVP_PKEY* own, EVP_PKEY* other) {
  const Owned<EVP_PKEY_CTX> context(EVP_PKEY_CTX_new(own, nullptr), EVP_PKEY_CTX_free);
  std::string secret(number_bytes, '\0');
  std::size_t length = secret.size();
  require(EVP_PKEY_derive_init(context.get()) == 1 &&
          EVP_PKEY_derive_set_peer(context.get(), other) == 1 &&
          EVP_PKEY_derive(context.get(), raw(secret), &length) == 1);
  return secret;
}

/// HKDF with SHA-256.
std::string derive(std::string_view secret, std::string_view salt, std::string_view info,
                   std::size_t length) {
  const Owned<EVP_PKEY_CTX> owner(EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, nullptr), EVP_PKEY_CTX_free);
  EVP_PKEY_CTX* context = owner.get();
  std::string bytes(length, '\0');
  require(EVP_PKEY_derive_init(context) == 1 &&
          EVP_PKEY_CTX_set_hkdf_md(context, EVP_sha256()) == 1 &&
          EVP_PKEY_CTX_set1_hkdf_key(context, raw(secret), size_of(secret)) == 1 &&
          EVP_PKEY_CTX_set1_hkdf_salt(context, raw(salt), size_of(salt)) == 1 &&
          EVP_PKEY_CTX_add1_hkdf_info(context, raw(info), size_of(info)) == 1 &&
          EVP_PKEY_derive(context, raw(bytes), &length) == 1);
  return bytes;
}

/// AES-128-GCM, with the tag at the end.
std::string seal(std::string_view text, std::string_view key, std::string_view nonce) {
  constexpr int tag_bytes = 16;
  const Owned<EVP_CIPHER_CTX> owner(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
  EVP_CIPHER_CTX* context = owner.get();
  std::string sealed(text.size() + tag_bytes, '\0');
  unsigned char* tag = raw(sealed) + text.size();
  int written = 0;
  require(EVP_EncryptInit(context, EVP_aes_128_gcm(), raw(key), raw(nonce)) == 1 &&
          EVP_EncryptUpdate(context, raw(sealed), &written, raw(text), size_of(text)) == 1 &&
          EVP_EncryptFinal(context, tag, &written) == 1 &&
          EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_GET_TAG, tag_bytes, tag) == 1);
  return sealed;
}

/// ES256: the signature's two numbers side by side.
std::string sign(std::string_view text, EVP_PKEY* key) {
  const Owned<EVP_MD_CTX> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  std::array<unsigned char, 80> der{};
  std::size_t length = der.size();
  require(EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key) == 1 &&
          EVP_DigestSign(context.get(), der.data(), &length, raw(text), text.size()) == 1);
  const unsigned char* start = der.data();
  const Owned<ECDSA_SIG> signature(
      d2i_ECDSA_SIG(nullptr, &start, static_cast<std::int64_t>(length)), ECDSA_SIG_free);
  require(signature != nullptr);
  return padded(ECDSA_SIG_get0_r(signature.get())) + padded(ECDSA_SIG_get0_s(signature.get()));
}

}  // namespace

PushKey new_push_key() {
  const KeyPointer key(EVP_EC_gen(curve), EVP_PKEY_free);
  require(key != nullptr);
  BIGNUM* secret = nullptr;
  require(EVP_PKEY_get_bn_param(key.get(), OSSL_PKEY_PARAM_PRIV_KEY, &secret) == 1);
  const Owned<BIGNUM> owner(secret, BN_clear_free);
  std::string point(1 + (2 * number_bytes), '\0');
  require(EVP_PKEY_get_octet_string_param(key.get(), OSSL_PKEY_PARAM_PUB_KEY, raw(point),
                                          point.size(), nullptr) == 1);
  return {protocol::to_base64url(padded(secret)), protocol::to_base64url(point)};
}

std::optional<std::string> encrypt_push(const Subscription& device, std::string_view text,
                                        const PushKey& sender, std::string_view salt) {
  using namespace std::string_literals;
  const KeyPointer theirs = read_key({.point = device.p256dh});
  if (theirs == nullptr) {
    return std::nullopt;
  }
  const std::string point = decoded(sender.point);
  const std::string material =
      derive(agree(read_key(sender).get(), theirs.get()), decoded(device.auth),
             "WebPush: info\0"s + decoded(device.p256dh) + point, 32);
  const std::string key = derive(material, salt, "Content-Encoding: aes128gcm\0"s, 16);
  const std::string nonce = derive(material, salt, "Content-Encoding: nonce\0"s, 12);
  // One record of at most 4096 bytes, which a 2 marks as the last.
  const std::string header =
      std::string(salt) + "\0\0\x10\0"s + static_cast<char>(point.size()) + point;
  return header + seal(std::string(text) + '\2', key, nonce);
}

std::string vapid_header(const PushKey& key, const VapidClaims& claims) {
  const auto contact = claims.contact.empty() ? std::nullopt : std::optional(claims.contact);
  const std::string token = protocol::to_base64url(R"({"typ":"JWT","alg":"ES256"})") + '.' +
                            protocol::to_base64url(protocol::json::write(
                                TokenClaims{claims.audience, claims.expires_at, contact}));
  return "vapid t=" + token + '.' + protocol::to_base64url(sign(token, read_key(key).get())) +
         ", k=" + key.point;
}

}  // namespace ludus::server
