#pragma once

#include "base/crypto.hpp"
#include "support/routed.hpp"

namespace readback {

// An event that starts in 48 hours, on a Monday at 09:55 for its households, who are in Paris.
class InEvent : public Routed {
 protected:
  static constexpr const char* headings = "contact_id,first_name,phone,alt_phone,locale,timezone,address\n";
  static constexpr const char* the_event = "/outreach/events/1";

  InEvent() { use_carrier("calle"); }

  void use_carrier(const std::string& carrier) {
    configuration = three_people + ladder_of(R"("alice")") + twilio_table() + "[calle]\npoll_seconds = 20\n" +
                    fmt::format("[outreach]\ncarriers = ['{}']\ndanger_ladder = 'default'\n", carrier) +
                    "providers = [{ id = 'corner', name = 'Corner Pharmacy', phone = '+16175550120', "
                    "timezone = 'Europe/Paris' }]\n";
  }

  // How the number ends decides what they say, unless `says` has scripted them.
  static std::string row(const std::string& name, int ending, const std::string& alternate = "",
                         const std::string& locale = "en") {
    return fmt::format("{0},{0},+121255501{1:02},{2},{3},Europe/Paris,4 Alder Street\n", name, ending,
                       alternate, locale);
  }
  Json files(const std::string& rows) const {
    return {{"event", "id = 'wind'\nstarts_in_hours = 48\nlasts_hours = 12\n" + event_settings},
            {"roster", to_base64(headings + rows)}};
  }
  void begin(const std::string& rows) { must("POST", "/outreach/events", files(rows)); }

  Json summary() { return get(the_event); }
  Json households(const std::string& query = "") {
    return get(the_event + ("/households?limit=1000" + query))["items"];
  }
  Json household(int id) { return get(fmt::format("{}/households/{}", the_event, id)); }
  Reply act(int id, const std::string& action, Json more = Json::object()) {
    more["action"] = action;
    return send("POST", fmt::format("{}/households/{}/actions", the_event, id), more);
  }
  // "confirmed", "visit_prepared:refused"
  std::vector<std::string> states(const std::string& query = "") {
    std::vector<std::string> all;
    for (const Json& notice : households(query))
      all.push_back(text_member(notice, "state") +
                    (notice["reason"].is_null() ? "" : ":" + text_member(notice, "reason")));
    return all;
  }
  std::int64_t count(const char* name) { return summary()["counts"][name]["count"]; }

  std::string event_settings = "stages = ['advance']\n";
};

}  // namespace readback
