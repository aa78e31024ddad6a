#pragma once

#include "probe/probe_call.hpp"

namespace readback::probe {

// Audio only: nothing failed, but the service's own records were not asked for.
enum class Result { pass, audio_only, fail };
constexpr auto names_of(Result /*tag*/) { return std::array{"pass", "audio_only", "fail"}; }

struct Run {
  Result result() const;
  // The first that failed, or else the first.
  const ProbeCall& call_to_hear() const;

  std::string name;
  Instant started_at;
  bool checks_record = false;
  bool checks_hang_up = false;
  bool is_load_test = false;
  std::vector<ProbeCall> calls;  // Never empty. Unless it is a load test, all but the first are warm.
};

// `at_once` above 1 makes it a load test. It blocks for as long as the calls last.
Run run_probe(const Scenario& scenario, int at_once, const ShouldStop& should_stop);

}  // namespace readback::probe
