#pragma once

#include <atomic>
#include <map>
#include <optional>
#include <string>

#include "oncall/intake.hpp"
#include "site/site.hpp"

namespace readback {

// The mappings that the hooks serve, compiled, by name.
using AlertSources = std::map<std::string, AlertSource>;
// Throws BadInput when one of the configuration's does not load.
AlertSources load_alert_sources(const OnCallSettings& settings);

// What on-call's routes have to work with.
struct OnCallSite {
  const Site& site;
  const OnCallSettings& settings;
  Intake& intake;         // The writer's.
  AlertSources& sources;  // The network thread's.
  std::optional<std::string> pagerduty_secret;
  std::atomic<std::int64_t>& backlog;  // Payloads that are stored and not yet admitted.
};

// `oncall` must outlive them.
void add_intake_routes(Routes& routes, const OnCallSite& oncall);
void add_incident_routes(Routes& routes, const OnCallSite& oncall);
void add_schedule_routes(Routes& routes, const OnCallSite& oncall);

// The statuses of a list that is not filtered, or is filtered by `open` or by one status.
std::vector<std::string> statuses_for(const std::string& filter);

// An `incident_report` with its timeline.
Json incident_in_full(Database& database, const std::string& incident);

}  // namespace readback
