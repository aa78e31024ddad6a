#pragma once

#include <functional>
#include <optional>

#include "ledger/ledger.hpp"
#include "review/review.hpp"

// Readback's own calls, which are reviewed from their records in the ledger.
namespace readback::review {

// Nothing unless it is the record of a call that was answered, and still has its words.
std::optional<Review> review_own_call(const Record& record, const Judge& judge);

// Reviews those among the next few hundred records after `seq`, and returns the last that it looked at.
std::int64_t review_own_calls(Database& database, std::int64_t seq, const Judge& judge,
                              const std::function<void(Review&, std::int64_t seq)>& take);

// Brings the desk a step nearer to the ledger's end. Only inside a transaction.
void file_own_calls(Database& database, const Judge& judge, Instant now);

}  // namespace readback::review
