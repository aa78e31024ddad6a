#include "app/demo/sample_probes.hpp"

#include <random>

#include "app/examples.hpp"
#include "base/files.hpp"
#include "probe/history.hpp"

namespace readback {

std::string line_example() {
  return std::string(find_embedded(example_files(), "line/readback.toml").value());
}

void unpack_sample_scenarios(const std::filesystem::path& directory) {
  std::filesystem::create_directories(directory);
  for (const EmbeddedFile& file : examples_in("line/")) {
    if (file.name != "readback.toml") write_private_file(directory / file.name, file.text);
  }
}

void file_sample_probes(Office& office, const std::filesystem::path& directory, Instant now) {
  constexpr int nights = 21;
  std::minstd_rand chance(1);
  const auto about = [&](Duration usual) { return usual + usual * static_cast<int>(chance() % 25) / 100; };
  for (const probe::Schedule& schedule : office.configuration.probes) {
    for (int night = nights; night > 0; --night) {
      probe::Run run{schedule.name, schedule.next_after(now - 24h * (night + 1)),
                     true,          true,
                     false,         std::vector<probe::ProbeCall>(2)};
      for (probe::ProbeCall& call : run.calls) {
        const Duration built = about(&call == run.calls.data() ? 260ms : 190ms);
        const Duration greeting = built + about(340ms);
        call = {.admission_time = about(30ms),
                .connect_time = about(45ms),
                .duration = about(20s),
                .figures = {greeting, {{{samples_in(8s), samples_in(11s)}, about(900ms)}}},
                .has_card = true};
        for (const auto& [event, at] : {std::pair{"session_created", 2ms},
                                        {"agent_built", built},
                                        {"first_model_message", greeting - 30ms},
                                        {"first_audio_out", greeting - 20ms}})
          call.timeline.push_back({{"event", event}, {"at_ms", at}});
      }
      if (chance() % 12 == 0) {
        run.calls = {{.connect_time = about(45ms), .duration = 16s}};
        run.calls[0].fail(probe::Check::audio, "The caller heard nothing: the service sent only silence.");
      }
      probe::History(office.database, directory).add(probe::History::entry_for(run, directory));
    }
  }
}

}  // namespace readback
