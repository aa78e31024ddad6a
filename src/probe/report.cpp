#include "probe/report.hpp"

#include <fmt/format.h>
#include <prometheus/gauge.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include "base/text.hpp"
#include "formats/junit.hpp"
#include "media/clips.hpp"

namespace readback::probe {
namespace {

constexpr std::size_t most_listed = 10;

template <typename Figure>
std::optional<Figure> percentile(std::vector<Figure> figures, std::size_t percent) {
  if (figures.empty()) return std::nullopt;
  const auto rank = figures.begin() + static_cast<std::ptrdiff_t>((figures.size() * percent + 99) / 100 - 1);
  std::ranges::nth_element(figures, rank);
  return *rank;
}

// Of the greeting, or of the reply to a turn.
std::vector<Duration> delays_in(std::span<const ProbeCall> calls, std::optional<std::size_t> turn) {
  std::vector<Duration> delays;
  for (const ProbeCall& call : calls) {
    const Figures& figures = call.figures;
    if (const auto delay = !turn                          ? figures.greeting
                           : *turn < figures.turns.size() ? figures.turns[*turn].reply
                                                          : std::nullopt)
      delays.push_back(*delay);
  }
  return delays;
}

Json figures_at(std::span<const ProbeCall> calls, std::size_t percent) {
  Json figures{{"greeting_ms", percentile(delays_in(calls, std::nullopt), percent)},
               {"turns", Json::array()}};
  for (const ProbeCall& call : calls) {
    for (std::size_t turn = figures["turns"].size(); turn < call.figures.turns.size(); ++turn)
      figures["turns"].push_back({{"reply_ms", percentile(delays_in(calls, turn), percent)}});
  }
  return figures;
}

Json load_report(std::span<const ProbeCall> calls) {
  std::vector<std::int32_t> lateness;
  for (const ProbeCall& call : calls)
    lateness.insert(lateness.end(), call.lateness_us.begin(), call.lateness_us.end());
  return {{"calls", calls.size()},
          {"failed", std::ranges::count_if(calls, &ProbeCall::has_failed)},
          {"p95", figures_at(calls, 95)},
          {"frames_late_p99_ms", percentile(std::move(lateness), 99).value_or(0) / 1'000.0}};
}

// Each once, and not too many.
template <typename Item>
std::vector<Item> gathered(const Run& run, std::vector<Item> ProbeCall::* list) {
  std::vector<Item> all;
  for (const ProbeCall& call : run.calls) {
    for (const Item& item : call.*list) {
      if (all.size() < most_listed && std::ranges::count(all, item) == 0) all.push_back(item);
    }
  }
  return all;
}

Json call_report(const ProbeCall& call, bool is_heard) {
  Json turns = Json::array();
  for (const TurnFigures& turn : call.figures.turns) {
    turns.push_back({{"began_ms", length_of(turn.spoken.begin)},
                     {"ended_ms", length_of(turn.spoken.end)},
                     {"reply_ms", turn.reply},
                     {"yield_ms", turn.yielded}});
  }
  Json gaps = Json::array();
  for (const Span gap : call.figures.gaps)
    gaps.push_back({{"at_ms", length_of(gap.begin)}, {"ms", length_of(gap.end - gap.begin)}});
  return {{"call_sid", call.call_sid},
          {"passed", call.failures.empty()},
          {"is_in_audio", is_heard},
          {"admission_ms", call.admission_time},
          {"connect_ms", call.connect_time},
          {"duration_ms", call.duration},
          {"greeting_ms", call.figures.greeting},
          {"turns", turns},
          {"gaps", gaps},
          {"card", call.has_card},
          {"timeline", call.timeline}};
}

std::string figures_in_words(const Json& figures) {
  const auto in_ms = [](const Json& figure) { return figure.is_null() ? "none" : figure.dump() + " ms"; };
  std::string text = "greeting " + in_ms(figures["greeting_ms"]);
  for (const Json& turn : figures["turns"]) text += ", reply " + in_ms(turn["reply_ms"]);
  return text;
}

std::string call_in_words(const ProbeCall& call) {
  std::string text =
      fmt::format("It lasted {:.1f} s, with {}.", std::chrono::duration<double>(call.duration).count(),
                  counted(call.figures.gaps.size(), "gap"));
  for (const TurnFigures& turn : call.figures.turns) {
    if (turn.interrupted)
      text += turn.yielded ? fmt::format(" Interrupted, it went quiet in {} ms.", turn.yielded->count())
                           : " It did not go quiet for the interruption, or was not speaking.";
  }
  if (call.has_card) text += *call.has_card ? " It has a card." : " It has no card.";
  for (const Json& step : call.timeline)
    text += fmt::format("{}{} {} ms", &step == &call.timeline.front() ? "\n  Their timeline: " : ", ",
                        text_member(step, "event"), step["at_ms"].dump());
  return text;
}

}  // namespace

Json summary_of(const Run& run) {
  const std::span<const ProbeCall> calls = run.calls;
  Json summary = figures_at(run.is_load_test ? calls : calls.first(1), 50);
  Json& failures = summary["failures"] = Json::array();
  for (const Failure& failure : gathered(run, &ProbeCall::failures))
    failures.push_back({{"check", failure.check}, {"message", failure.message}});
  summary.update({{"name", run.name},
                  {"started_at", format_time(run.started_at)},
                  {"passed", run.result() != Result::fail},
                  {"result", run.result()},
                  {"warnings", gathered(run, &ProbeCall::warnings)},
                  {"warm", run.is_load_test || calls.size() == 1 ? Json() : figures_at(calls.subspan(1), 50)},
                  {"load", run.is_load_test ? load_report(calls) : Json()}});
  return summary;
}

Json calls_of(const Run& run) {
  Json calls = Json::array();
  const ProbeCall* heard = &run.call_to_hear();
  for (const ProbeCall& call : run.calls) {
    if (calls.size() < most_listed || &call == heard) calls.push_back(call_report(call, &call == heard));
  }
  return calls;
}

std::string narrate(const Run& run, const Terminal& terminal) {
  const Json summary = summary_of(run);
  const Result result = run.result();
  std::string text = fmt::format("{} {}\n",
                                 result == Result::pass   ? terminal.good("PASSED")
                                 : result == Result::fail ? terminal.bad("FAILED")
                                                          : terminal.warning("AUDIO ONLY"),
                                 terminal.strong(one_line(run.name, 100)));
  for (const Json& failure : summary["failures"])
    text += fmt::format("  - {}\n", text_member(failure, "message"));
  if (result == Result::audio_only)
    text += "  The caller heard the service. A full pass needs [session] and [records] too.\n";
  for (const Json& warning : summary["warnings"])
    text += fmt::format("  Warning: {}\n", warning.get<std::string>());
  if (const Json& load = summary["load"]; !load.is_null()) {
    return text + fmt::format(
                      "  {} calls at once, of which {} failed. Our own frames were {} ms late at p99.\n"
                      "  Median: {}\n  p95:    {}\n",
                      load["calls"].dump(), load["failed"].dump(), load["frames_late_p99_ms"].dump(),
                      figures_in_words(summary), figures_in_words(load["p95"]));
  }
  if (!run.calls[0].connect_time) return text;
  text += fmt::format("  First call: {}\n", figures_in_words(summary));
  if (!summary["warm"].is_null())
    text += fmt::format("  Warm calls: {}\n", figures_in_words(summary["warm"]));
  return text + fmt::format("  {}\n", terminal.faint(call_in_words(run.call_to_hear())));
}

std::string junit_of(const Run& run) {
  const std::vector<Failure> failures = gathered(run, &ProbeCall::failures);
  const bool went_through = std::ranges::any_of(run.calls, &ProbeCall::hung_up);
  std::vector<TestCase> tests;
  for (const char* name : names_of(Check{})) {
    const Check check = *from_name<Check>(name);
    TestCase& test = tests.emplace_back(run.name, name);
    for (const Failure& failure : failures)
      test.message += failure.check == check ? failure.message + "\n" : "";
    if (!test.message.empty()) {
      test.result = TestCase::Result::failed;
    } else if ((check == Check::record && !run.checks_record) ||
               (check == Check::hang_up && !run.checks_hang_up) ||
               (check == Check::token && !run.calls[0].token_was_replayed) ||
               (check > Check::admission && !went_through)) {
      test = {run.name, name, TestCase::Result::skipped, "It was not checked."};
    }
  }
  return junit_report("readback probe", tests);
}

std::string wav_of(const Run& run) { return stereo_wav(run.call_to_hear().said, run.call_to_hear().heard); }

std::string metrics_of(std::span<const Json> summaries) {
  prometheus::Registry registry;
  for (const Json& summary : summaries) {
    const auto set = [&](const char* name, const char* help, const Json& value, double scale,
                         prometheus::Labels labels = {}) {
      labels["scenario"] = summary["name"];
      if (!value.is_null())
        prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add(labels).Set(
            value.get<double>() * scale);
    };
    set("readback_probe_passed", "Whether the last run passed.", summary["passed"] == true ? 1 : 0, 1);
    set("readback_probe_audio_only", "Whether it checked only the audio.",
        summary["result"] == Result::audio_only ? 1 : 0, 1);
    set("readback_probe_last_run_timestamp_seconds", "When it started.", parse_time(summary["started_at"]),
        1e-3);
    set("readback_probe_greeting_seconds", "Its time to the greeting.", summary["greeting_ms"], 1e-3);
    for (std::size_t turn = 0; turn < summary["turns"].size(); ++turn)
      set("readback_probe_reply_seconds", "Its time to each reply.", summary["turns"][turn]["reply_ms"], 1e-3,
          {{"turn", std::to_string(turn + 1)}});
  }
  return prometheus::TextSerializer().Serialize(registry.Collect());
}

}  // namespace readback::probe
