#pragma once

#include "switchboard/recordings.hpp"

namespace readback {

// What every job's erasure shares. Only inside a transaction.

struct Erased {
  std::size_t records = 0;
  std::size_t recordings = 0;
};

// Whether a call to the number is under way, so that nothing about it can be erased yet.
bool is_on_a_call(Casework& casework, ContactId contact, Instant now);

// Drops a person's name and words from the ledger and from their calls to `contact`, with their recordings.
// Nothing more is asked about a call whose result is unknown.
Erased erase_words_of(const std::string& person, std::optional<ContactId> contact, Database& database,
                      Casework& casework, Recordings& recordings);

}  // namespace readback
