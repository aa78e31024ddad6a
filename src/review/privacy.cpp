#include "review/privacy.hpp"

#include <fmt/format.h>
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

// Seconds or milliseconds since 1970, in this century's first third.
bool is_epoch(std::string_view digits) {
  return (digits.size() == 10 || digits.size() == 13) && digits[0] == '1';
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
    for (std::size_t back = 1; back <= std::min<std::size_t>(turn, 2); ++back) {
      const std::size_t earlier = turn - back;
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
    if (last_turn == turn || turn - last_turn > 2 ||
        speech_.tokens_of({last_turn, last_run.end}).size() > 2 ||
        speech_.tokens_of({turn, 0, run.begin}).size() > 3)
      return false;
    if (turn - last_turn == 1 || speech_.has(Mark::more_digits, {turn - 1})) return true;
    const bool was_announced =
        last.was_asked_as_secret || follows(Mark::phone_label, last.parts[0].first, last.parts[0].second);
    return speech_.tokens_of({turn - 1}).size() <= few_words &&
           (was_announced || speech_.text_of({turn - 1}).find('?') == std::string_view::npos);
  }

  void hear(std::size_t turn, DigitRun run) {
    // "The last four digits" is no part of the number.
    if (run.digits.size() == 1) return;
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

Json redacted_value(const Leaf& leaf) {
  if (leaf.kind == Leaf::Kind::secret)
    return leaf.secret.find('@') == std::string::npos ? number_mark : email_mark;
  if (leaf.value.is_string()) {
    Transcript line{{Speaker::user, leaf.value.get<std::string>()}};
    // Most are one word.
    if (leaf.kind != Leaf::Kind::choice || std::ranges::any_of(line[0].text, is_digit)) redact_turns(line);
    return one_line(line[0].text, 1'000);
  }
  const double size = leaf.value.is_number() ? std::abs(leaf.amount) : 0;
  if (size < 1e6 || (size < 1e8 && size != std::floor(size))) return leaf.value;
  static const RE2 sum(
      "(?i)price|amount|total|cost|balance|budget|salary|income|precio|prix|montant|importe");
  static const RE2 moment("(?i)time|date|epoch|_at$|(^|_)ts$");
  const bool is_harmless = (size < 1e9 && RE2::PartialMatch(leaf.key, sum)) ||
                           (is_epoch(fmt::format("{:.0f}", size)) && RE2::PartialMatch(leaf.key, moment));
  return is_harmless ? leaf.value : Json(number_mark);
}

std::string redacted_id(std::string_view id) {
  static const RE2 spaced(
      R"(\+\d[\d .()-]{6,}\d|(?:\(\d{3}\) ?|(^|[\W_])\d{3}[ .-])\d{3}[ .-]\d{4}\b|(^|[\W_])0\d(?:[ .]\d\d){4}\b)");
  static const RE2 uuid(R"([0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})");
  std::string text = one_line(id, 200);
  if (text.find('@') != std::string::npos) hide_emails(text);
  if (std::ranges::count_if(text, is_digit) < static_cast<int>(fewest_secret_digits) ||
      RE2::PartialMatch(text, uuid))
    return text;
  RE2::GlobalReplace(&text, spaced, R"(\1\2[number])");
  std::vector<DigitRun> runs;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::min(text.find_first_of("_-./: ", begin), text.size());
    const std::string_view digits = std::string_view(text).substr(begin, end - begin);
    if (!std::ranges::all_of(digits, is_digit) || is_epoch(digits)) continue;
    if (digits.size() == 10 || digits.size() == 11 || (digits.size() >= 15 && passes_luhn(digits)))
      runs.push_back({begin, end});
  }
  hide_digits(text, runs);
  return text;
}

}  // namespace readback::review
