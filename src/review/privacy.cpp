#include "review/privacy.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "language/redaction.hpp"
#include "language/words.hpp"

namespace readback::review {
namespace {

bool passes_luhn(std::string_view digits) {
  int sum = 0;
  for (std::size_t place = 0; place < digits.size(); ++place) {
    const int value = (digits[digits.size() - 1 - place] - '0') * (place % 2 == 0 ? 1 : 2);
    sum += value / 10 + value % 10;
  }
  return sum % 10 == 0;
}

bool is_shaped_as_card_or_id(std::string_view digits, std::string_view written) {
  static const RE2 national_id(R"(^(?:\d{3}[- ]\d\d[- ]\d{4}(?:\D|$)|\d{8}-?[A-Z]\b))");
  if (written.starts_with('+') || digits.starts_with('0')) return false;
  return (digits.size() >= 13 && passes_luhn(digits)) || (digits.size() >= 15 && digits.size() <= 19) ||
         RE2::PartialMatch({written.data(), written.size()}, national_id);
}

// One number, in as many parts as it was said in.
struct Dictation {
  std::vector<std::pair<std::size_t, DigitRun>> parts;  // With their turns.
  std::string digits;
  bool was_asked_as_secret = false;
};

class DictationFinder {
 public:
  explicit DictationFinder(const Speech& speech) : speech_(speech) {}

  std::vector<Dictation> find() && {
    for (std::size_t turn = 0; turn < speech_.turns().size(); ++turn) {
      for (DigitRun& run : digit_runs_in(speech_.text_of({turn}), speech_.tokens_of({turn})))
        hear(turn, std::move(run));
    }
    return std::move(found_);
  }

 private:
  // In this turn before the digits, or in the other side's last words.
  bool follows(Mark label, std::size_t turn, const DigitRun& run) const {
    constexpr std::size_t reach = 60;
    if (speech_.has(label, {turn, run.begin - std::min(run.begin, reach), run.begin})) return true;
    for (std::size_t earlier = turn; earlier-- > 0 && turn - earlier <= 2;) {
      if (speech_.is_agents(earlier) == speech_.is_agents(turn)) continue;
      // "We never ask for your card number" asks for none.
      return !speech_.is_agents(turn) && speech_.has(label, {earlier}) &&
             !speech_.has(Mark::negator, {earlier});
    }
    return false;
  }

  // The last part ended its turn, this one starts its own, and hardly anything was said between them.
  bool goes_on(const Dictation& last, std::size_t turn, const DigitRun& run) const {
    constexpr std::size_t few_words = 5;
    const auto& [last_turn, last_run] = last.parts.back();
    if (last_turn == turn || turn - last_turn > 2 || run.digits.size() < 2 || last_run.digits.size() < 2 ||
        speech_.tokens_of({last_turn, last_run.end}).size() > 2 ||
        speech_.tokens_of({turn, 0, run.begin}).size() > 2)
      return false;
    if (turn - last_turn == 1) return true;
    const bool was_announced =
        last.was_asked_as_secret || follows(Mark::phone_label, last.parts[0].first, last.parts[0].second);
    return speech_.tokens_of({turn - 1}).size() <= few_words &&
           (was_announced || speech_.text_of({turn - 1}).find('?') == std::string_view::npos);
  }

  void hear(std::size_t turn, DigitRun run) {
    if (found_.empty() || !goes_on(found_.back(), turn, run))
      found_.push_back(
          {.was_asked_as_secret = run.digits.size() >= 3 && follows(Mark::secret_label, turn, run)});
    Dictation& dictation = found_.back();
    // The other side's parts only say it back.
    if (dictation.parts.empty() || speech_.is_agents(dictation.parts[0].first) == speech_.is_agents(turn))
      dictation.digits += run.digits;
    dictation.parts.emplace_back(turn, std::move(run));
  }

  const Speech& speech_;
  std::vector<Dictation> found_;
};

}  // namespace

RedactedSpeech redact_turns(Transcript& turns) {
  std::vector<Secret> secrets;
  for (std::size_t turn = 0; turn < turns.size(); ++turn) {
    for (std::string& address : hide_emails(turns[turn].text)) secrets.push_back({turn, std::move(address)});
  }
  std::vector<std::vector<DigitRun>> hidden(turns.size());
  Speech speech(turns);
  for (Dictation& dictation : DictationFinder(speech).find()) {
    if (dictation.digits.size() < fewest_secret_digits && !dictation.was_asked_as_secret) continue;
    const auto& [first_turn, first] = dictation.parts[0];
    const std::string_view written = std::string_view(turns[first_turn].text).substr(first.begin);
    secrets.push_back({first_turn, dictation.digits,
                       dictation.was_asked_as_secret || is_shaped_as_card_or_id(dictation.digits, written)});
    for (auto& [turn, run] : dictation.parts) hidden[turn].push_back(std::move(run));
  }
  for (std::size_t turn = 0; turn < turns.size(); ++turn) hide_digits(turns[turn].text, hidden[turn]);
  return {secrets.empty() ? std::move(speech) : Speech(turns), std::move(secrets)};
}

Json redacted_value(const Json& value) {
  if (value.is_string()) return one_line(redact(value.get_ref<const std::string&>()), 1'000);
  const double size = value.is_number() ? std::abs(value.get<double>()) : 0;
  return size >= 1e6 && (size >= 1e8 || size == std::floor(size)) ? Json(number_mark) : value;
}

std::string redacted_id(std::string_view id) {
  static const RE2 phone(
      R"(\+\d[\d .()-]{6,}\d|(?:\(\d{3}\) ?|(^|[\W_])\d{3}[ .-])\d{3}[ .-]\d{4}\b|(^|[^\w.-]|_)1?[2-9]\d{9}\b)");
  std::string text = one_line(id, 200);
  if (std::ranges::count_if(text, is_digit) >= static_cast<int>(fewest_secret_digits))
    RE2::GlobalReplace(&text, phone, R"(\1\2[number])");
  if (text.find('@') != std::string::npos) hide_emails(text);
  return text;
}

}  // namespace readback::review
