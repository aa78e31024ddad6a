#pragma once

#include <set>
#include <string>

#include "calls/script.hpp"

// Where and in what CALL-E called in November 2026. The list changes often, so it only ever warns: a call is
// always tried, and the service's own refusal decides.
namespace readback {

inline bool calle_dials(const std::string& region) {
  static const std::set<std::string> regions{"US", "CA", "AU", "BD", "BR", "DE", "ES", "FI",
                                             "GB", "ID", "IN", "JP", "MX", "MY", "NL", "PH",
                                             "PK", "PL", "SG", "TH", "TR", "VN"};
  return regions.contains(region);
}

inline bool calle_speaks(const std::string& locale) {
  static const std::set<std::string> languages{"en", "es", "zh", "ar", "bn", "fil", "fi", "de", "hi", "id",
                                               "ja", "ms", "pl", "pt", "ta", "th",  "tr", "ur", "vi"};
  return locale.empty() || languages.contains(language_of(locale));
}

}  // namespace readback
