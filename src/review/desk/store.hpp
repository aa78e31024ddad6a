#pragma once

#include <optional>
#include <string>
#include <vector>

#include "review/review.hpp"
#include "store/database.hpp"

namespace readback::review {

using ReviewId = std::int64_t;

// A review as it is stored. Making one needs no database.
struct Filing {
  std::string fingerprint;
  Flags flags = 0;
  std::string day;
  std::optional<std::int64_t> delay_ms;
  bool delay_from_end = false;
  std::optional<std::int64_t> ledger_seq;
  Json summary;
  Json disposition;
  std::string details;
  Instant filed_at;
};

// A call with no time of its own counts on the day of `now`. With a `ledger_seq` it keeps no details.
Filing filing_of(const Review& review, Instant now, std::optional<std::int64_t> ledger_seq = std::nullopt);

// Each part that is set must hold.
struct DeskFilter {
  std::optional<Verdict> verdict;
  std::optional<std::string> decision;  // Empty for none.
  std::optional<Flag> flag;
  std::string source;
  std::string call;
};

// The desk's tables. What changes them must be inside a transaction.
class ReviewStore {
 public:
  explicit ReviewStore(Database& database) : database_(database) {}

  struct Filed {
    ReviewId id = 0;
    bool was_known = false;
  };
  // A call that is there already takes the new review, and keeps its disposition.
  Filed file(Filing filing);
  void set_disposition(ReviewId id, const Json& disposition);

  // Without its details.
  std::optional<Filing> find(ReviewId id) const;
  // Null once they are erased.
  Json details(ReviewId id) const;
  bool erase_details(ReviewId id);
  // A thousand at most. Returns how many.
  std::int64_t erase_details_before(Instant time);
  // As a list shows it.
  Json row(ReviewId id) const;

  struct Listing {
    std::vector<ReviewId> ids;  // Newest first.
    std::int64_t total = 0;
  };
  Listing list(const DeskFilter& filter, ReviewId before, int most) const;

 private:
  // Adds it to every count, or with -1 takes it away. Returns its kind.
  std::int64_t add_to_counts(const Filing& filing, int sign);
  void replace(ReviewId id, const Filing& before, const Filing& after);

  Database& database_;
};

// Counts across all calls, whose cost does not grow with their number.
Json review_trends(Database& database);

}  // namespace readback::review
