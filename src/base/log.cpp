#include "base/log.hpp"

#include <cstdio>

namespace readback {

void log_event(LogLevel level, std::string_view event, Json fields) {
  fields["time"] = format_time(SystemClock().now());
  fields["level"] = level;
  fields["event"] = event;
  std::fputs((to_line(fields) + "\n").c_str(), stderr);
}

}  // namespace readback
