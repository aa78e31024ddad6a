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
    nothing,  // Null or "".
  };

  std::string path;  // "items.0.count"
  std::string key;   // "count"
  Json value;        // Not redacted.
  Kind kind = Kind::prose;
  double amount = 0;
  std::optional<double> minutes;  // When its key or its words make it a length of time.
  When when;
  std::optional<cctz::civil_day> day;  // When it gives a whole date.
  std::string secret;
};

// `zone` is where a time with an offset was spoken of. Throws BadInput when there are too many.
std::vector<Leaf> leaves_of(const Json& result, const std::optional<cctz::time_zone>& zone);

// "party_size" and "partySize" give "party" and "size".
std::vector<std::string> words_of_key(std::string_view key);

}  // namespace readback::review
