#pragma once

#include <cctz/time_zone.h>

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/phone_number.hpp"
#include "base/settings.hpp"

namespace readback {

struct Person {
  std::string id;
  std::string name;
  PhoneNumber phone;
  cctz::time_zone zone;
  std::string locale;
  std::string email;  // In lower case. May be empty.
  bool do_not_call = false;
  std::optional<std::string> caller;  // Who rings them, when it is not the organisation.
};

inline std::optional<Person> copy_of(const Person* person) {
  return person != nullptr ? std::optional(*person) : std::nullopt;
}

// Everybody in the configuration.
class People {
 public:
  People() = default;
  // From the [[people]] tables. Throws BadInput on a bad one.
  explicit People(const Setting& tables);

  // Null when nobody has the id.
  const Person* find(std::string_view id) const;
  const Person* holder_of(const PhoneNumber& number) const;
  // The person whose id `setting` holds. Refuses the setting when there is none.
  const Person& named_by(const Setting& setting) const;

  const std::map<std::string, Person, std::less<>>& by_id() const { return by_id_; }

  // Whether the number is flagged, under any of the people who share it.
  bool must_not_call(const PhoneNumber& number) const;

  const NumberMask& mask() const { return mask_; }

 private:
  std::map<std::string, Person, std::less<>> by_id_;
  std::vector<PhoneNumber> flagged_;
  NumberMask mask_;
};

// An id from the configuration: letters, digits, ".", "-" and "_", since it goes into keys and addresses.
std::string read_id(const Setting& setting);

PhoneNumber read_phone(const Setting& setting);

// "en-US" when it is absent.
std::string read_locale(const Setting& setting);

// As a tag. Throws BadInput, with only the cause, unless we speak its language.
std::string spoken_locale(std::string written);
// The same for any language, which may also be given by name: "Vietnamese", "español".
std::string any_locale(const std::string& written);

}  // namespace readback
