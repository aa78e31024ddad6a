#pragma once

#include "base/settings.hpp"
#include "base/time.hpp"

namespace readback {

struct Office;

// How long things are kept. Where it is not set, for ever.
struct Retention {
  std::optional<Duration> words;
  std::optional<Duration> households;
};

// From the [retention] table, which may be absent.
Retention read_retention(const Setting& table);

// Erases some of what is past its time, and is true when there may be more. Only inside a transaction.
bool erase_what_is_due(Office& office);

}  // namespace readback
