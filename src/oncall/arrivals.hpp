#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "oncall/intake.hpp"

namespace readback {

// Alerts that are safely stored and not yet part of an incident. Storing one is a single insert, so a storm
// is accepted far faster than it can be worked through. Only inside a transaction.
class Arrivals {
 public:
  explicit Arrivals(Database& database) : database_(database) {}

  // One payload's alerts, ready for `add`. Any thread may call it. With `delivery`, a second payload of that
  // id is passed over, however late it comes.
  static std::string pack(const std::vector<Alert>& alerts, const std::string& delivery = "");
  void add(const std::string& packed);

  // Hands the oldest payloads to `intake`, at most `most` of them.
  void admit(Intake& intake, std::int64_t most, Instant now);

  std::int64_t count() const;

 private:
  Database& database_;
};

}  // namespace readback
