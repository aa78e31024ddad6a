#include "review/report.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "language/redaction.hpp"

namespace readback::review {
namespace {

// A list in braces would copy each value.
template <typename Value, typename... Rest>
void put(Json& object, const char* key, Value&& value, Rest&&... rest) {
  object.emplace(key, std::forward<Value>(value));
  if constexpr (sizeof...(rest) > 0) put(object, std::forward<Rest>(rest)...);
}

Json pauses_report(const std::vector<Pause>& pauses) {
  Json list = Json::array();
  for (const Pause& pause : pauses) put(list.emplace_back(), "turn", pause.turn, "ms", pause.length);
  return list;
}

Json timing_report(const Timing& timing) {
  Json report;
  put(report, "measured_from", timing.from_ends ? "end" : "start", "median_ms", timing.median, "p95_ms",
      timing.p95, "delays", pauses_report(timing.delays), "gaps", pauses_report(timing.gaps), "overlaps",
      timing.from_ends ? pauses_report(timing.overlaps) : Json());
  return report;
}

Json evidence_report(const Evidence& evidence) {
  Json report;
  put(report, "field", evidence.field, "recipient", evidence.recipient, "value", evidence.value, "status",
      evidence.status, "reason", evidence.reason, "turn",
      evidence.words ? Json(evidence.words->turn) : Json(), "quote",
      evidence.words ? Json(evidence.words->quote) : Json());
  if (evidence.citation)
    put(report["citation"], "turn", evidence.citation->turn, "quote", evidence.citation->quote);
  return report;
}

std::string timing_in_words(const std::optional<Timing>& timing) {
  if (!timing) return "Timing: not measured.";
  const auto seconds = [](Duration length) { return std::chrono::duration<double>(length).count(); };
  return fmt::format(
      "Reply delay: median {:.1f} s, p95 {:.1f} s, from the {}. Gaps over 4 s: {}. Talking over: {}.",
      seconds(timing->median), seconds(timing->p95),
      timing->from_ends ? "end of their turn" : "start of their turn, so with their speech",
      timing->gaps.size(), timing->from_ends ? std::to_string(timing->overlaps.size()) : "not measured");
}

}  // namespace

Json summary_of(const Review& review) {
  const CallRecord& call = review.call;
  Json flags = Json::array();
  for (std::size_t index = 0; index < names_of(Flag{}).size(); ++index) {
    if ((review.flags & bit_of(static_cast<Flag>(index))) != 0) flags.emplace_back(static_cast<Flag>(index));
  }
  Json summary;
  put(summary, "id", call.id, "source", call.source, "called_at",
      call.called_at ? Json(format_time(*call.called_at)) : Json(), "verdict", review.verdict, "reasons",
      review.reasons, "flags", std::move(flags), "claimed", call.claimed, "confidence", call.confidence);
  return summary;
}

void add_findings(const Review& review, Json& report) {
  Json& evidence = report["evidence"] = Json::array();
  for (const Evidence& leaf : review.evidence) evidence.push_back(evidence_report(leaf));
  for (std::size_t duty = 0; duty < review.compliance.size(); ++duty) {
    const DutyCheck& check = review.compliance.at(duty);
    put(report["compliance"].emplace_back(), "check", static_cast<Duty>(duty), "result", check.result, "turn",
        check.turn);
  }
  report["timing"] = review.timing ? timing_report(*review.timing) : Json();
}

void add_transcript(const Review& review, Json& report) {
  Json attempts = Json::array();
  Json turns = Json::array();
  for (const Leg& leg : review.call.legs) {
    for (std::size_t turn = 0; turn < leg.turns.size(); ++turn) {
      put(turns.emplace_back(), "speaker", leg.turns[turn].speaker, "text", leg.turns[turn].text, "attempt",
          attempts.size(), "start_ms", leg.times[turn].start, "end_ms", leg.times[turn].end);
    }
    put(attempts.emplace_back(), "recipient", leg.recipient, "status", leg.status);
  }
  put(report, "task", one_line(redact(review.call.task), 2'000), "attempts", std::move(attempts), "turns",
      std::move(turns));
}

std::string narrate(const Review& review, const Terminal& terminal) {
  std::string text = fmt::format("{} {}\n",
                                 review.verdict == Verdict::approve  ? terminal.good("APPROVE    ")
                                 : review.verdict == Verdict::reject ? terminal.bad("REJECT     ")
                                                                     : terminal.warning("NEEDS HUMAN"),
                                 terminal.strong(review.call.id));
  for (const std::string& reason : review.reasons) text += fmt::format("  - {}\n", reason);
  const auto show = [&](const Evidence& evidence, const char* whose, const Citation& words) {
    const std::string line =
        fmt::format(R"({} = {}: {} turn {}, "{}")", evidence.field, to_line(evidence.value), whose,
                    words.turn, one_line(words.quote, 80));
    text += fmt::format("  {}\n", terminal.faint(one_line(line, 300)));
  };
  for (const Evidence& evidence : review.evidence) {
    if (evidence.words)
      show(evidence, evidence.status == Support::supported ? "supported by" : "see", *evidence.words);
    if (evidence.citation) show(evidence, "the model points to", *evidence.citation);
  }
  return text + fmt::format("  {}\n\n", terminal.faint(timing_in_words(review.timing)));
}

TestCase test_case_of(const Review& review, const std::string& file, bool fails_too) {
  using Result = TestCase::Result;
  if (review.verdict == Verdict::approve) return {file, review.call.id};
  return {file, review.call.id,
          review.verdict == Verdict::reject || fails_too ? Result::failed : Result::skipped,
          fmt::format("{}: {}", name_of(review.verdict), fmt::join(review.reasons, "\n"))};
}

}  // namespace readback::review
