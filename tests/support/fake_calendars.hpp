#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "appointments/sync/settings.hpp"
#include "net/form.hpp"
#include "support/served.hpp"

namespace readback {

// Google Calendar or Microsoft Graph, with their token address, written from their published contracts. A
// page holds two events, and each refresh token works once.
class FakeCalendarService {
 public:
  explicit FakeCalendarService(CalendarKind kind) : is_google_(kind == CalendarKind::google) {}

  std::string table() const;

  // As the operator does on their phone. Times are in UTC, such as "2027-01-08T09:00".
  void put(const std::string& id, const std::string& title, const std::string& start);
  void erase(const std::string& id);
  // "Ann 2027-01-08T09:00" by id.
  std::map<std::string, std::string> events();

  std::atomic<bool> forgets_tokens = false;
  std::atomic<bool> loses_next_create_reply = false;
  std::atomic<bool> revoked = false;
  std::string challenge;

 private:
  struct Event {
    std::string title;
    Instant from;
    Instant until;
    int version = 0;
    bool deleted = false;
  };

  std::optional<HttpResponse> answer(const HttpRequest& request);
  HttpResponse grant(const Form& form);
  HttpResponse list(const std::string& target);
  void write(Event& event, const Json& body);
  Json shown(const std::string& id) const;

  bool is_google_;
  std::mutex mutex_;
  std::map<std::string, Event> events_;
  int version_ = 0;
  int grants_ = 0;
  Listener server_{[this](const HttpRequest& request, std::size_t /*earlier*/) { return answer(request); }};
};

}  // namespace readback
