#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/job.hpp"
#include "oncall/alert.hpp"
#include "oncall/ladder.hpp"
#include "oncall/page_script.hpp"
#include "oncall/schedule.hpp"

namespace readback {

struct OnCallSettings {
  std::string caller;  // Who the agent says that it calls for.
  std::vector<Ladder> ladders;
  std::map<std::string, Schedule> schedules;
  std::map<std::string, PageScript> scripts;

  // Null when there is none.
  const Ladder* find_ladder(std::string_view id) const;

  // The ladder that an alert asks for, with its script. What it asks for wrongly gives the default, since
  // it must still page, and joins the alert's own warning in `warnings`. There must be a ladder.
  Ladder ladder_for(const Alert& alert, std::vector<std::string>& warnings) const;

  // The call for a rung of `ladder` at `time`, about `alert` and the `more` others with it.
  CallPlan plan_call(const Ladder& ladder, std::size_t rung, const AlertText& alert, std::size_t more,
                     const People& people, Instant time) const;
};

// From the [oncall] table, which may be absent. `carriers` are the names that a ladder may use.
OnCallSettings read_oncall_settings(const Setting& table, const std::string& caller, const People& people,
                                    const std::vector<std::string>& carriers);

}  // namespace readback
