#include "language/redaction.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/text.hpp"
#include "language/terms.hpp"

namespace readback {
namespace {

std::string as_written(std::string_view spoken) {
  static const RE2 at(R"( (?:at|arroba|arobase) |[\[(]at[\])])");
  static const RE2 dot(" (?:dot|punto|point) ");
  static const RE2 underscore(" (?:underscore|gui[oó]n bajo|tiret bas) ");
  static const RE2 dash(" (?:dash|hyphen|gui[oó]n|tiret) ");
  std::string address = lowercase(spoken);
  for (const auto& [words, mark] : {std::pair{&at, "@"}, {&dot, "."}, {&underscore, "_"}, {&dash, "-"}})
    RE2::GlobalReplace(&address, *words, mark);
  std::erase_if(address, [](char byte) { return byte == ' ' || byte == ','; });
  return address;
}

}  // namespace

std::vector<std::string> hide_emails(std::string& speech) {
  static const RE2 sign(
      R"((?i)@|(?:[ \[(]at[ \])]|arr?oba).*(?:\.[a-z]{2}| (?:dot|punto|point) |mail|outlook|yahoo|icloud))");
  if (!RE2::PartialMatch(speech, sign)) return {};
  const auto pattern = [] {
    const std::string word = R"([^\s@,;:<>()\[\]"?!.]+)";
    const std::string dot = R"((?:\.|,? (?:dot|punto|point) ))";
    const std::string words = R"((?:\b(?:[a-z],? ){2,}[a-z]\b|)" + word + ")(?:(?:" + dot +
                              "| (?:underscore|dash|hyphen|gui[oó]n(?: bajo)?|tiret(?: bas)?) )" + word +
                              ")*";
    const std::string ending =
        R"((?:com|org|net|edu|gov|gouv|info|biz|io|ai|co|me|us|uk|ca|au|ie|nz|es|mx|ar|cl|fr|be|ch|de|eu|pt|it|nl|br|pe|in|za|dev|app)\b)";
    return "(?i)(" + words + ")(?: ?@ ?" + words + dot +
           R"([a-z]{2,}\b|(?:,? (?:at|arroba|arobase),? | ?[\[(]at[\])] ?)(?:)" + words + dot + ending +
           "|(?:gmail|hotmail|outlook|yahoo|icloud)\\b))";
  };
  static const RE2 address(pattern());
  // "Visit us at example.com" is a website.
  static const RE2 before_a_website(
      "(?i)us|online|website|site|portal|page|available|found|more|look|in|up|it");
  std::vector<std::string> addresses;
  std::string kept;
  std::size_t copied = 0;
  std::array<re2::StringPiece, 2> parts;
  for (std::size_t at = 0; address.Match(speech, at, speech.size(), RE2::UNANCHORED, parts.data(), 2);) {
    const std::string_view whole(parts[0].data(), parts[0].size());
    const auto begin = static_cast<std::size_t>(whole.data() - speech.data());
    at = begin + whole.size();
    if (whole.find('@') == std::string_view::npos && RE2::FullMatch(parts[1], before_a_website)) continue;
    addresses.push_back(as_written(whole));
    kept.append(speech, copied, begin - copied).append(email_mark);
    copied = at;
  }
  speech = kept.append(speech, copied);
  return addresses;
}

void hide_digits(std::string& speech, const std::vector<DigitRun>& runs) {
  std::string kept;
  std::size_t copied = 0;
  for (const DigitRun& run : runs) {
    kept.append(speech, copied, run.begin - copied).append(number_mark);
    copied = run.end;
  }
  if (!runs.empty()) speech = kept.append(speech, copied);
}

std::string redact(std::string_view speech, std::size_t fewest_digits) {
  std::string text(speech);
  hide_emails(text);
  std::vector<Token> tokens;
  base_vocabulary().read(text, 0, tokens);
  std::vector<DigitRun> runs = digit_runs_in(text, tokens);
  std::erase_if(runs, [&](const DigitRun& run) { return run.digits.size() < fewest_digits; });
  hide_digits(text, runs);
  return text;
}

}  // namespace readback
