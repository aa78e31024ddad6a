#pragma once

#include <string>

#include "oncall/playbook.hpp"

namespace readback {

// The steps that the playbook's rules are made of: one event's worth of changes to an incident.
class Move {
 public:
  // A rung whose phone we failed to ring gets one more go, after the others.
  static constexpr int most_faults = 2;

  Move(Incident& changing, Instant time) : incident(changing), now(time) {}

  // Takes `ladder` as the incident's. Those whom it has rung under another are not rung again.
  void adopt(const Ladder& ladder);
  // Forgets the verdict, and every rung's tries.
  void reopen(const char* why);

  // To the first rung that is still to be rung and has given us least trouble, or else to the end.
  void go_on();
  void use_up_try();
  void count_fault(int weight, const std::string& reason);
  void pause(Duration length);
  void end();
  void stall(const std::string& reason);
  void enter(Phase phase);

  void record(const char* type, Json data) { record({.type = type, .data = std::move(data)}); }
  void record(Entry entry) { decision_.records.push_back(std::move(entry)); }
  void tell(const char* kind, std::string message) {
    decision_.notices.push_back({kind, std::move(message)});
  }
  Incident::Rung& current_rung() { return incident.rungs.at(incident.rung); }

  Decision decision();

  Incident& incident;
  const Instant now;

 private:
  bool repeat();
  Next next() const;

  Decision decision_;
  std::string last_fault_;
};

}  // namespace readback
