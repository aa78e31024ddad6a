#include "probe/run.hpp"

#include <fmt/format.h>

#include "probe/errands.hpp"
#include "probe/streams.hpp"

namespace readback::probe {
namespace {

void hold_to_limits(const Limits& limits, ProbeCall& call) {
  const auto hold = [&](const std::string& what, std::optional<Duration> figure,
                        std::optional<Duration> limit) {
    if (!limit || (figure && figure <= limit)) return;
    call.fail(Check::limits, figure ? fmt::format("{} took {} ms, past the limit of {} ms.", what,
                                                  figure->count(), limit->count())
                                    : fmt::format("{} never came.", what));
  };
  const Figures& figures = call.figures;
  hold("The greeting", figures.greeting, limits.greeting);
  for (std::size_t index = 0; index < figures.turns.size(); ++index) {
    const TurnFigures& turn = figures.turns[index];
    hold(fmt::format("The reply to turn {}", index + 1), turn.reply, limits.reply);
    if (turn.interrupted) hold(fmt::format("Silence for turn {}", index + 1), turn.yielded, limits.yielding);
    if (!turn.reply && !limits.reply)
      call.warnings.push_back(fmt::format("The reply to turn {} never came.", index + 1));
  }
  for (const Span gap : figures.gaps) hold("A gap", length_of(gap.end - gap.begin), limits.gap);
  if (limits.needs_card && call.has_card == false) call.fail(Check::limits, "The call has no card.");
}

void place(const Scenario& scenario, std::span<ProbeCall> calls, bool tries_token_again,
           const ShouldStop& should_stop) {
  gain_admission(scenario, calls);
  hold_calls(scenario, calls, should_stop);
  check_records(scenario, calls);
  for (ProbeCall& call : calls) {
    if (call.hung_up && call.figures.heard_anything) hold_to_limits(scenario.limits, call);
  }
  // After the records are counted, since a second stream may leave one too.
  if (ProbeCall& first = calls[0];
      tries_token_again && first.hung_up && !first.token.empty() && !should_stop())
    replay_token(scenario, first);
  clean_up(scenario, calls);
}

}  // namespace

Result Run::result() const {
  return std::ranges::any_of(calls, &ProbeCall::has_failed) ? Result::fail
         : checks_record && checks_hang_up                  ? Result::pass
                                                            : Result::audio_only;
}

const ProbeCall& Run::call_to_hear() const {
  const auto failed = std::ranges::find_if(calls, &ProbeCall::has_failed);
  return failed == calls.end() ? calls.front() : *failed;
}

Run run_probe(const Scenario& scenario, int at_once, const ShouldStop& should_stop) {
  Run run{scenario.name,
          SystemClock().now(),
          scenario.records.has_value(),
          scenario.session.has_value(),
          at_once > 1,
          std::vector<ProbeCall>(at_once)};
  place(scenario, run.calls, scenario.token.is_one_time, should_stop);
  for (int warm = 0;
       warm < scenario.warm_calls && at_once == 1 && run.result() != Result::fail && !should_stop(); ++warm)
    place(scenario, {&run.calls.emplace_back(), 1}, false, should_stop);
  return run;
}

}  // namespace readback::probe
