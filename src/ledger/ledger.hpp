#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/crypto.hpp"
#include "base/mode.hpp"
#include "base/time.hpp"
#include "ledger/chain.hpp"
#include "ledger/entry.hpp"
#include "store/database.hpp"

namespace readback {

// An entry as it was recorded. Its `personal` is null once erased.
struct Record {
  std::int64_t seq = 0;
  std::string time;
  std::string case_id;
  std::string hash;
  Entry entry;
};

// Reads the ledger, which needs no key. It belongs to its database's thread.
class LedgerReader {
 public:
  explicit LedgerReader(Database& database) : database_(database) {}

  // Both are absent before the first record, which fixes the mode.
  std::optional<Mode> mode() const;
  // The one that signs now.
  std::optional<PublicKey> public_key() const;

  std::vector<Record> records_of(const std::string& case_id) const;
  // Those after `after`, up to and with `last`.
  std::vector<Record> records_of_type(const std::string& type, std::int64_t after, std::int64_t last) const;
  // Newest first.
  std::vector<Record> records_before(std::int64_t seq, int most) const;
  Record record(std::int64_t seq) const { return records_before(seq + 1, 1).at(0); }
  Head head() const;

  // The newest checkpoint's line.
  std::optional<std::string> checkpoint() const;

  // Every record's line and then the checkpoint's, in bounded memory. What others append meanwhile is left
  // out.
  void export_lines(const std::function<void(std::string_view)>& write) const;

 protected:
  Database& database_;

 private:
  Json opening() const;
};

// Appends to the ledger. Each transaction that does ends by signing a checkpoint.
class Ledger : public LedgerReader {
 public:
  // Gives an empty ledger its first record, making a key unless there is one at `key_path`.
  static void begin(Database& database, const std::string& key_path, Mode mode);

  // Throws BadInput when the key at `key_path` is not the ledger's.
  Ledger(Database& database, const std::string& key_path, const Clock& clock, Random& random);

  // Only inside a transaction: that of the change which it records. Returns its number.
  std::int64_t append(const std::string& case_id, Entry entry);

  // Erases what the records hold about a person, records that it did, and returns how many it touched.
  std::size_t erase(const std::string& person);
  // The same for up to a thousand of the records from before `time`, whoever they are about.
  std::size_t erase_older_than(Instant time);

  // Has the key beside ours, KEY_PATH.next, sign from now on, and makes one if there is none. The old key
  // vouches for it.
  void rotate_key();

  // Takes up a key that was rotated elsewhere. Throws BadInput when it cannot sign any more.
  void follow_key();

 private:
  void record_erasure(const std::vector<std::int64_t>& records);

  std::string key_path_;
  const Clock& clock_;
  Random& random_;
  std::shared_ptr<SigningKey> key_;  // A commit may outlive us.
};

// The private key of the ledger in `database`, which is at `key_path` or, in the middle of a rotation, beside
// it. Throws BadInput when it is at neither.
SigningKey signing_key_of(Database& database, const std::string& key_path);

}  // namespace readback
