#include "formats/jq_time_limit.hpp"

#include <unistd.h>

#include <csignal>
#include <ctime>
#include <system_error>

extern "C" {
#include <jq.h>
}

namespace readback {
namespace {

thread_local jq_state* volatile limited_program = nullptr;

// jq looks at the flag that this sets before each instruction.
void halt_limited_program(int /*signal*/) {
  if (limited_program != nullptr && jq_halted(limited_program) == 0)
    jq_halt(limited_program, jv_invalid(), jv_invalid());
}

class ThreadTimer {
 public:
  ThreadTimer() {
    struct sigaction action{};
    action.sa_handler = halt_limited_program;
    action.sa_flags = SA_RESTART;
    sigevent event{};
    event.sigev_notify = SIGEV_THREAD_ID;
    event.sigev_signo = SIGVTALRM;
    event._sigev_un._tid = gettid();
    if (sigaction(SIGVTALRM, &action, nullptr) != 0 ||
        timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer_) != 0)
      throw std::system_error(errno, std::generic_category(), "a mapping's timer");
  }
  ~ThreadTimer() { timer_delete(timer_); }
  ThreadTimer(const ThreadTimer&) = delete;
  ThreadTimer& operator=(const ThreadTimer&) = delete;

  // Zero stops it.
  static void set(std::chrono::seconds time) {
    thread_local const ThreadTimer own;
    const itimerspec once{.it_value = {.tv_sec = time.count()}};
    timer_settime(own.timer_, 0, &once, nullptr);
  }

 private:
  timer_t timer_{};
};

}  // namespace

JqTimeLimit::JqTimeLimit(jq_state* program, std::chrono::seconds most) {
  ThreadTimer::set(most);
  limited_program = program;
}

JqTimeLimit::~JqTimeLimit() {
  limited_program = nullptr;
  ThreadTimer::set({});
}

}  // namespace readback
