#pragma once

#include <cctz/time_zone.h>

#include <optional>
#include <string>
#include <vector>

namespace readback {

// By its IANA name, new or old and in any case, or else by its Windows name. No other text reaches the file
// system.
std::optional<cctz::time_zone> zone_by_name(const std::string& name);

// The zones of the places in a label such as "(UTC+01:00) Amsterdam, Berlin, Bern" whose standard time has
// the label's offset. None for any other text.
std::vector<cctz::time_zone> zones_by_label(const std::string& label);

}  // namespace readback
