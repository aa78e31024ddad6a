#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "judge/judge.hpp"
#include "ledger/chain.hpp"
#include "ledger/verdict.hpp"

// The half of verification that needs one line only, and so runs on any thread.
namespace readback {

namespace recorded {

struct Opening {
  std::int64_t format = 0;
  std::string mode;
  std::string public_key;
};
struct KeyChange {
  std::string public_key;
  std::string signature;
};
struct Restore {};
struct Erasure {
  std::vector<std::int64_t> records;
};
struct Rules {
  bool decline_is_final = false;
};
struct Resolution {};
struct Reopening {};
struct ByHand {
  std::string person;
};
struct Contradiction {
  std::string intent;
};
struct Intent {
  std::string id;
  std::string person;
  Terms terms;
};
// The attempt has lost its words, which were checked.
struct Call {
  Attempt attempt;
  Result result = Result::unknown;
  std::string rejudged;  // How today's judge differs, if it was asked and does.
};
struct Other {};

}  // namespace recorded

struct CheckedRecord {
  std::string fault;  // What is wrong with the line in itself. When there is one, only `seq` may be known.
  std::int64_t seq = 0;
  std::string hash;
  std::string prev;
  std::string type;
  std::string case_id;
  bool personal_is_missing = false;
  std::variant<recorded::Other, recorded::Opening, recorded::KeyChange, recorded::Restore, recorded::Erasure,
               recorded::Rules, recorded::Resolution, recorded::Reopening, recorded::ByHand,
               recorded::Contradiction, recorded::Intent, recorded::Call, Verdict, Checkpoint>
      content;
};

// Checks a line's hashes, and that each quote stands in its transcript. `rejudge` may be null.
CheckedRecord check_record(std::string_view line, const Judge* rejudge);

}  // namespace readback
