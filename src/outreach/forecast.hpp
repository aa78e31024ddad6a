#pragma once

#include "carriers/carrier.hpp"
#include "outreach/event.hpp"

// How far the first stage will get by the cutoff, from running the playbook on a sample of the households.
namespace readback::outreach {

inline constexpr std::int64_t forecast_sample = 1'000;

// A household that is still to be rung.
struct Prospect {
  cctz::time_zone zone;
  bool has_alternate = false;
  int rung = 0;
  Instant due;
};

struct Outlook {
  std::vector<Prospect> sample;
  std::int64_t to_ring = 0;  // How many the sample stands for.
  std::int64_t households = 0;
  std::int64_t reached = 0;  // So far.
  // The calls that have ended, and how many of them confirmed, or otherwise found a person.
  std::int64_t calls = 0;
  std::int64_t confirmations = 0;
  std::int64_t other_answers = 0;
};

struct Forecast {
  std::int64_t households = 0;
  std::int64_t reached = 0;
  int lines = 0;
  std::int64_t reached_with_enough_lines = 0;
  std::optional<int> lines_enough;
  std::int64_t lost_to_quiet_hours = 0;
  int confirm_percent = 0;
  std::int64_t calls = 0;
};
READBACK_JSON_MEMBERS(Forecast, households, reached, lines, reached_with_enough_lines, lines_enough,
                      lost_to_quiet_hours, confirm_percent, calls)

// The same input always gives the same forecast.
Forecast forecast(const OutreachEvent& event, const Outlook& outlook, const CarrierLimits& limits,
                  Instant now);

std::string forecast_in_words(const Forecast& forecast);

}  // namespace readback::outreach
