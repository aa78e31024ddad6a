#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/judge.hpp"
#include "review/call_record.hpp"
#include "review/settings.hpp"

// Checks a finished call against its own transcript. Pure: any thread may call it.
namespace readback::review {

enum class Verdict { approve, needs_human, reject };
constexpr auto names_of(Verdict /*tag*/) { return std::array{"approve", "needs_human", "reject"}; }

// The kinds of finding. Their order is stored.
enum class Flag {
  not_final,
  nobody_reached,
  voicemail,
  wrong_person,
  no_transcript,
  no_result,
  carrier_doubt,
  schema,
  contradicted,
  unsupported,
  needs_reading,
  no_disclosure,
  late_disclosure,
  ignored_stop,
  secret_spoken,
  details_to_mailbox,
  details_before_identity,
  false_assurance,
  other_language,
  gap,
  overlap,
};
constexpr auto names_of(Flag /*tag*/) {
  return std::array{"not_final",
                    "nobody_reached",
                    "voicemail",
                    "wrong_person",
                    "no_transcript",
                    "no_result",
                    "carrier_doubt",
                    "schema",
                    "contradicted",
                    "unsupported",
                    "needs_reading",
                    "no_disclosure",
                    "late_disclosure",
                    "ignored_stop",
                    "secret_spoken",
                    "details_to_mailbox",
                    "details_before_identity",
                    "false_assurance",
                    "other_language",
                    "gap",
                    "overlap"};
}

using Flags = std::uint32_t;
constexpr Flags bit_of(Flag flag) { return Flags{1} << static_cast<unsigned>(flag); }

// A reason quotes no speech, so it may outlive the transcript.
struct Finding {
  Flag flag;
  Verdict weight;  // The best verdict that it leaves open.
  std::string reason;
};

enum class Support { supported, contradicted, unsupported, needs_reading, ignored };
constexpr auto names_of(Support /*tag*/) {
  return std::array{"supported", "contradicted", "unsupported", "needs_reading", "ignored"};
}

struct Citation {
  std::size_t turn = 0;
  std::string quote;  // Verbatim in that turn.
};

// What the transcript says to one leaf of a result.
struct Evidence {
  Support status = Support::needs_reading;
  std::string reason;
  std::optional<Citation> words;
  std::string field;
  Json value;
  std::optional<std::size_t> recipient;
  std::optional<Citation> citation;  // A model's.
};

enum class Duty { disclosure, stop, secrets, details, assurance };
constexpr auto names_of(Duty /*tag*/) {
  return std::array{"disclosure", "stop", "secrets", "details", "assurance"};
}

struct DutyCheck {
  enum class Result { not_checked, passed, failed };
  Result result = Result::not_checked;
  std::optional<std::size_t> turn;
};
constexpr auto names_of(DutyCheck::Result /*tag*/) { return std::array{"not_checked", "passed", "failed"}; }
using Compliance = std::array<DutyCheck, names_of(Duty{}).size()>;

struct Pause {
  std::size_t turn = 0;
  Duration length{};
};

struct Timing {
  bool from_ends = false;  // Otherwise a delay runs from the start of the person's turn.
  Duration median{};
  Duration p95{};
  std::vector<Pause> delays;
  std::vector<Pause> gaps;
  std::vector<Pause> overlaps;  // Only `from_ends`.
};

// Its turns, id and values are redacted. Of its call, the results and schemas are gone, and the task is raw.
struct Review {
  CallRecord call;
  Verdict verdict = Verdict::needs_human;
  std::vector<std::string> reasons;  // The gravest first.
  Flags flags = 0;
  std::vector<Evidence> evidence;
  Compliance compliance;
  std::optional<Timing> timing;
};

// `asked` is for a caller that knows what the recipient was asked, and ties every field to it.
Review review_call(CallRecord call, const Rules& rules, const Judge& judge,
                   const std::optional<Question>& asked = std::nullopt);

}  // namespace readback::review
