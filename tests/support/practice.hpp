#pragma once

#include "appointments/routes/routes.hpp"
#include "support/sandboxed.hpp"

namespace readback {

// A practice in Paris on Monday 2027-01-04 at 09:55, driven through its routes with a clock that jumps. Every
// reply is held to the OpenAPI file, and every test ends by checking that no two people share a slot.
class InPractice : public Sandboxed {
 protected:
  struct Reply {
    int status = 0;
    Json body;
    std::string error() const { return text_member(member(body, "error"), "message"); }
  };

  InPractice() { use_carrier("twilio"); }
  void TearDown() override;
  void use_carrier(const std::string& carrier);

  // `path` starts below /api/v1. A string is sent as it is.
  Reply send(const std::string& method, const std::string& path, const Json& body = Json::object());
  // These fail the test unless the request is taken.
  Json must(const std::string& method, const std::string& path, const Json& body = Json::object());
  Json get(const std::string& path) { return must("GET", path); }

  // How their number ends decides what they say, unless `says` has scripted them.
  int client(const std::string& name, int ending, Json more = Json::object());
  void says(const std::string& name, const std::string& call) {
    configuration += fmt::format("\n[[sandbox.calls]]\nname = \"{}\"\n{}\n", name, call);
  }
  int visit(int client, const std::string& start, int minutes = 30);

  Json plan(const std::string& kind, const std::vector<int>& clients, Json more = Json::object());
  // Previews and starts it, and returns its id.
  int start_campaign(Json plan);
  // And lets it run.
  int campaign(const std::string& kind, const std::vector<int>& clients, Json more = Json::object());

  Json recipients(int campaign) { return get(fmt::format("/campaigns/{}/recipients", campaign))["items"]; }
  // "declined", "skipped:do_not_call", "review:not_free"
  std::vector<std::string> states(int campaign);
  // "Ann 01-05 10:00" for each booked appointment, with "!" when it is confirmed.
  std::vector<std::string> diary();
  // Other than those that a file brought.
  int double_bookings();
  int rung(int client) { return times_rung(person_id_of(client)); }

  static Json slot(const std::string& start, int minutes = 30) {
    return {{"slot", {{"start", start}, {"minutes", minutes}}}};
  }

  std::string language = "en";
};

}  // namespace readback
