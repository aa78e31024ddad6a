#include "language/redaction.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "language/numbers.hpp"
#include "language/terms.hpp"

namespace readback {
namespace {

// A local phone number is the shortest thing worth hiding.
constexpr int fewest_secret_digits = 7;

// Digits, or a number word, with where it stands in the text.
struct DigitGroup {
  std::size_t begin = 0;
  std::size_t end = 0;
  int digits = 0;
  int value = 0;
  char joiner = 0;
};
using DigitGroups = std::span<const DigitGroup>;

std::optional<DigitGroup> take_digit_group(Cursor& cursor, Tokens tokens) {
  Cursor ahead = cursor;
  const Token& first = tokens[cursor.taken()];
  const int repeats = ahead.take(Term::repeat).value_or(1);
  DigitGroup group{.begin = first.begin, .digits = repeats, .joiner = first.joiner};
  if (!ahead.take(Term::zero)) {
    const auto number = take_number(ahead);
    if (!number || number->ordinal) return std::nullopt;
    group.value = number->value;
    group.digits *=
        number->digits > 0 ? number->digits : static_cast<int>(std::to_string(number->value).size());
  }
  group.end = tokens[ahead.taken() - 1].end;
  cursor = ahead;
  return group;
}

bool joined_by(DigitGroups groups, std::size_t count, std::string_view marks) {
  if (groups.size() < count || marks.find(groups[1].joiner) == std::string_view::npos) return false;
  const char mark = groups[1].joiner;
  const bool goes_on = groups.size() > count && groups[count].joiner == mark;
  return !goes_on && std::ranges::all_of(groups.subspan(1, count - 1),
                                         [&](const DigitGroup& group) { return group.joiner == mark; });
}

bool is_date(DigitGroups groups) {
  if (!joined_by(groups, 3, "-/.")) return false;
  const auto is_year = [](const DigitGroup& group) { return group.value >= 1900 && group.value < 2200; };
  const auto is_day = [](const DigitGroup& group) { return group.digits <= 2 && group.value <= 31; };
  return is_day(groups[1]) &&
         ((is_year(groups[0]) && is_day(groups[2])) || (is_day(groups[0]) && is_year(groups[2])));
}

bool is_address(DigitGroups groups) {
  return joined_by(groups, 4, ".") && std::ranges::all_of(groups.first(4), [](const DigitGroup& group) {
           return group.value <= 255 && group.digits == static_cast<int>(std::to_string(group.value).size());
         });
}

// How many groups at the start are a date, a time or an IP address.
std::size_t harmless_groups(DigitGroups groups) {
  if (is_address(groups)) return groups.size() > 4 && groups[4].joiner == ':' ? 5 : 4;
  if (is_date(groups)) return 3;
  if (groups[0].digits > 2 || groups[0].value > 24) return 0;
  if (joined_by(groups, 3, ":")) return 3;
  return joined_by(groups, 2, ":") && groups[1].digits == 2 ? 2 : 0;
}

// "Ten, fifteen, twenty, thirty" counts up in fives, as no dictated number does.
bool is_list_of_estimates(DigitGroups groups) {
  const auto out_of_step = [](const DigitGroup& one, const DigitGroup& next) {
    return next.value <= one.value;
  };
  const auto is_round = [](const DigitGroup& group) { return group.value % 5 == 0 && group.digits <= 2; };
  return std::ranges::all_of(groups, is_round) &&
         std::ranges::adjacent_find(groups, out_of_step) == groups.end();
}

class Redactor {
 public:
  explicit Redactor(std::string_view speech) : speech_(speech) {}

  // `run` is groups with no word between them.
  void hide_secrets_in(DigitGroups run) {
    std::size_t start = 0;
    for (std::size_t at = 0; at < run.size();) {
      const bool starts_item = at == 0 || run[at].joiner == 0 || run[at].joiner == ' ' || at == start;
      const std::size_t harmless = starts_item ? harmless_groups(run.subspan(at)) : 0;
      if (harmless > 0) {
        hide_if_long(run.subspan(start, at - start));
        start = at + harmless;
      }
      at += std::max<std::size_t>(harmless, 1);
    }
    hide_if_long(run.subspan(start));
  }

  std::string finish() { return std::move(redacted_.append(speech_.substr(copied_))); }

 private:
  void hide_if_long(DigitGroups groups) {
    int digits = 0;
    for (const DigitGroup& group : groups) digits += group.digits;
    if (digits < fewest_secret_digits || is_list_of_estimates(groups)) return;
    std::size_t begin = groups.front().begin;
    while (begin > copied_ && (speech_[begin - 1] == '+' || speech_[begin - 1] == '(')) --begin;
    // A bracket that closes after the number is not part of it.
    const std::string_view hidden = speech_.substr(begin, groups.back().end - begin);
    if (hidden.starts_with('(') && hidden.find(')') == std::string_view::npos) ++begin;
    redacted_.append(speech_.substr(copied_, begin - copied_)).append("[number]");
    copied_ = groups.back().end;
  }

  std::string_view speech_;
  std::string redacted_;
  std::size_t copied_ = 0;
};

}  // namespace

std::string redact(std::string_view speech) {
  std::vector<Token> tokens;
  base_vocabulary().read(speech, 0, tokens);
  // Digits that follow a letter are no quantity, but may well be an ID.
  for (Token& token : tokens) {
    if (token.kind == symbol::number || speech[token.begin] < '0' || speech[token.begin] > '9') continue;
    token.kind = symbol::number;
    token.digits = static_cast<std::uint8_t>(std::min(token.end - token.begin, 255U));
  }

  Redactor redactor(speech);
  std::vector<DigitGroup> run;
  for (Cursor cursor(tokens); cursor.taken() < tokens.size();) {
    const auto group = take_digit_group(cursor, tokens);
    const bool is_quantity =
        cursor.sees(Term::minutes) || cursor.sees(Term::hours) || cursor.sees(Term::half_day);
    if (group && (!is_quantity || group->digits > 2)) {
      run.push_back(*group);
    } else if (group || !cursor.take(Term::digit_separator)) {
      redactor.hide_secrets_in(run);
      run.clear();
      if (!group) cursor.advance();
    }
  }
  redactor.hide_secrets_in(run);
  return redactor.finish();
}

}  // namespace readback
