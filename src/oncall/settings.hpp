#pragma once

#include <map>
#include <string>
#include <vector>

#include "carriers/carrier_settings.hpp"
#include "oncall/alert.hpp"
#include "oncall/ladder.hpp"
#include "oncall/page_script.hpp"
#include "oncall/schedule.hpp"

namespace readback {

// Sends the alerts that fit it up a ladder. An empty list fits everything.
struct AlertRoute {
  std::vector<std::string> services;  // Shell patterns, in lower case.
  std::vector<std::string> severities;
  std::string ladder;
};

struct Heartbeat {
  std::string id;
  Duration every{};
  std::string title;
  std::string service;
  std::string severity;
  std::string ladder;
};

struct OnCallSettings {
  std::string caller;  // Who the agent says that it calls for.
  std::vector<Ladder> ladders;
  std::vector<AlertRoute> routes;
  std::vector<Heartbeat> heartbeats;
  std::map<std::string, Schedule> schedules;
  std::map<std::string, PageScript> scripts;
  std::map<std::string, std::string> mapping_files;  // By the name in their hook's address.

  // Null when there is none.
  const Ladder* find_ladder(std::string_view id) const;

  // The ladder that an alert names, or that of the first route to fit it, or the default; with the alert's
  // script. What it names wrongly is passed over, since it must still page. There must be a ladder.
  Ladder ladder_for(const Alert& alert) const;
  std::vector<std::string> warnings_about(const Alert& alert) const;
  // An incident's ladder with any edits made to it since.
  Ladder as_it_is_now(const Ladder& ladder) const;

  // The usual words in a person's own language serve them better than special ones in another.
  const PageScript& script_for(const std::string& id, const Person& person) const;
};

// From the [oncall] table, which may be absent. A ladder may name only the `carriers` that are set up.
OnCallSettings read_oncall_settings(const Setting& table, const std::string& caller, const People& people,
                                    const CarrierSettings& carriers);

}  // namespace readback
