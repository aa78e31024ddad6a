#include "app/cli/command_line.hpp"
#include "app/commands/line_commands.hpp"

namespace readback {

void add_line(CommandLine& line) {
  auto& options = line.keep<ProbeOptions>();
  CLI::App& answer =
      line.add(Section::jobs, "line", "Answer calls with a voice agent, for several tenants",
               "readback line --sandbox", [&] { return run_line(line.common, line.dial.live, line.listen); });
  line.add_listen(answer);
  answer.add_flag("--live", line.dial.live, "Use the real model; needs GEMINI_API_KEY. It dials nobody.");

  CLI::App& probe = line.add(
      Section::jobs, "probe", "Ring a Media Streams service as Twilio would, and grade the call",
      "readback probe nightly.toml --wav call.wav", [&] { return run_probe_command(line.common, options); });
  probe.add_option("scenario", options.scenario, "The scenario, as TOML")->required()->type_name("FILE");
  probe.add_option("--calls", options.calls, "Make this many calls at once, as a load test")
      ->check(CLI::Range(1, 2'000).description(""))
      ->type_name("N");
  probe.add_option("--junit", options.junit, "Also write a JUnit report")->type_name("FILE");
  probe.add_option("--metrics", options.metrics, "Also write Prometheus metrics")->type_name("FILE");
  probe.add_option("--wav", options.wav, "Also write the call, with the caller on the left")
      ->type_name("FILE");
  probe.add_flag("--save", options.save, "Keep the run for the console");
}

}  // namespace readback
