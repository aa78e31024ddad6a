#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace readback {

std::string to_hex(std::string_view bytes);
std::optional<std::string> from_hex(const std::string& hex);

std::string sha256_hex(std::string_view bytes);
std::string hmac_sha256_hex(std::string_view key, std::string_view message);

// As bytes.
std::string hmac_sha1(std::string_view key, std::string_view message);

std::string to_base64(std::string_view bytes);
// Empty when it is not Base64.
std::string from_base64(std::string_view text);

// In a time that says nothing about where they differ.
bool same_secret(std::string_view one, std::string_view other);

// Where ids and salts come from, so that a simulation can replay them from a seed.
class Random {
 public:
  virtual ~Random() = default;
  // 128 random bits as 32 hex digits.
  virtual std::string id() = 0;
};

class SystemRandom final : public Random {
 public:
  std::string id() override;
};

}  // namespace readback
