#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "ledger/signing.hpp"

// The bytes of an exported ledger, written and read in this one place.
namespace readback {

// The end of a chain.
struct Head {
  std::int64_t seq = 0;
  std::string hash = std::string(64, '0');
};

// A record's line in its three parts. `personal` is empty when there is none, or it was erased.
struct ChainLine {
  std::string_view hash;
  std::string_view record;
  std::string_view personal;

  std::string text() const;
  // Nothing unless `line` has exactly the layout that `text` gives.
  static std::optional<ChainLine> split(std::string_view line);
};

// Gives `record` its place after `head` and the hash of `personal`, and moves `head` on to it.
// Returns the bytes that the new head's hash covers.
std::string link_record(Json record, std::string_view personal, Head& head);

// A signed statement that the chain had this head at this time.
struct Checkpoint {
  Head head;
  std::string time;
  std::string signature;

  static Checkpoint sign(Head head, std::string time, const SigningKey& key);
  bool signed_by(const PublicKey& key) const;

  std::string text() const;
  static std::optional<Checkpoint> read(const Json& line);
};

// What the old key signs, in the record after `head`, to vouch for the new.
std::string key_change_message(const Head& head, std::string_view new_key);

}  // namespace readback
