#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"

struct jq_state;

namespace readback {

// A jq program that turns somebody else's JSON into ours. It sees its payload and nothing else.
// One thread at a time may use it.
class Mapping {
 public:
  // Throws BadInput, naming `source` and the line, when the program does not compile or reaches for the
  // environment or for other input.
  Mapping(std::string_view program, const std::string& source);

  struct Output {
    std::vector<Json> values;
    std::string failure;  // Why the program stopped early, after `values`. Empty when it ran to its end.
  };

  // `payload` is JSON text. The program fails when it yields more than `most_values`, or runs for a second
  // and another for each MiB.
  Output run(std::string_view payload, std::size_t most_values);

 private:
  std::unique_ptr<jq_state, void (*)(jq_state*)> state_;
};

}  // namespace readback
