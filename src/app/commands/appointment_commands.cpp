#include "app/commands/appointment_commands.hpp"

#include <fmt/format.h>

#include "api/french.hpp"
#include "app/configuration.hpp"
#include "app/data_directory.hpp"
#include "appointments/imports/import.hpp"
#include "appointments/reports.hpp"
#include "appointments/sync/sync.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"

namespace readback {
namespace {

std::string in_language_of(const Practice& practice, const std::string& text) {
  return practice.language == "fr" ? in_french(text) : text;
}

// For this file only.
Practice with_flags(Practice practice, const AppointmentOptions& options) {
  if (options.timezone) {
    if (!zone_named(*options.timezone)) throw BadInput("--timezone: is not a time zone");
    practice.timezone = *options.timezone;
    if (practice.country.empty()) practice.country = country_of_zone(practice.timezone);
  }
  if (options.country) practice.country = uppercase(*options.country);
  if (options.country && !PhoneNumber::is_country(practice.country))
    throw BadInput(R"(--country: must be a two-letter code, such as "FR")");
  return practice;
}

cctz::civil_day day_flag(const char* flag, const std::optional<std::string>& text, cctz::civil_day fallback) {
  const auto day = text ? parse_day(*text) : fallback;
  if (!day) throw BadInput(fmt::format("{}: must be a date such as 2027-01-04", flag));
  return *day;
}

}  // namespace

ExitCode run_appointments_import(const CommonOptions& common, const AppointmentOptions& options) {
  if (options.live && common.sandbox) throw BadInput("--live: cannot go with --sandbox");
  const Configuration configuration = load_configuration(common, Mode::sandbox);
  const std::filesystem::path path = options.live ? data_path(common, Mode::live) : data_path(common);
  std::optional<DataDirectory> data;
  if (DataDirectory::holds_data(path)) options.live ? data.emplace(path, Mode::live) : data.emplace(path);
  const Practice practice = with_flags(data ? load_practice(data->database(), configuration.appointments)
                                            : configuration.appointments.first_practice,
                                       options);
  const Instant now = SystemClock().now();

  ImportFile file;
  try {
    file = read_import(read_file(options.file, limits::table_bytes),
                       options.file == "-" ? "standard input" : options.file, practice,
                       from_name<DateOrder>(replaced(options.dates.value_or(""), "-", "_")), now);
  } catch (const BadInput& error) {
    throw BadInput(in_language_of(practice, error.what()));
  }
  if (!data) data.emplace(path, options.live ? Mode::live : Mode::sandbox);
  ImportReport report;
  data->database().transaction([&] {
    Diary diary(data->database(), configuration.appointments, now);
    diary.practice = practice;
    report = import_into(diary, file);
  });

  const Terminal terminal(stdout);
  if (common.json) {
    Json line = report;
    line["mode"] = data->mode();
    terminal.print(to_line(line) + "\n");
    return ExitCode::success;
  }
  std::string text = fmt::format(
      "Imported into the {} book, on the clock of {}.\nNew clients: {}. New appointments: {}. Changed: {}. "
      "Cancelled: {}. Already there: {}.",
      name_of(data->mode()), practice.timezone, report.clients_added, report.appointments_added,
      report.appointments_changed, report.appointments_cancelled, report.unchanged);
  for (const std::string& warning : report.warnings) text += "\nWarning: " + warning;
  terminal.print(in_language_of(practice, text) + "\n");
  return ExitCode::success;
}

ExitCode run_appointments_list(const CommonOptions& common, const AppointmentOptions& options) {
  const Configuration configuration = load_configuration(common, Mode::sandbox);
  const DataDirectory data(data_path(common));
  Diary diary(data.database(), configuration.appointments, SystemClock().now());
  diary.practice = with_flags(diary.practice, options);
  const cctz::civil_day from = day_flag("--from", options.from, diary.practice.day_of(diary.now));
  const cctz::civil_day to = day_flag("--to", options.to, from + 6);
  if (to < from) throw BadInput("--to: is before --from");

  const std::string heading = fmt::format(
      "{} data, on the clock of {}", uppercase(std::string(name_of(data.mode()))), diary.practice.timezone);
  std::string text = common.json ? "" : in_language_of(diary.practice, heading) + "\n";
  const Terminal terminal(stdout);
  data.database().read_together([&] {
    for (const Appointment& appointment :
         diary.book.starting_in({diary.practice.at(from), diary.practice.at(to + 1)}, 0, INT32_MAX)) {
      Json line = appointment_report(diary, appointment);
      line["mode"] = data.mode();
      line["phone"] =
          appointment.client ? phone_report(diary, diary.clients.get(*appointment.client).contact) : Json();
      const std::string start = line["start"];
      text += common.json
                  ? to_line(line)
                  : std::string(trimmed(fmt::format("{} {}  {:>4} min  {:<28} {}", start.substr(0, 10),
                                                    start.substr(11, 5), appointment.slot().length() / 1min,
                                                    text_member(line, "name"), appointment.reason)));
      text += '\n';
      if (text.size() > limits::mebibyte / 16) terminal.print(std::exchange(text, {}));
    }
  });
  terminal.print(text);
  return ExitCode::success;
}

ExitCode run_appointments_sync(const CommonOptions& common) {
  const Configuration configuration = load_configuration(common, Mode::sandbox);
  const AppointmentSettings& settings = configuration.appointments;
  if (!settings.calendar) throw BadInput(configuration.source + ": has no [appointments.calendar]");
  const DataDirectory data(data_path(common));
  CalendarAccount account(*settings.calendar, data.path(), data.mode());
  const auto trouble = sync_calendar(data.database(), settings, account, SystemClock());
  const std::string sentence =
      in_language_of(load_practice(data.database(), settings), trouble.value_or("The calendar is in step."));
  if (trouble) throw std::runtime_error(sentence);
  Terminal(stdout).print((common.json ? to_line({{"synced", true}, {"mode", data.mode()}}) : sentence) +
                         "\n");
  return ExitCode::success;
}

}  // namespace readback
