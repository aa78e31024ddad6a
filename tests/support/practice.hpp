#pragma once

#include "appointments/routes/routes.hpp"
#include "support/routed.hpp"

namespace readback {

// A practice in Paris on Monday 2027-01-04 at 09:55. Every test ends by checking that no two people share a
// slot.
class InPractice : public Routed {
 protected:
  InPractice() { use_carrier("twilio"); }
  void TearDown() override;
  void use_carrier(const std::string& carrier);

  // How their number ends decides what they say, unless `says` has scripted them.
  int client(const std::string& name, int ending, Json more = Json::object());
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
};

}  // namespace readback
