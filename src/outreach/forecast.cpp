#include "outreach/forecast.hpp"

#include <fmt/format.h>

#include <cmath>
#include <queue>
#include <random>

#include "base/text.hpp"
#include "engine/guards.hpp"
#include "outreach/playbook.hpp"

namespace readback::outreach {
namespace {

// The assumed rates weigh as much as this many real calls.
constexpr double weight_of_assumptions = 30;
constexpr int any_number_of_lines = 1 << 16;
// Lines are enough when more would reach hardly anybody else.
constexpr double nearly_all = 0.995;

class Rehearsal {
 public:
  struct Ending {
    double reached = 0;
    double calls = 0;
  };

  Rehearsal(const OutreachEvent& event, const Outlook& outlook, Instant now)
      : event_(event), outlook_(outlook), now_(now) {
    const auto rate = [&](std::int64_t seen, double assumed) {
      return (static_cast<double>(seen) + weight_of_assumptions * assumed) /
             (static_cast<double>(outlook.calls) + weight_of_assumptions);
    };
    const double answers = event.assumptions.answer_percent / 100.0;
    const double confirms = answers * event.assumptions.confirm_percent / 100.0;
    confirm_rate = std::min(rate(outlook.confirmations, confirms), 1.0);
    const double answer_rate = confirm_rate + rate(outlook.other_answers, answers - confirms);
    // Each try has its result drawn once, so that two rehearsals differ only by their lines and hours.
    std::mt19937 random(1);
    results_.resize(outlook.sample.empty() ? 0 : forecast_sample * event.ladder.size());
    for (Result& result : results_) {
      const double draw = static_cast<double>(random()) / std::mt19937::max();
      result = draw <= confirm_rate  ? Result::acknowledged
               : draw <= answer_rate ? Result::unconfirmed
                                     : Result::no_answer;
    }
  }

  Ending play(int lines, Duration pace, const std::optional<CallPolicy::Window>& hours) const {
    if (outlook_.sample.empty()) return {};
    const double weight = static_cast<double>(outlook_.to_ring) / forecast_sample;
    const Duration length = event_.assumptions.call_length;
    // All the lines are as one, which is that much quicker.
    const auto gap = std::chrono::round<Duration>(std::max(length * weight / lines, pace * weight));
    const auto prospect = [&](std::size_t index) -> const Prospect& {
      return outlook_.sample[index * outlook_.sample.size() / forecast_sample];
    };

    using Waiting = std::pair<Instant, std::size_t>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue;
    std::vector<HouseholdNotice> notices(forecast_sample);
    for (std::size_t index = 0; index < notices.size(); ++index) {
      notices[index].rung = prospect(index).rung;
      queue.emplace(prospect(index).due, index);
    }
    Ending ending;
    for (Instant line_free = now_; !queue.empty();) {
      const auto [due, index] = queue.top();
      queue.pop();
      const Instant start = std::max(due, line_free);
      if (start >= event_.first_calls_end()) break;
      if (const auto opening = hours ? window_opening(*hours, prospect(index).zone, start) : std::nullopt) {
        queue.emplace(*opening, index);
        continue;
      }
      line_free = start + gap;
      HouseholdNotice& notice = notices[index];
      after_dial(notice, "");
      after_call(notice, {results_[index * event_.ladder.size() + notice.rung]},
                 {event_.ladder, start + length, prospect(index).has_alternate, true});
      const double calls = weight * share_in_time(start, gap, hours, prospect(index).zone);
      ending.calls += calls;
      ending.reached += calls * confirm_rate;
      if (notice.state == State::waiting) queue.emplace(notice.due, index);
    }
    return ending;
  }

  double confirm_rate = 0;

 private:
  // On few lines one try stands for hours of calls, which the evening or the cutoff may cut short.
  double share_in_time(Instant start, Duration span, const std::optional<CallPolicy::Window>& hours,
                       const cctz::time_zone& zone) const {
    if (span < 1min) return 1;
    Instant end = std::min(start + span, event_.first_calls_end());
    if (hours)
      end = std::min(end, from_local(cctz::civil_second(cctz::civil_day(to_local(start, zone))) +
                                         whole_seconds(hours->closes),
                                     zone));
    return std::chrono::duration<double>(end - start) / span;
  }

  const OutreachEvent& event_;
  const Outlook& outlook_;
  Instant now_;
  std::vector<Result> results_;
};

}  // namespace

Forecast forecast(const OutreachEvent& event, const Outlook& outlook, const CarrierLimits& limits,
                  Instant now) {
  const Rehearsal rehearsal(event, outlook, now);
  const auto hours = event.calling_hours(event.first_stage());
  const int lines = limits.concurrency - limits.kept_for_urgent;
  const Rehearsal::Ending as_set = rehearsal.play(lines, limits.pace, hours);
  const double at_best = rehearsal.play(any_number_of_lines, 0s, hours).reached;

  const auto is_enough = [&](int count) {
    return rehearsal.play(count, limits.pace, hours).reached >= at_best * nearly_all;
  };
  int enough = any_number_of_lines;
  for (int step = enough / 2; step > 0; step /= 2) {
    if (is_enough(enough - step)) enough -= step;
  }
  return {
      .households = outlook.households,
      .reached = outlook.reached + std::llround(as_set.reached),
      .lines = lines,
      .reached_with_enough_lines = outlook.reached + std::llround(std::max(at_best, as_set.reached)),
      .lines_enough = enough < any_number_of_lines ? std::optional(enough) : std::nullopt,
      .lost_to_quiet_hours = std::max(std::llround(rehearsal.play(lines, limits.pace, std::nullopt).reached) -
                                          std::llround(as_set.reached),
                                      0LL),
      .confirm_percent = static_cast<int>(std::lround(100 * rehearsal.confirm_rate)),
      .calls = std::llround(as_set.calls)};
}

std::string forecast_in_words(const Forecast& forecast) {
  const std::string enough =
      forecast.lines_enough
          ? fmt::format("{} would be enough to reach all who can be, about {}.",
                        counted(*forecast.lines_enough, "line"), forecast.reached_with_enough_lines)
          : "At the carrier's pace, no number of lines would be enough.";
  return fmt::format(
      "Forecast: on {}, with {}% of calls confirming, about {} of {} are reached by the cutoff. {} Quiet "
      "hours cost {}.",
      counted(forecast.lines, "line"), forecast.confirm_percent, forecast.reached,
      counted(forecast.households, "household"), enough, counted(forecast.lost_to_quiet_hours, "household"));
}

}  // namespace readback::outreach
