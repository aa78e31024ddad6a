#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace readback {

std::string to_hex(std::string_view bytes);
std::optional<std::string> from_hex(const std::string& hex);

std::string sha256_hex(std::string_view bytes);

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
