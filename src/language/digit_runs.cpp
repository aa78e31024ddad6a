#include "language/digit_runs.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "language/numbers.hpp"
#include "language/words.hpp"

namespace readback {
namespace {

// Digits, or a number word, with where it stands in the text.
struct DigitGroup {
  std::size_t begin = 0;
  std::size_t end = 0;
  int digits = 0;
  int value = 0;
  char joiner = 0;
  std::string text;  // In digits.
};
using DigitGroups = std::span<const DigitGroup>;

std::optional<DigitGroup> take_digit_group(Cursor& cursor, Tokens tokens, std::string_view speech) {
  Cursor ahead = cursor;
  const Token& first = tokens[cursor.taken()];
  const int repeats = ahead.take(Term::repeat).value_or(1);
  DigitGroup group{.begin = first.begin, .joiner = first.joiner};
  std::string once = "0";
  if (!ahead.take(Term::zero)) {
    const Token* written = ahead.number();
    const auto number = take_number(ahead);
    if (!number || number->ordinal) return std::nullopt;
    group.value = number->value;
    once = number->digits > 0 ? speech.substr(written->begin, written->end - written->begin)
                              : std::to_string(number->value);
  }
  for (int left = repeats; left > 0; --left) group.text += once;
  group.digits = static_cast<int>(group.text.size());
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

bool is_year(const DigitGroup& group) { return group.value >= 1900 && group.value < 2200; }

bool is_date(DigitGroups groups) {
  if (!joined_by(groups, 3, "-/.")) return false;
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
  if (groups.size() == 2 && groups[1].joiner == '-' && is_year(groups[0]) && is_year(groups[1]) &&
      groups[1].value > groups[0].value)
    return 2;
  if (groups[0].digits > 2 || groups[0].value > 24) return 0;
  if (joined_by(groups, 3, ":")) return groups.size() > 3 && groups[3].joiner == '.' ? 4 : 3;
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

// "1 234 567,89", "1,250.5" or "1250".
bool is_shaped_as_amount(DigitGroups groups) {
  const auto is_thousands = [](const DigitGroup& group) { return group.digits == 3 && group.joiner != '-'; };
  const bool has_cents = groups.size() > 1 && groups.back().digits <= 2 &&
                         (groups.back().joiner == '.' || groups.back().joiner == ',');
  const DigitGroups whole = groups.first(groups.size() - (has_cents ? 1 : 0));
  return whole.size() == 1 ? whole[0].digits <= 9
                           : whole[0].digits <= 3 && std::ranges::all_of(whole.subspan(1), is_thousands);
}

class RunFinder {
 public:
  explicit RunFinder(std::string_view speech) : speech_(speech) {}

  // `run` is groups with no word between them.
  void look_in(DigitGroups run) {
    if (run.empty() || is_price(run)) return;
    std::size_t start = 0;
    for (std::size_t at = 0; at < run.size();) {
      const bool stands_apart = run[at].joiner == 0 || at == start;
      std::size_t harmless = stands_apart || run[at].joiner == ' ' ? harmless_groups(run.subspan(at)) : 0;
      if (harmless == 0 && stands_apart) harmless = figure_groups(run.subspan(at));
      if (harmless > 0) {
        add(run.subspan(start, at - start));
        start = at + harmless;
      }
      at += std::max<std::size_t>(harmless, 1);
    }
    add(run.subspan(start));
  }

  std::vector<DigitRun> found;

 private:
  bool is_price(DigitGroups run) const {
    if ((run.size() == 1 && run[0].digits < 3) || !is_shaped_as_amount(run)) return false;
    static const RE2 sign_before(R"((?:[$€£¥]|\b(?:USD|EUR|GBP|CAD|MXN)) ?$)");
    static const RE2 unit_after(
        R"((?i)^(?: |\xA0|\x{202F})?(?:[$€£%]|(?:dollars?|euros?|pounds?|pesos?|d[oó]lares|bucks|usd|eur|gbp)\b))");
    const std::size_t from = run[0].begin - std::min<std::size_t>(run[0].begin, 5);
    return RE2::PartialMatch({speech_.data() + from, run[0].begin - from}, sign_before) ||
           RE2::PartialMatch({speech_.data() + run.back().end, speech_.size() - run.back().end}, unit_after);
  }

  // How many groups at the start are a decimal, a number with its thousands marked, or "20270104T090000".
  std::size_t figure_groups(DigitGroups groups) const {
    const DigitGroup& first = groups[0];
    const std::string_view after = speech_.substr(first.end);
    if (first.digits == 8 && after.size() > 6 && after[0] == 'T' &&
        std::ranges::all_of(after.substr(1, 6), is_digit))
      return 1;
    std::size_t count = 1;
    while (count < groups.size() && (groups[count].joiner == '.' || groups[count].joiner == ',')) ++count;
    const bool goes_on = count < groups.size() && groups[count].joiner != 0;
    const bool is_dialled =
        (speech_[first.begin] == '0' && first.digits > 1) || speech_.substr(0, first.begin).ends_with('+');
    if (count == 1 || is_dialled || (goes_on && groups[count].joiner != ' ')) return 0;
    const int last = groups[count - 1].digits;
    if (count > 2) {
      const bool is_short = first.digits + 3 * (count - (last < 3 ? 2 : 1)) < 9;
      return !goes_on && groups[1].joiner == ',' && is_short && is_shaped_as_amount(groups.first(count))
                 ? count
                 : 0;
    }
    if (last <= 2) return first.digits <= 8 ? 2 : 0;
    // "555.0123" and "555.0100123" are phone numbers.
    return goes_on || (first.digits == 3 && last == 4) || (first.digits >= 3 && first.digits + last >= 10)
               ? 0
               : 2;
  }

  void add(DigitGroups groups) {
    if (groups.empty() || (groups.size() > 2 && is_list_of_estimates(groups))) return;
    DigitRun run{groups.front().begin, groups.back().end};
    for (const DigitGroup& group : groups) run.digits += group.text;
    const std::size_t limit = found.empty() ? 0 : found.back().end;
    while (run.begin > limit && (speech_[run.begin - 1] == '+' || speech_[run.begin - 1] == '(')) --run.begin;
    // A bracket that closes after the number is not part of it.
    const std::string_view text = speech_.substr(run.begin, run.end - run.begin);
    if (text.starts_with('(') && text.find(')') == std::string_view::npos) ++run.begin;
    found.push_back(std::move(run));
  }

  std::string_view speech_;
};

// "555, then 010, then 0123" is one number, but "between 1200 and 1350" is two.
std::vector<DigitRun> with_parts_joined(std::vector<DigitRun> runs, std::string_view speech) {
  static const RE2 link(
      "(?i)(?:[ ,.]*(?:and|then|next|sorry|followed by|that'?s|"
      "y|luego|despu[eé]s|et|puis|ensuite|pardon|perd[oó]n)){1,2}[ ,.:]*");
  std::vector<DigitRun> joined;
  for (std::size_t first = 0, end = 1; first < runs.size(); first = end++) {
    DigitRun whole = runs[first];
    bool is_round = whole.digits.ends_with("00");
    bool has_leading_zero = whole.digits.starts_with('0');
    for (; end < runs.size() && std::min(runs[end - 1].digits.size(), runs[end].digits.size()) >= 2 &&
           RE2::FullMatch({speech.data() + whole.end, runs[end].begin - whole.end}, link);
         ++end) {
      whole = {whole.begin, runs[end].end, whole.digits + runs[end].digits};
      is_round = is_round && runs[end].digits.ends_with("00");
      has_leading_zero = has_leading_zero || runs[end].digits.starts_with('0');
    }
    if (has_leading_zero || (!is_round && (end - first > 2 || whole.digits.size() >= 10))) {
      joined.push_back(std::move(whole));
    } else {
      std::move(&runs[first], runs.data() + end, std::back_inserter(joined));
    }
  }
  return joined;
}

}  // namespace

std::vector<DigitRun> digit_runs_in(std::string_view speech, Tokens tokens) {
  const auto is_figure = [&](const Token& token) {
    return token.kind == symbol::number || is_digit(speech[token.begin]);
  };
  if (std::ranges::none_of(tokens, is_figure)) return {};
  // Digits that follow a letter are no quantity, but may well be an ID.
  std::vector<Token> figures(tokens.begin(), tokens.end());
  for (Token& token : figures) {
    if (token.kind == symbol::number || !is_figure(token)) continue;
    token.kind = symbol::number;
    token.digits = static_cast<std::uint8_t>(std::min(token.end - token.begin, 255U));
  }
  RunFinder finder(speech);
  std::vector<DigitGroup> run;
  for (Cursor cursor(figures); cursor.taken() < figures.size();) {
    const auto group = take_digit_group(cursor, figures, speech);
    const bool is_quantity =
        cursor.sees(Term::minutes) || cursor.sees(Term::hours) || cursor.sees(Term::half_day);
    if (group && (!is_quantity || group->digits > 2)) {
      run.push_back(*group);
    } else if (group || !cursor.take(Term::digit_separator)) {
      finder.look_in(run);
      run.clear();
      if (!group) cursor.advance();
    }
  }
  finder.look_in(run);
  return with_parts_joined(std::move(finder.found), speech);
}

}  // namespace readback
