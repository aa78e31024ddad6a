#include "review/mentions.hpp"

#include <cmath>
#include <map>

#include "language/clock_time.hpp"
#include "language/durations.hpp"
#include "language/numbers.hpp"

namespace readback::review {
namespace {

// Reads "1,250.50", "two thousand five hundred", "doce coma cinco", "ten dollars and five cents" or "four
// four seven one".
class AmountReader {
 public:
  AmountReader(const Speech& speech, Tokens tokens) : speech_(speech), tokens_(tokens), cursor_(tokens) {}

  std::vector<double> read() {
    if (taken() == 0 && take(Mark::minus)) {
      std::vector<double> amounts = read();
      for (double& amount : amounts) amount = -amount;
      return amounts;
    }
    auto whole = take_whole();
    if (!whole) return {};
    // "Twelve hundred and fifty".
    if (*whole > 10 && *whole < 100 && take(Mark::hundred)) {
      Cursor ahead = cursor_;
      ahead.take(Term::plus);
      const auto rest = take_number_between(ahead, 1, 99);
      if (rest) cursor_ = ahead;
      whole = *whole * 100 + rest.value_or(0);
    }
    if (auto dictated = take_dictated(*whole); !dictated.empty()) return dictated;
    double amount = *whole + take_decimals();
    if (take(Mark::dozen)) amount *= 12;
    if (take(Mark::million)) amount *= 1e6;
    if (take(Mark::thousand)) amount *= 1e3;
    return {amount + (take(Mark::currency) ? take_cents() : 0)};
  }

  std::size_t taken() const { return cursor_.taken(); }

 private:
  bool comes(Mark mark) const { return taken() < tokens_.size() && speech_.starts(mark, tokens_[taken()]); }

  bool take(Mark mark) {
    if (!comes(mark)) return false;
    cursor_.advance();
    return true;
  }

  bool comma_comes() const {
    // "Dozen" is an amount before any of it is taken.
    if (taken() == 0) return false;
    const Token& next = tokens_[taken()];
    return speech_.text_of({next.turn, tokens_[taken() - 1].end, next.begin}).find_first_of(",.?!;") !=
           std::string_view::npos;
  }

  std::optional<double> take_whole() {
    const auto first = take_number(cursor_);
    if (first && first->digits > 0) {
      double whole = first->value;
      for (const Token* group = nullptr;
           (group = cursor_.number()) != nullptr && group->digits == 3 && first->digits <= 3 &&
           first->value > 0 && std::string_view(",. ").find(group->joiner) != std::string_view::npos;
           cursor_.advance())
        whole = whole * 1000 + group->value;
      return whole;
    }
    // "A thousand" and "mil" need no number.
    if (!first) cursor_.take(Term::one);
    std::optional<double> total;
    std::optional<Number> part = first;
    for (const auto& [mark, size] : {std::pair{Mark::million, 1e6}, {Mark::thousand, 1e3}}) {
      if (!take(mark)) continue;
      total = total.value_or(0) + (part ? part->value : 1) * size;
      Cursor ahead = cursor_;
      ahead.take(Term::plus);
      part = take_number(ahead);
      if (part) cursor_ = ahead;
    }
    if (!total && !part) return comes(Mark::dozen) ? std::optional(1.0) : std::nullopt;
    return total.value_or(0) + (part ? part->value : 0);
  }

  // The digits of the number words that follow.
  std::string take_digits() {
    constexpr std::size_t most_digits = 12;
    std::string digits;
    while (taken() < tokens_.size() && digits.size() < most_digits && !comma_comes()) {
      Cursor ahead = cursor_;
      const bool is_oh = ahead.take(Term::zero).has_value();
      const auto number = is_oh || ahead.number() == nullptr ? std::nullopt : take_number(ahead);
      if (!(is_oh ? ahead.number() != nullptr || !digits.empty() : number && !number->ordinal)) break;
      const std::string part = std::to_string(number ? number->value : 0);
      digits +=
          std::string(number ? std::max(number->digits - static_cast<int>(part.size()), 0) : 0, '0') + part;
      cursor_ = ahead;
    }
    return digits;
  }

  std::vector<double> take_dictated(double first) {
    const std::string rest = take_digits();
    if (rest.empty()) return {};
    const double shifted = first * std::pow(10, rest.size()) + std::stod(rest);
    return rest.size() == 2 ? std::vector{shifted, shifted / 100} : std::vector{shifted};
  }

  double take_decimals() {
    if (const Token* next = cursor_.number();
        next != nullptr && (next->joiner == '.' || next->joiner == ',')) {
      cursor_.advance();
      return next->value / std::pow(10, next->digits);
    }
    const Cursor before = cursor_;
    const std::string digits = take(Mark::point) ? take_digits() : "";
    if (digits.empty()) cursor_ = before;
    return digits.empty() ? 0 : std::stod(digits) / std::pow(10, digits.size());
  }

  double take_cents() {
    const Cursor before = cursor_;
    if (taken() == tokens_.size() || comma_comes()) return 0;
    const bool is_linked = !take(Mark::with_cents) && cursor_.take(Term::plus).has_value();
    const auto cents = take_number_between(cursor_, 1, 99);
    if (cents && (take(Mark::cents) || (*cents >= 10 && !is_linked && !cursor_.sees(Term::other_unit))))
      return *cents / 100.0;
    cursor_ = before;
    return 0;
  }

  const Speech& speech_;
  Tokens tokens_;
  Cursor cursor_;
};

constexpr std::array amount_starters{Mark::thousand, Mark::minus, Mark::dozen};

bool may_start_mention(const Speech& speech, Tokens tokens, bool turn_has_starter) {
  if (may_start_quantity(tokens)) return !speech.is_inside(Mark::no_figure, tokens[0]);
  return turn_has_starter && tokens[0].word != symbol::none &&
         std::ranges::any_of(amount_starters, [&](Mark mark) { return speech.mark_at(tokens[0]) == mark; });
}

// Every reading of the longest stretch that starts `tokens`. Returns how many tokens that is.
std::size_t read_mention(const Speech& speech, Tokens tokens, Mention& mention) {
  AmountReader amount(speech, tokens);
  const std::vector<double> amounts = amount.read();
  Cursor after_when(tokens);
  Cursor after_clock(tokens);
  Cursor after_duration(tokens);
  // "Twelve, twenty" is two figures, and no time.
  const auto is_split = [&](const Cursor& after) {
    const std::size_t last = after.taken() - 1;
    return after.taken() == amount.taken() + 1 && !amounts.empty() && tokens[last].kind == symbol::number &&
           speech.text_of({tokens[0].turn, tokens[last - 1].end, tokens[last].begin}) == ", ";
  };
  const auto when = take_when(after_when);
  const auto clock = take_clock_time(after_clock);
  if (is_split(after_clock)) after_clock = after_when = Cursor(tokens);
  auto duration = take_single_duration(after_duration);
  if (duration && duration->unit != SpokenDuration::Unit::time) duration.reset();
  const std::size_t length = std::max({amounts.empty() ? 0 : amount.taken(), after_when.taken(),
                                       after_clock.taken(), duration ? after_duration.taken() : 0});
  if (!amounts.empty() && amount.taken() == length) mention.amounts = amounts;
  if (duration && after_duration.taken() == length) {
    mention.minutes = duration->minutes;
    mention.amounts = {*mention.minutes};
    // Also in hours, if that is how it was said.
    if (duration->minutes >= 60 && (amounts.empty() || amounts[0] != duration->minutes))
      mention.amounts.push_back(duration->minutes / 60.0);
  }
  const std::string_view before = speech.text_of({tokens[0].turn, 0, tokens[0].begin});
  if (before == "-" || before.ends_with(" -")) {
    for (double& figure : mention.amounts) figure = -figure;
  }
  if (when && after_when.taken() == length) {
    mention.when = when;
  } else if (clock && after_clock.taken() == length) {
    mention.when = When{.clock = clock->minutes, .half_day = clock->half_day};
    mention.is_bare = clock->bare;
  }
  return length;
}

}  // namespace

std::vector<Mention> mentions_in(const Speech& speech) {
  std::vector<Mention> mentions;
  std::map<int, int> half_days;  // By the time on the clock.
  for (std::size_t turn = 0; turn < speech.turns().size(); ++turn) {
    if (!speech.is_agents(turn) && !speech.is_persons(turn)) continue;
    const bool has_starter =
        std::ranges::any_of(amount_starters, [&](Mark mark) { return speech.has(mark, {turn}); });
    for (Tokens rest = speech.tokens_of({turn}); !rest.empty();) {
      if (!may_start_mention(speech, rest, has_starter)) {
        rest = rest.subspan(1);
        continue;
      }
      Mention mention;
      const std::size_t length = read_mention(speech, rest, mention);
      if (length > 0) {
        mention.words = {turn, rest[0].begin, rest[length - 1].end};
        if (std::optional<When>& when = mention.when; when && when->clock) {
          if (when->half_day) half_days[*when->clock] = *when->half_day;
          if (const auto known = half_days.find(*when->clock); known != half_days.end())
            when->half_day = known->second;
        }
        mentions.push_back(std::move(mention));
      }
      rest = rest.subspan(std::max<std::size_t>(length, 1));
    }
  }
  return mentions;
}

}  // namespace readback::review
