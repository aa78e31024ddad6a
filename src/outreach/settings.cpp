#include "outreach/settings.hpp"

#include "base/settings.hpp"

namespace readback::outreach {

OutreachSettings read_outreach_settings(const Setting& table, const std::string& caller,
                                        const CarrierSettings& carriers,
                                        const std::vector<std::string>& usual_carriers) {
  OutreachSettings settings{
      .caller = caller,
      .carriers = table["carriers"].given() ? carriers.read_list(table["carriers"]) : usual_carriers,
      .danger_ladder = table["danger_ladder"].text_or(""),
      .providers = People(table["providers"])};
  settings.limits = carriers.limits_of(settings.carriers.front());
  return settings;
}

}  // namespace readback::outreach
