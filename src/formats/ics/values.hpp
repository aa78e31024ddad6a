#pragma once

#include <chrono>
#include <string_view>

#include "base/time.hpp"
#include "formats/ics/component.hpp"

// Each reader takes `text`, which is all or part of the value of `property`, and throws BadInput.
namespace readback {

// A date or time as it is written, in no zone yet.
struct IcsTime {
  enum class Form { date, local, utc };
  cctz::civil_second clock;
  Form form = Form::local;

  bool is_date() const { return form == Form::date; }
};

// Across a clock change, a day on the wall is not 24 hours.
struct IcsLength {
  std::chrono::seconds on_the_wall{};
  Duration elapsed{};
};

IcsTime read_ics_time(const IcsProperty& property, std::string_view text);
IcsLength read_ics_length(const IcsProperty& property, std::string_view text);
std::chrono::seconds read_ics_offset(const IcsProperty& property);

}  // namespace readback
