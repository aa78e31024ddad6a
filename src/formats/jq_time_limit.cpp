#include "formats/jq_time_limit.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>
#include <system_error>

extern "C" {
#include <jq.h>
}

namespace readback {
namespace {

constexpr std::chrono::milliseconds tick_length(250);

// Setting a timer for each run would cost a tenth of it. So one tick goes on from run to run, and only a
// tick that finds a program running is followed by another.
class Ticker {
 public:
  Ticker() {
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) { own().tick(); };
    action.sa_flags = SA_RESTART;
    sigevent event{};
    event.sigev_notify = SIGEV_THREAD_ID;
    event.sigev_signo = SIGVTALRM;
    event._sigev_un._tid = gettid();
    if (sigaction(SIGVTALRM, &action, nullptr) != 0 ||
        timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer_) != 0)
      throw std::system_error(errno, std::generic_category(), "a mapping's timer");
  }
  ~Ticker() { timer_delete(timer_); }
  Ticker(const Ticker&) = delete;
  Ticker& operator=(const Ticker&) = delete;

  static Ticker& own() {
    thread_local Ticker of_this_thread;
    return of_this_thread;
  }

  void watch(jq_state* program, std::int64_t ticks) {
    ticks_left_ = ticks;
    program_ = program;
    if (!is_wound_) wind();
  }
  void look_away() { program_ = nullptr; }

 private:
  void wind() {
    is_wound_ = true;
    const itimerspec once{.it_value = {.tv_nsec = std::chrono::nanoseconds(tick_length).count()}};
    timer_settime(timer_, 0, &once, nullptr);
  }

  void tick() {
    is_wound_ = false;
    if (program_ == nullptr) return;
    // jq looks at the flag that this sets before each instruction.
    ticks_left_-- > 0 ? wind() : jq_halt(program_.exchange(nullptr), jv_invalid(), jv_invalid());
  }

  timer_t timer_{};
  std::atomic<jq_state*> program_ = nullptr;
  std::atomic<std::int64_t> ticks_left_ = 0;
  std::atomic<bool> is_wound_ = false;
};

}  // namespace

JqTimeLimit::JqTimeLimit(jq_state* program, std::chrono::seconds most) {
  Ticker::own().watch(program, most / tick_length);
}

JqTimeLimit::~JqTimeLimit() { Ticker::own().look_away(); }

}  // namespace readback
