#include "api/passwords.hpp"

#include <fmt/core.h>
#include <openssl/evp.h>

#include <algorithm>
#include <sstream>

#include "base/crypto.hpp"
#include "base/limits.hpp"

namespace readback {
namespace {

// One of OWASP's equivalent settings, the one that needs 16 MiB.
struct ScryptCost {
  std::uint64_t n = 1U << 14U;
  std::uint64_t r = 8;
  std::uint64_t p = 5;
};

std::string scrypt_line(const std::string& password, const std::string& salt, const ScryptCost& cost) {
  std::string key(32, '\0');
  if (EVP_PBE_scrypt(password.data(), password.size(), reinterpret_cast<const unsigned char*>(salt.data()),
                     salt.size(), cost.n, cost.r, cost.p, 256 * limits::mebibyte,
                     reinterpret_cast<unsigned char*>(key.data()), key.size()) != 1) {
    throw std::runtime_error("scrypt failed");
  }
  return fmt::format("scrypt${}${}${}${}${}", cost.n, cost.r, cost.p, salt, to_hex(key));
}

}  // namespace

std::string hash_password(const std::string& password) {
  return scrypt_line(password, SystemRandom().id(), {});
}

bool password_matches(const std::string& password, const std::string& stored) {
  std::string spaced = stored;
  std::ranges::replace(spaced, '$', ' ');
  std::string scheme;
  std::string salt;
  ScryptCost cost;
  std::istringstream(spaced) >> scheme >> cost.n >> cost.r >> cost.p >> salt;
  return same_secret(scrypt_line(password, salt, cost), stored);
}

}  // namespace readback
