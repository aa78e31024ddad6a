#pragma once

#include <cctz/civil_time.h>

#include <string>

namespace readback {

// As a speech engine reads them best in `locale`.

// "3:30 PM", "15 h 30"
std::string spoken_time(cctz::civil_minute time, const std::string& locale);

// "Monday, January 4 at 3:30 PM", "lundi 4 janvier à 15 h 30"
std::string spoken_day_and_time(cctz::civil_minute time, const std::string& locale);

}  // namespace readback
