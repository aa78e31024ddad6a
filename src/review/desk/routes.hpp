#pragma once

#include <functional>

#include "api/gate.hpp"
#include "ledger/ledger.hpp"
#include "review/review.hpp"

namespace readback::review {

struct ReviewSite {
  Mode mode;
  const Clock& clock;
  const Gate& gate;
  const ReviewSettings& settings;
  const Judge& judge;
  // The carrier's record of a call, as JSON. It may wait for the network, and throws when there is none.
  std::function<std::string(const std::string& id)> fetch;
  // These two belong to the writer: use them only inside a Commit.
  Database& writer;
  Ledger& ledger;
};

// `site` must outlive them.
void add_review_routes(Routes& routes, const ReviewSite& site);

}  // namespace readback::review
