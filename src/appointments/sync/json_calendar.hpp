#pragma once

#include "appointments/sync/remote_calendar.hpp"

namespace readback {

// What Google's and Microsoft's calendars share: each occurrence is an item of its own, with an ETag.
class JsonCalendar : public RemoteCalendar {
 public:
  JsonCalendar(const cctz::time_zone& home, Authorised send) : home_(home), send_(std::move(send)) {}

  RemoteChanges read(const std::string& token, const Slot& period) override;
  std::optional<std::string> move(const RemotePlace& place, const CalendarEvent& event) override;
  bool remove(const RemotePlace& place) override;

 protected:
  struct Page {
    Json items;
    std::string next_url;
    std::string token;
  };

  virtual std::string first_page(const std::string& token, const Slot& period) const = 0;
  virtual Page read_page(const std::string& first_url, const Json& body) const = 0;
  virtual std::string address_of(const std::string& item) const = 0;
  // Nothing for one that is deleted. Throws BadInput when it cannot be read.
  virtual std::optional<CalendarEvent> event_in(const Json& item) const = 0;
  virtual Json times_of(const CalendarEvent& event) const = 0;

  HttpResponse send(const char* method, const std::string& url, const Json& body = {},
                    const std::string& etag = "") const;
  const cctz::time_zone& home() const { return home_; }

 private:
  // Its ETag, if it is still where it was.
  std::optional<std::string> etag_at(const RemotePlace& place) const;

  cctz::time_zone home_;
  Authorised send_;
};

}  // namespace readback
