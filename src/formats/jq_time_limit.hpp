#pragma once

#include <chrono>

struct jq_state;

namespace readback {

// While it lives, halts a jq program that has used `most` of this thread's processor time. That clock stands
// still on a busy or frozen machine, so only the program's own work counts.
class JqTimeLimit {
 public:
  JqTimeLimit(jq_state* program, std::chrono::seconds most);
  ~JqTimeLimit();
  JqTimeLimit(const JqTimeLimit&) = delete;
  JqTimeLimit& operator=(const JqTimeLimit&) = delete;
};

}  // namespace readback
