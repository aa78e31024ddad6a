#include "formats/written_time.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"

namespace readback {
namespace {

constexpr const char* not_a_date = "is not a date and time that can be read; write it as 2027-01-04 09:30";

// Takes the first match of `pattern` out of `text`.
template <typename... Parts>
bool take(std::string& text, const RE2& pattern, Parts*... parts) {
  return RE2::PartialMatch(text, pattern, parts...) && RE2::Replace(&text, pattern, " ");
}

int number_or_zero(const std::string& digits) { return digits.empty() ? 0 : std::stoi(digits); }

void take_time(std::string& text, WrittenTime& written) {
  static const RE2 clock(
      R"((?:\b|t)(\d{1,2})(?::(\d\d)(?::\d\d(?:[.,]\d+)?)?| ?h(?:eures?)?(?: ?(\d\d))?\b) ?(?:([ap])\.?m\b\.?)? ?(z\b|(?:utc|gmt)\b|[+-]\d\d(?::?\d\d)?$)?)");
  static const RE2 loose_clock(R"(\s(\d{1,2})(?:\.(\d\d))?() ?([ap])\.?m\b\.?())");
  static const RE2 dotted_clock(R"((?:\s)(\d{1,2})\.(\d\d)()()()$)");
  std::string hour;
  std::array<std::string, 2> minutes;
  std::string half;
  std::string zone;
  const auto takes = [&](const RE2& pattern) {
    return take(text, pattern, &hour, minutes.data(), &minutes[1], &half, &zone);
  };
  if (!takes(clock) && !takes(loose_clock) && !takes(dotted_clock)) return;
  int hours = std::stoi(hour);
  const int minute = number_or_zero(minutes[0] + minutes[1]);
  if (hours > (half.empty() ? 23 : 12) || minute > 59)
    throw BadInput("has a time of day that does not exist");
  if (!half.empty()) hours = hours % 12 + (half == "p" ? 12 : 0);
  written.time = 1h * hours + 1min * minute;
  if (zone.empty()) return;
  std::erase(zone, ':');
  const bool is_signed = zone[0] == '+' || zone[0] == '-';
  written.offset = !is_signed ? 0min
                              : (1h * std::stoi(zone.substr(1, 2)) + 1min * number_or_zero(zone.substr(3))) *
                                    (zone[0] == '-' ? -1 : 1);
}

// The end of "9:00-10:00", which is no offset from UTC unless the rest is as a program writes it.
void take_end_of_range(std::string& text, WrittenTime& written) {
  static const RE2 range(
      R"((.*\s\d{1,2}(?::\d\d| ?h ?\d*)( ?[ap]m|)) ?(?:-|–|a|to) ?(\d{1,2}(?::\d\d| ?h ?\d*)( ?[ap]m|)))");
  static const RE2 year_first(R"( \d{4}-\d\d-\d\d (\d\d:\d\d) ?-(\d\d:\d\d))");
  std::string start;
  std::string end;
  if (RE2::FullMatch(text, year_first, &start, &end) && end <= start) return;
  std::array<std::string, 2> halves;
  if (!RE2::FullMatch(text, range, &start, halves.data(), &end, &halves[1])) return;
  if (halves[0].empty() != halves[1].empty()) throw BadInput(not_a_date);
  WrittenTime last;
  take_time(end, last);
  written.until = last.time;
  text = start;
}

int month_named(const std::string& word) {
  static constexpr std::array<std::array<std::string_view, 2>, 12> names{{{"january", "janvier"},
                                                                          {"february", "fevrier"},
                                                                          {"march", "mars"},
                                                                          {"april", "avril"},
                                                                          {"may", "mai"},
                                                                          {"june", "juin"},
                                                                          {"july", "juillet"},
                                                                          {"august", "aout"},
                                                                          {"september", "septembre"},
                                                                          {"october", "octobre"},
                                                                          {"november", "novembre"},
                                                                          {"december", "decembre"}}};
  const auto fits = [&](const auto& month) {
    return month[0].starts_with(word) || month[1].starts_with(word);
  };
  return std::ranges::count_if(names, fits) == 1
             ? static_cast<int>(std::ranges::find_if(names, fits) - names.begin()) + 1
             : 0;
}

const RE2& numeric_date() {
  static const RE2 pattern(R"(\b(\d{1,2})([/.-])(\d{1,2})[/.-](\d{4}|\d\d)\b)");
  return pattern;
}

void take_date(std::string& text, std::optional<DateOrder> order, WrittenTime& written) {
  static const RE2 year_first(R"(\b(\d{4})[/.-](\d{1,2})[/.-](\d{1,2})\b)");
  static const RE2 day_then_month(
      R"(\b(\d{1,2})(?:er|st|nd|rd|th)?[ ./-]*(?:of )?([a-z]{3,})[ .,/-]+(\d{4}|\d\d)\b)");
  static const RE2 month_then_day(R"(\b([a-z]{3,})[ .]+(\d{1,2})(?:st|nd|rd|th)?[ ,]+(\d{4})\b)");
  int year = 0;
  int month = 0;
  int day = 0;
  std::string word;
  if (take(text, year_first, &year, &month, &day)) {
  } else if (take(text, numeric_date(), &day, &word, &month, &year)) {
    // Nobody who puts the month first writes dots.
    if (!order && word != "." && day != month && day <= 12 && month <= 12)
      throw BadInput("could be day first or month first; say which, or set the practice's country");
    if (order == DateOrder::month_first || (!order && month > 12)) std::swap(day, month);
  } else if (take(text, day_then_month, &day, &word, &year) ||
             take(text, month_then_day, &word, &day, &year)) {
    month = month_named(word);
  } else {
    return;
  }
  const cctz::civil_day date(year < 100 ? 2000 + year : year, month, day);
  if (date.month() != month || date.day() != day || date.year() < 1970 || date.year() > 2200)
    throw BadInput("has a date that does not exist");
  written.day = date;
}

}  // namespace

std::optional<DateOrder> order_shown_by(const std::string& text) {
  int first = 0;
  int second = 0;
  std::string mark;
  if (!RE2::PartialMatch(text, numeric_date(), &first, &mark, &second) || (first > 12) == (second > 12))
    return std::nullopt;
  return first > 12 ? DateOrder::day_first : DateOrder::month_first;
}

WrittenTime read_written_time(const std::string& text, std::optional<DateOrder> order) {
  static const RE2 serial(R"([2-7]\d{4}([.,]\d+)?|0[.,]\d{3,})");
  static const RE2 compact(R"(^(\d{4})(\d\d)(\d\d)[t ]?(\d\d)(\d\d)(?:\d\d)?)");
  static const RE2 fillers(
      R"(\b(a|at|le|on|(mon|tue|wed|thu|fri|sat|sun|lun|mar|mer|jeu|ven|sam|dim)[a-z]*)\b|[\s,.@-])");
  std::string rest =
      RE2::FullMatch(text, serial) ? spreadsheet_time(std::stod(replaced(text, ",", "."))) : text;
  rest = without_accents(rest);
  RE2::Replace(&rest, compact, R"(\1-\2-\3 \4:\5)");
  rest.insert(0, " ");
  WrittenTime written;
  take_end_of_range(rest, written);
  take_time(rest, written);
  take_date(rest, order, written);
  RE2::GlobalReplace(&rest, fillers, "");
  if (!rest.empty() || (!written.day && !written.time)) throw BadInput(not_a_date);
  return written;
}

std::string spreadsheet_time(double days) {
  const cctz::civil_minute time = cctz::civil_minute(1899, 12, 30) + std::llround(days * 24 * 60);
  const std::string text = format_civil(time);
  if (days < 1) return text.substr(11);
  return days == std::floor(days) ? text.substr(0, 10) : text;
}

}  // namespace readback
