#pragma once

#include <optional>
#include <string>
#include <vector>

#include "appointments/campaigns/runner.hpp"

namespace readback {

inline constexpr std::size_t most_recipients = 1'000;

enum class CallingRefusal { outside_window, closed_day };
constexpr auto names_of(CallingRefusal /*tag*/) { return std::array{"outside_window", "closed_day"}; }

std::optional<CallingRefusal> calling_refusal(const Practice& practice, Instant now);
// The same in a sentence.
std::optional<std::string> why_no_calls_now(const Diary& diary);

// A campaign before it is started, with those marked who would be skipped.
struct Launch {
  Launch(const Diary& diary, Campaign planned, std::vector<Recipient> listed);

  // Changes with anything that its preview shows.
  std::string digest(const Diary& diary) const;

  Campaign campaign;
  std::vector<Recipient> recipients;
  std::optional<std::string> refusal;
};

// It must have no refusal.
Campaign start_launch(Runner& runner, Launch launch, const std::string& by);

// The appointments with a client on `day` that are still to come.
std::vector<Appointment> visits_on(const Diary& diary, cctz::civil_day day);

// Starts the reminders that are due, if the operator has switched them on.
void start_standing_reminders(Runner& runner);

}  // namespace readback
