#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "appointments/book/practice.hpp"
#include "appointments/sync/settings.hpp"
#include "formats/calendar.hpp"
#include "net/http.hpp"

namespace readback {

// Why a calendar cannot be reached now, in a sentence for the operator.
class CalendarTrouble : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

// One thing in a calendar, with its occurrences. It has none once it is deleted.
struct RemoteItem {
  std::string id;
  std::vector<CalendarEvent> events;
  std::string fault;  // Why it could not be read.
};

struct RemoteChanges {
  std::vector<RemoteItem> items;
  std::string token;   // For the next read.
  bool whole = false;  // Whatever it does not list is gone.
};

// One occurrence, as it was when we last saw it.
struct RemotePlace {
  std::string item;
  Instant from;
};

// Somebody else's calendar. Each member waits for its requests, and throws CalendarTrouble.
class RemoteCalendar {
 public:
  virtual ~RemoteCalendar() = default;

  // Everything in `period` when `token` is empty or too old.
  virtual RemoteChanges read(const std::string& token, const Slot& period) = 0;

  // Returns its item. Doing it again with the same `event.uid` makes no second one.
  virtual std::string create(const CalendarEvent& event) = 0;

  // Both leave it alone, and return nothing or false, if it is no longer where it was.
  virtual std::optional<std::string> move(const RemotePlace& place, const CalendarEvent& event) = 0;
  virtual bool remove(const RemotePlace& place) = 0;
};

// Sends a request with the account's credentials.
using Authorised = std::function<HttpResponse(HttpRequest)>;

// Throws CalendarTrouble unless the status is 2xx.
HttpResponse accepted(HttpResponse response);
// The same for a request with a condition, but false when that did not hold.
bool met_its_condition(const HttpResponse& response);

std::unique_ptr<RemoteCalendar> caldav_calendar(const CalendarSettings& settings, const cctz::time_zone& home,
                                                Authorised send);
std::unique_ptr<RemoteCalendar> google_calendar(const CalendarSettings& settings, const cctz::time_zone& home,
                                                Authorised send);
std::unique_ptr<RemoteCalendar> graph_calendar(const CalendarSettings& settings, const cctz::time_zone& home,
                                               Authorised send);

}  // namespace readback
