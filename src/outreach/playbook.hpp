#pragma once

#include "engine/job.hpp"
#include "outreach/event.hpp"

// What each thing that happens does to a household's notice. Pure: real runs and forecasts share it.
namespace readback::outreach {

// What a notice's next step depends on, beyond itself.
struct Course {
  const std::vector<CallRung>& ladder;
  Instant now;
  bool has_alternate = false;
  bool leads_to_visits = false;
  bool is_over = false;  // Its stage is.
};

struct CallEnd {
  Result result = Result::unknown;
  std::string intent;
  bool spoke = true;  // Somebody at the far end did.
  bool opted_out = false;
  std::string quote;
  std::optional<Duration> call_back_in;
  event::Fault fault = event::Fault::passing;
};

// No more calls: a visit, or where there are none, the end.
void end_calls(HouseholdNotice& notice, const Course& course);
void after_dial(HouseholdNotice& notice, const std::string& intent);
void after_call(HouseholdNotice& notice, const CallEnd& call, const Course& course);
// Unless it is settled some other way.
void confirm(HouseholdNotice& notice, const std::string& intent, const std::string& quote);
void after_contradiction(HouseholdNotice& notice, const std::string& intent, const Course& course);

}  // namespace readback::outreach
