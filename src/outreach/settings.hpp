#pragma once

#include "carriers/carrier_settings.hpp"
#include "people/people.hpp"

namespace readback::outreach {

// The configuration's [outreach] table.
struct OutreachSettings {
  std::string caller;
  std::vector<std::string> carriers;
  CarrierLimits limits;       // Of the first of them.
  std::string danger_ladder;  // Empty when danger pages nobody.
  People providers;
};

OutreachSettings read_outreach_settings(const Setting& table, const std::string& caller,
                                        const CarrierSettings& carriers,
                                        const std::vector<std::string>& usual_carriers);

}  // namespace readback::outreach
