#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/phone_number.hpp"
#include "store/database.hpp"

namespace readback {

using ContactId = std::int64_t;

// Among a number's opt-outs, an operator's flag against any call at all.
inline constexpr const char* every_job = "everything";

// The one table that holds phone numbers, and the wishes spoken from each.
class Contacts {
 public:
  explicit Contacts(Database& database) : database_(database) {}

  // The number's id, which is made if it has none, and never stands for another number.
  ContactId pin(const PhoneNumber& number);
  std::optional<ContactId> find(const PhoneNumber& number) const;
  PhoneNumber number(ContactId contact) const;

  void opt_out(ContactId contact, const std::string& job, Instant now);
  // Lifts every opt-out of the number.
  void opt_in(const PhoneNumber& number);
  void opt_in(ContactId contact, const std::string& job);
  bool has_opted_out(ContactId contact, const std::string& job) const;
  // Drops its digits, unless a client, a household or an unsettled call has them. Its wishes stay under a
  // keyed hash, and hold again if the number comes back.
  bool forget_if_unused(ContactId contact);
  // The jobs that must not call the number.
  std::vector<std::string> opt_outs(const PhoneNumber& number) const;

  // What stands for an erased `text`, by which it is known if it comes again.
  std::string hash_for_erasure(std::string_view text);
  // The same, or empty while nothing has been erased.
  std::string hash_of(std::string_view text) const;

 private:
  Database& database_;
};

}  // namespace readback
