#pragma once

#include <functional>
#include <string>

#include "net/http.hpp"

namespace readback {

// The fact in which a mapping gives the PagerDuty incident that an alert came from.
inline constexpr const char* pagerduty_incident_fact = "pagerduty_incident";

struct PagerDutyAccount {
  std::string base_url;
  std::string token;
  std::string from;  // The email address of one of the account's users.
};

struct PagerDutyNote {
  std::string incident;
  std::string text;
  std::string marker;  // Unique to this note.
};

// Adds the note. PagerDuty has no idempotency key, so when it `may_exist` its marker is looked for first.
void add_pagerduty_note(Transport& transport, const PagerDutyAccount& account, const PagerDutyNote& note,
                        bool may_exist, const std::function<void(HttpResult)>& done);

}  // namespace readback
