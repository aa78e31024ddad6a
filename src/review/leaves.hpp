#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "language/when.hpp"

namespace readback::review {

// One value of a result, and what kind of thing it claims.
struct Leaf {
  enum class Kind {
    choice,  // A boolean or an enum, which no word of the transcript can stand for.
    amount,
    time,
    secret,  // A phone number, a long code or an e-mail address.
    name,
    quotation,
    prose,
  };

  std::string path;  // "items.0.count"
  std::string key;   // "count"
  Json value;        // Not redacted.
  Kind kind = Kind::prose;
  double amount = 0;
  When when;
  std::optional<cctz::civil_day> day;  // When it gives a whole date.
  std::string secret;
};

// Those that claim anything: not null or "". `zone` is where a time in UTC was spoken of. Throws BadInput
// when there are too many.
std::vector<Leaf> leaves_of(const Json& result, const std::optional<cctz::time_zone>& zone);

}  // namespace readback::review
