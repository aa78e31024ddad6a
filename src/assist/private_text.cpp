#include "assist/private_text.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <sstream>

#include "base/text.hpp"
#include "language/redaction.hpp"

namespace readback {
namespace {

constexpr std::size_t characters_read = 1'000;
constexpr std::size_t characters_kept = 200;

// A stem counts even inside another word; a short word, only by itself.
constexpr const char* credential_stems =
    "token|secret|passw|passphrase|passcode|mot.?de.?passe|contrase|credential|signature|"
    "authoriz|authoris|cookie|bearer|(?:api|access|private)[ _-]?key";
constexpr const char* credential_words = "pass|pwd?|psk|pin|otp|[a-z]*auth|jwt|sig|hmac|cvv|cvc";

bool is_opaque(const std::string& word) {
  static const RE2 jumbled(R"([A-Za-z]\d+[A-Za-z]+\d|\d[A-Za-z]+\d+[A-Za-z])");
  static const RE2 unlike_a_name(
      R"(\d|[a-z]{16}|[A-Z]{16}|[a-z][A-Z][a-z]?[A-Z][a-z]?[A-Z]|[+=]|^(?:[sprw]k|xox.|gh.|glpat|whsec)[_-])");
  return word.size() > 48 || (word.size() >= 16 && RE2::PartialMatch(word, unlike_a_name)) ||
         (word.size() >= 8 && RE2::PartialMatch(word, jumbled));
}

std::string public_form_of(const std::string& word) {
  // All of a URL goes, since a webhook's secret is in its path.
  static const RE2 url(R"((?i):\\?/\\?/|%3a%2f|[?&][^=]+=|\w\.[a-z]{2,}[/?]\w)");
  static const RE2 email(R"((?i).(?:@|＠|%40|&#64;|\\u0040)|@.+\.)");
  if (RE2::PartialMatch(word, url)) return "[url]";
  if (RE2::PartialMatch(word, email)) return "[email]";
  return is_opaque(word) ? "[id]" : word;
}

}  // namespace

bool names_a_secret(std::string_view name) {
  static const RE2 hump("([a-z])([A-Z])");
  static const RE2 secret(fmt::format(
      "{}|phone|mobile|creditcard|session|private|keys?(?:[^a-z]|$)|"
      "(?:^|[^a-z])(?:{}|creds?|cert|certificate|pem|salt|nonce|dsn|tel|fax|card|pan|iban|ssn)(?:[^a-z]|$)",
      credential_stems, credential_words));
  std::string spaced = one_line(name, characters_read);
  RE2::GlobalReplace(&spaced, hump, R"(\1 \2)");
  return RE2::PartialMatch(lowercase(spaced), secret);
}

std::string without_private_words(std::string_view text) {
  std::string kept;
  std::istringstream words(one_line(text, characters_read));
  // Half of a word, where the line was cut, might not be known for what it is.
  for (std::string word; words >> word;) kept += (word.ends_with("…") ? "…" : public_form_of(word)) + " ";
  // `redact` knows numbers in words, but spares digits that look like a date or an IP address.
  static const RE2 seven_digits(R"(\+?\p{Nd}(?:[[:punct:] \p{Pd}]{0,3}\p{Nd}){6,})");
  RE2::GlobalReplace(&kept, seven_digits, "[number]");
  return one_line(redact(kept), characters_kept);
}

std::string without_private_prose(std::string_view text) {
  static const RE2 announced(fmt::format("(?i)((?:{})[a-z]*|(?:^|[^a-z])(?:{}|key|basic)|-----begin)[^a-z].*",
                                         credential_stems, credential_words));
  std::string line = one_line(text, characters_read);
  RE2::Replace(&line, announced, R"(\1 [secret])");
  return without_private_words(line);
}

}  // namespace readback
