#include "app/cli/command_line.hpp"
#include "app/commands/appointment_commands.hpp"

namespace readback {

void add_appointments(CommandLine& line) {
  auto& options = line.keep<AppointmentOptions>();
  CLI::App& group = line.add_group(Section::jobs, "appointments", "Fill and read the appointment book");
  CLI::App& import = line.add(group, "import", "Add the clients and appointments in a CSV, XLSX or ICS file",
                              "readback appointments import clients.xlsx --country FR",
                              [&] { return run_appointments_import(line.common, options); });
  import.add_option("file", options.file, "The file; - for standard input")->required()->type_name("FILE");
  import
      .add_option("--country", options.country, "For numbers with no country code; the practice's by default")
      ->type_name("CODE");
  import.add_option("--dates", options.dates, "For a file that does not show which")
      ->check(CLI::IsMember({"day-first", "month-first"}));
  import.add_flag("--live", options.live, "Into the live data directory, even a new one. It dials nobody.");
  CLI::App& list = line.add(group, "list", "List the booked appointments",
                            "readback appointments list --from 2027-01-04 --to 2027-01-10",
                            [&] { return run_appointments_list(line.common, options); });
  list.add_option("--from", options.from, "The first day; today by default")->type_name("DATE");
  list.add_option("--to", options.to, "The last day; a week on by default")->type_name("DATE");
  line.add(group, "sync", "Exchange changes with the configured calendar, once", "readback appointments sync",
           [&] { return run_appointments_sync(line.common); });
  for (CLI::App* command : {&import, &list})
    command->add_option("--timezone", options.timezone, "In place of the practice's")->type_name("ZONE");
}

}  // namespace readback
