#pragma once

#include <atomic>
#include <filesystem>

#include "appointments/sync/remote_calendar.hpp"
#include "base/mode.hpp"
#include "net/form.hpp"
#include "net/http_client.hpp"

namespace readback {

// Where the operator is sent to give consent, and what proves that the answer is to this very request.
struct Consent {
  std::string url;
  std::string state;
  std::string verifier;
  std::string return_url;
};
Consent ask_consent(const CalendarSettings& settings, const std::string& return_url);

// The way in to the calendar's account. Its credentials go to that calendar's own server and no other. One
// thread uses it, and waits for each request. Members throw CalendarTrouble.
class CalendarAccount {
 public:
  // `give_up` ends a request early.
  CalendarAccount(CalendarSettings settings, const std::filesystem::path& data_directory, Mode mode,
                  const std::atomic<bool>* give_up = nullptr)
      : settings_(std::move(settings)),
        token_path_(token_path(data_directory)),
        mode_(mode),
        give_up_(give_up) {}

  // The refresh token is kept there, for its owner's eyes only.
  static std::filesystem::path token_path(const std::filesystem::path& data_directory) {
    return data_directory / "calendar.token";
  }

  void finish_consent(const Consent& consent, const std::string& code);
  std::unique_ptr<RemoteCalendar> open(const cctz::time_zone& home);

 private:
  HttpResponse wait_for(HttpRequest request);
  HttpResponse send(HttpRequest request);
  void get_token(Form grant);

  CalendarSettings settings_;
  std::filesystem::path token_path_;
  Mode mode_;
  const std::atomic<bool>* give_up_;
  HttpClient http_;
  std::string authorization_;
};

}  // namespace readback
