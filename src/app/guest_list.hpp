#pragma once

#include "app/configuration.hpp"
#include "sandbox/cast.hpp"

namespace readback {

// Tells the sandbox who a job's own people are, from the data directory.
class GuestList final : public Cast::Guests {
 public:
  GuestList(const std::string& database_location, const Configuration& configuration)
      : database_(database_location),
        settings_(configuration.appointments),
        outreach_(configuration.outreach),
        scripts_(configuration.guest_scripts) {}

  std::optional<ScriptedPerson> with_id(const std::string& id) override;
  // Of a family, whoever was last rung there.
  std::optional<ScriptedPerson> with_number(const std::string& number) override;

 private:
  Database database_;
  AppointmentSettings settings_;
  outreach::OutreachSettings outreach_;
  GuestScripts scripts_;
};

}  // namespace readback
