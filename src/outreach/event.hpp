#pragma once

#include <map>
#include <set>
#include <vector>

#include "calls/text_template.hpp"
#include "engine/job.hpp"
#include "outreach/notice.hpp"

// An event as its file describes it. docs/outreach.md gives the format.
namespace readback::outreach {

enum class Number { primary, alternate };
constexpr auto names_of(Number /*tag*/) { return std::array{"primary", "alternate"}; }

struct CallRung {
  Number number = Number::primary;
  Duration after{};  // The end of the call before.
};

struct StageTimes {
  NoticeStage stage = NoticeStage::advance;
  Instant opens;
  Instant closes;
};

// What a forecast assumes until there are calls to go by.
struct Assumptions {
  int answer_percent = 60;
  int confirm_percent = 90;  // Of those who answer.
  Duration call_length = 75s;
};

inline constexpr std::array<std::string_view, 5> notice_placeholders{"name", "caller", "address", "starts",
                                                                     "ends"};

struct OutreachEvent {
  // The first stage decides the visits, and closes at the cutoff.
  NoticeStage first_stage() const { return stages.front().stage; }
  Instant cutoff() const { return stages.front().closes; }
  // Its calls also end when the next stage opens.
  Instant first_calls_end() const {
    return stages.size() > 1 ? std::min(cutoff(), stages[1].opens) : cutoff();
  }
  // Nothing when its quiet hours are lifted.
  std::optional<CallPolicy::Window> calling_hours(NoticeStage stage) const;

  std::string source;  // The TOML.
  std::string key;
  std::string name;
  std::string utility;  // Empty for the organisation.
  cctz::time_zone zone;
  std::string country;  // These two may be empty.
  std::string locale;
  Instant starts;
  Instant ends;
  std::vector<StageTimes> stages;
  std::set<NoticeStage> quiet_hours_lifted;
  std::vector<CallRung> ladder;
  Assumptions assumptions;
  std::map<std::pair<NoticeStage, std::string>, TextTemplate> messages;  // By stage and language.
};

// Relative times count from `anchor`. Throws BadInput with the file, line and setting.
OutreachEvent read_event(std::string source, const std::string& file, Instant anchor);

// Throws BadInput when no call could be placed before the cutoff.
void refuse_if_late(const OutreachEvent& event, const std::string& file, Instant now);

Json event_report(const OutreachEvent& event);

}  // namespace readback::outreach
