#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct evp_pkey_st;

namespace readback {

// An Ed25519 public key.
class PublicKey {
 public:
  static std::optional<PublicKey> from_hex(const std::string& hex);
  // Throws BadInput when the file does not hold one, as PEM.
  static PublicKey load(const std::string& path);

  std::string hex() const;
  std::string pem() const;
  bool verifies(std::string_view message, const std::string& signature_hex) const;

 private:
  friend class SigningKey;
  explicit PublicKey(std::shared_ptr<evp_pkey_st> key) : key_(std::move(key)) {}
  std::shared_ptr<evp_pkey_st> key_;
};

class SigningKey {
 public:
  // Makes a new key and stores it at `path`, for its owner's eyes only.
  static SigningKey create(const std::string& path);
  // Throws BadInput when the file does not hold one.
  static SigningKey load(const std::string& path);

  PublicKey public_key() const { return PublicKey(key_); }
  // As hex.
  std::string sign(std::string_view message) const;

 private:
  explicit SigningKey(std::shared_ptr<evp_pkey_st> key) : key_(std::move(key)) {}
  std::shared_ptr<evp_pkey_st> key_;
};

}  // namespace readback
