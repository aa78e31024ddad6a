#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/terminal.hpp"
#include "ledger/ledger.hpp"

namespace readback {

// Prints incidents' stories from the ledger as they unfold, whichever process moves them on.
class Storyteller {
 public:
  // With `headings`, it says which incident it is talking about whenever that changes.
  Storyteller(Database& database, const Terminal& terminal, bool headings)
      : database_(database), terminal_(terminal), headings_(headings) {}

  // What has been recorded since it last spoke, always of the same incidents.
  void tell_news(const std::vector<std::string>& incidents);
  void tell_verdict(const std::string& incident);

 private:
  void turn_to(const std::string& incident);
  void tell(const Record& record);

  Database& database_;
  const Terminal& terminal_;
  bool headings_;
  std::set<std::string> introduced_;
  std::optional<std::int64_t> told_through_;
  std::string subject_;
};

}  // namespace readback
