#pragma once

#include "probe/playback.hpp"
#include "probe/scenario.hpp"

namespace readback::probe {

struct TurnFigures {
  Span spoken;
  std::optional<Duration> reply;
  bool interrupted = false;
  std::optional<Duration> yielded;  // How soon the service went quiet, if it did.
};

struct Figures {
  std::optional<Duration> greeting;
  std::vector<TurnFigures> turns;
  std::vector<Span> gaps;
  bool heard_anything = false;
};

// The person on the phone, a frame at a time: they hear the service out, make their move, and at last hang
// up. Pure.
class Caller {
 public:
  // Both must outlive it.
  Caller(const Scenario& scenario, const Playback& playback) : scenario_(scenario), playback_(playback) {}

  struct Step {
    std::string_view frame;
    char key = 0;
    bool hangs_up = false;
  };

  // What goes out at the end of the next 20 ms.
  Step step();
  // The end of the last step.
  Moment now() const { return said_.size(); }

  const std::string& said() const { return said_; }
  Figures figures() const;

 private:
  bool has_heard_enough() const;

  const Scenario& scenario_;
  const Playback& playback_;
  std::string said_;
  std::vector<Span> spoken_;  // The last may end in the future.
};

}  // namespace readback::probe
