#include "base/phone_number.hpp"

#include <phonenumbers/phonenumbermatch.h>
#include <phonenumbers/phonenumbermatcher.h>
#include <phonenumbers/phonenumberutil.h>
#include <re2/re2.h>

#include <algorithm>
#include <climits>
#include <vector>

#include <span>
#include "base/error.hpp"
#include "base/text.hpp"

namespace readback {
namespace {

namespace phones = i18n::phonenumbers;

constexpr std::size_t digits_shown = 2;
constexpr std::size_t fewest_digits = 7;
constexpr std::size_t most_digits = 15;

const phones::PhoneNumberUtil& phone_library() { return *phones::PhoneNumberUtil::GetInstance(); }

bool is_ascii_digit(char byte) { return byte >= '0' && byte <= '9'; }

// Stars out the digits in [begin, end) but the last two.
void star_out(std::string& text, std::size_t begin, std::size_t end) {
  std::size_t seen = 0;
  for (std::size_t at = end; at-- > begin;) {
    if (is_ascii_digit(text[at]) && ++seen > digits_shown) text[at] = '*';
  }
}

// The places of the digits in each stretch of text that has enough of them, close together, for a number.
std::vector<std::vector<std::size_t>> digit_runs(std::string_view text) {
  constexpr std::string_view separators = " -._()/\xC2\xA0";
  std::vector<std::vector<std::size_t>> runs;
  std::vector<std::size_t> run;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    if (at + 2 < text.size() && text[at] == '%' && text[at + 1] == '2') {
      at += 2;  // A space, a bracket or a plus, in an address.
    } else if (at < text.size() && is_ascii_digit(text[at])) {
      run.push_back(at);
    } else if (at == text.size() || separators.find(text[at]) == std::string_view::npos) {
      if (run.size() >= fewest_digits) runs.push_back(run);
      run.clear();
    }
  }
  return runs;
}

void mask_matches(std::string& text, const std::string& region,
                  phones::PhoneNumberMatcher::Leniency leniency) {
  phones::PhoneNumberMatcher matcher(phone_library(), text, region, leniency, INT_MAX);
  phones::PhoneNumberMatch match;
  while (matcher.Next(&match)) star_out(text, match.start(), match.end());
}

}  // namespace

std::optional<PhoneNumber> PhoneNumber::parse(std::string_view text) { return parse_in(text, "ZZ"); }

PhoneNumber PhoneNumber::restore(std::string e164) {
  // No country code starts another.
  for (std::size_t length = 1; length <= 3 && e164.starts_with('+'); ++length) {
    const int code = std::stoi(e164.substr(1, length));
    std::string region;
    phone_library().GetRegionCodeForCountryCode(code, &region);
    if (region != "ZZ") return {std::move(e164), code};
  }
  throw std::runtime_error("a stored phone number is not one");
}

PhoneNumber PhoneNumber::read(std::string_view text, const std::string& country) {
  static const RE2 shortened(R"(\d[.,]\d+[eE]\+?\d+)");
  // What a spreadsheet adds to keep a number as text, or for having taken it as a number.
  static const RE2 wrapping(R"(^(?:tel:|'|="?)|"$)");
  static const RE2 decimals(R"(^(\d{7,})[.,]0+$)");
  std::string digits(trimmed(text));
  if (RE2::FullMatch(digits, shortened))
    throw BadInput(
        "was shortened by the spreadsheet, and has lost digits; "
        "format the column as text, and type it again");
  RE2::GlobalReplace(&digits, wrapping, "");
  RE2::Replace(&digits, decimals, R"(\1)");
  if (digits.starts_with("00")) digits.replace(0, 2, "+");
  if (const auto number = parse_in(digits, country.empty() ? "ZZ" : country)) return *number;
  if (country.empty() && digits.find('+') == std::string::npos)
    throw BadInput(R"(has no country code; start it with "+" and the code, or set the country)");
  throw BadInput("is not a possible phone number; check its country code and length, and give digits only");
}

std::vector<std::pair<PhoneNumber, std::string>> PhoneNumber::find_in(const std::string& text,
                                                                      const std::string& country) {
  std::vector<std::pair<PhoneNumber, std::string>> found;
  if (digit_runs(text).empty()) return found;
  const std::string region = country.empty() ? "ZZ" : country;
  phones::PhoneNumberMatcher matcher(phone_library(), text, region, phones::PhoneNumberMatcher::POSSIBLE,
                                     100);
  for (phones::PhoneNumberMatch match; matcher.Next(&match);) {
    if (const auto number = parse_in(match.raw_string(), region))
      found.emplace_back(*number, match.raw_string());
  }
  return found;
}

bool PhoneNumber::is_country(const std::string& code) {
  return phone_library().GetCountryCodeForRegion(code) != 0;
}

std::optional<PhoneNumber> PhoneNumber::parse_in(std::string_view text, const std::string& country) {
  using Library = phones::PhoneNumberUtil;
  // The library would turn letters into keypad digits, and so a typing slip into a stranger's number.
  if (std::ranges::any_of(text, [](unsigned char byte) { return std::isalpha(byte); })) return std::nullopt;
  phones::PhoneNumber parsed;
  if (phone_library().Parse(std::string(text), country, &parsed) != Library::NO_PARSING_ERROR ||
      phone_library().IsPossibleNumberWithReason(parsed) != Library::IS_POSSIBLE || parsed.has_extension()) {
    return std::nullopt;
  }
  std::string e164;
  phone_library().Format(parsed, Library::E164, &e164);
  return PhoneNumber(std::move(e164), parsed.country_code());
}

std::string PhoneNumber::national_digits() const {
  return e164_.substr(1 + std::to_string(country_code_).size());
}

std::string PhoneNumber::masked() const {
  std::string text = e164_;
  star_out(text, text.size() - national_digits().size(), text.size());
  return text;
}

std::string PhoneNumber::region() const {
  std::string code;
  phone_library().GetRegionCodeForCountryCode(country_code_, &code);
  return code;
}

void NumberMask::learn(const PhoneNumber& number) {
  const std::size_t length = number.national_digits().size();
  std::size_t& shortest = regions_.try_emplace(number.region(), length).first->second;
  shortest = std::min(shortest, length);
  national_numbers_.insert(number.national_digits());
}

void NumberMask::mask_known_numbers(std::string& text) const {
  for (const std::vector<std::size_t>& run : digit_runs(text)) {
    std::string digits;
    for (const std::size_t at : run) digits += text[at];
    // The matcher knows a country code only after a plain plus.
    const bool after_plus = run.front() >= 3 && lowercase(text.substr(run.front() - 3, 3)) == "%2b";
    if ((after_plus || digits.starts_with("00")) &&
        PhoneNumber::parse("+" + digits.substr(after_plus ? 0 : 2))) {
      for (const std::size_t at : std::span(run).first(run.size() - digits_shown)) text[at] = '*';
    }
    for (std::size_t first = 0; first < digits.size(); ++first) {
      for (std::size_t count = fewest_digits; count <= std::min(most_digits, digits.size() - first);
           ++count) {
        if (national_numbers_.contains(std::string_view(digits).substr(first, count))) {
          star_out(text, run[first], run[first + count - 1] + 1);
        }
      }
    }
  }
}

std::string NumberMask::apply(std::string text) const {
  // The matcher is slow, and most text has nothing for it.
  if (static_cast<std::size_t>(std::ranges::count_if(text, is_ascii_digit)) < fewest_digits) return text;
  const auto runs = digit_runs(text);
  if (runs.empty()) return text;
  if (text.find('+') != std::string::npos) mask_matches(text, "ZZ", phones::PhoneNumberMatcher::POSSIBLE);
  const std::size_t longest = std::ranges::max(runs, {}, &std::vector<std::size_t>::size).size();
  for (const auto& [region, usual_length] : regions_) {
    if (longest >= usual_length) mask_matches(text, region, phones::PhoneNumberMatcher::VALID);
  }
  mask_known_numbers(text);
  return text;
}

}  // namespace readback
