#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/casework.hpp"
#include "oncall/alert_store.hpp"
#include "oncall/paging.hpp"
#include "oncall/playbook.hpp"

namespace readback {

// Where alerts become incidents, and operators act on them. Only inside a transaction.
class Intake {
 public:
  Intake(Database& database, Casework& casework, const PagingJob& job, const OnCallSettings& settings,
         const Clock& clock)
      : alerts_(database), casework_(casework), job_(job), settings_(settings), clock_(clock) {}

  struct Touched {
    std::string incident;
    bool firing = false;  // One of the alerts that touched it fires.
  };

  // Opens, joins and resolves incidents, and returns those that the alerts belong to, in order. A repeat
  // rings nobody, unless its incident is stalled or has long been without an owner.
  std::vector<Touched> take(std::vector<Alert> alerts);

  // Each of these is false when the incident's state does not allow it.
  bool resolve_by_hand(const std::string& incident, std::string_view by);
  bool confirm(const std::string& incident, const Confirmation& confirmation);
  bool mark_as_worked_on(const std::string& incident, std::string_view by);

 private:
  Touched take_firing(const Alert& alert);
  std::string take_resolved(const Alert& alert);
  std::optional<std::string> take_working(const Alert& alert);

  std::optional<std::string> incident_to_join(const Alert& alert, bool fires_anew) const;
  std::string open_incident(const Alert& alert);
  void add_alert(const std::string& incident, const Alert& alert);
  void end_firing(const Firing& firing, const Alert& alert, std::string_view by);
  void take_repeat(const std::string& incident, const Alert& alert);

  template <typename Change>
  void change(Case work, Change play) {
    casework_.apply(work, change_incident(work, play));
  }

  AlertStore alerts_;
  Casework& casework_;
  const PagingJob& job_;
  const OnCallSettings& settings_;
  const Clock& clock_;
};

inline constexpr const char* alert_fired_record = "alert.fired";
inline constexpr const char* alert_resolved_record = "alert.resolved";

}  // namespace readback
