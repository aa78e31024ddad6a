#pragma once

#include "base/environment.hpp"
#include "base/error.hpp"
#include "net/url.hpp"

namespace readback {

struct GeminiAccount {
  std::string key;
  std::string base_url;
};

// From GEMINI_API_KEY and GEMINI_BASE_URL. Throws BadInput when the key is missing or either is unusable.
inline GeminiAccount gemini_account_from_environment() {
  const auto key = secret_from_environment("GEMINI_API_KEY");
  if (!key) throw BadInput("GEMINI_API_KEY: is not set, and Gemini cannot be asked without it");
  const std::string base =
      environment("GEMINI_BASE_URL").value_or("https://generativelanguage.googleapis.com");
  return {*key, checked_base_url(base, "GEMINI_BASE_URL")};
}

}  // namespace readback
