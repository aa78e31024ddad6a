#pragma once

#include <optional>
#include <string>

#include "app/options.hpp"
#include "base/error.hpp"

namespace readback {

struct AppointmentOptions {
  std::string file;
  bool live = false;
  std::optional<std::string> timezone;
  std::optional<std::string> country;
  std::optional<std::string> dates;
  std::optional<std::string> from;
  std::optional<std::string> to;
};

ExitCode run_appointments_import(const CommonOptions& common, const AppointmentOptions& options);
ExitCode run_appointments_list(const CommonOptions& common, const AppointmentOptions& options);

ExitCode run_appointments_sync(const CommonOptions& common);

}  // namespace readback
