#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/options.hpp"
#include "app/retention.hpp"
#include "appointments/book/practice.hpp"
#include "assist/gemini.hpp"
#include "base/error.hpp"
#include "carriers/calle/client.hpp"
#include "judge/judge.hpp"
#include "line/settings.hpp"
#include "oncall/destinations.hpp"
#include "oncall/settings.hpp"
#include "outreach/settings.hpp"
#include "people/people.hpp"
#include "probe/schedule.hpp"
#include "review/settings.hpp"
#include "sandbox/guests.hpp"
#include "sandbox/live/repertoire.hpp"
#include "sandbox/scripted_people.hpp"
#include "switchboard/webhook.hpp"

namespace readback {

// The whole configuration file, checked. docs/configuration.md describes it.
struct Configuration {
  // Those that a job may use.
  std::set<std::string> carriers_in_use() const;

  std::string source;  // What to call it in a message.
  People people;
  Judge judge;
  House house;
  CarrierSettings carriers;
  OnCallSettings oncall;
  AppointmentSettings appointments;
  outreach::OutreachSettings outreach;
  review::ReviewSettings review;
  line::LineSettings line;
  std::vector<probe::Schedule> probes;
  Retention retention;
  WriteBackSettings write_back;
  std::string public_url;  // Where others reach the service. May be empty.
  AssistSettings assist;
  std::vector<ScriptedPerson> scripted_people;
  GuestScripts guest_scripts;
  std::vector<LiveExchange> live_exchanges;
};

// Throws BadInput with the file, line and setting of the first fault.
Configuration parse_configuration(std::string_view text, const std::string& source);

// From --config or the usual place. With none, the sandbox gets a sample team, and live mode an error.
Configuration load_configuration(const CommonOptions& options, Mode mode, bool for_service = false);

// The same, for a command that needs a ladder.
Configuration load_for_paging(const CommonOptions& options, Mode mode);

// For a command that rings nobody: with no file, the defaults.
Configuration load_without_samples(const CommonOptions& options);

// One of the files in samples/.
std::string sample_file(std::string_view name);

}  // namespace readback
