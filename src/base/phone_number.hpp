#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace readback {

// A number that can be dialled. It prints masked; only a carrier and the contacts table ask for its digits.
class PhoneNumber {
 public:
  // Takes any usual spelling that starts with a country code. Nothing when no such number is possible.
  static std::optional<PhoneNumber> parse(std::string_view text);

  // What `reveal` gave, without the cost of checking it again.
  static PhoneNumber restore(std::string e164);
  // As people and spreadsheets write it: also without a country code, if `country` is not empty. Throws
  // BadInput with only the cause.
  static PhoneNumber read(std::string_view text, const std::string& country);
  // The numbers in free text, each with the words that it took there.
  static std::vector<std::pair<PhoneNumber, std::string>> find_in(const std::string& text,
                                                                  const std::string& country);
  static bool is_country(const std::string& code);

  // "+1********00"
  std::string masked() const;
  // E.164.
  const std::string& reveal() const { return e164_; }
  // "US", from the country code alone.
  std::string region() const;

  bool operator==(const PhoneNumber&) const = default;

 private:
  friend class NumberMask;
  static std::optional<PhoneNumber> parse_in(std::string_view text, const std::string& country);
  PhoneNumber(std::string e164, int country_code) : e164_(std::move(e164)), country_code_(country_code) {}
  std::string national_digits() const;

  std::string e164_;
  int country_code_;
};

// Masks the phone numbers in text from outside, such as an alert, and leaves its other figures alone.
class NumberMask {
 public:
  // Also finds this number however it is embedded, and others of its country without a country code.
  void learn(const PhoneNumber& number);

  std::string apply(std::string text) const;

 private:
  void mask_known_numbers(std::string& text) const;

  std::map<std::string, std::size_t> regions_;  // With the length of the shortest number known there.
  std::set<std::string, std::less<>> national_numbers_;
};

}  // namespace readback
