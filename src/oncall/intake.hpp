#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/casework.hpp"
#include "oncall/alert_store.hpp"
#include "oncall/paging.hpp"

namespace readback {

// Where alerts become incidents. Only inside a transaction.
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
  // changes nothing, except that it takes a stalled incident up again.
  std::vector<Touched> take(std::vector<Alert> alerts);

  // Ends an incident whose sender never will. False when it was resolved already.
  bool resolve_by_hand(const std::string& incident);

 private:
  Touched take_firing(const Alert& alert);
  std::string take_resolved(const Alert& alert);

  std::optional<Case> incident_to_join(const Alert& alert, bool fires_anew) const;
  std::string open_incident(const Alert& alert);
  void add_alert(const Case& work, const Alert& alert);
  void end_firing(const Firing& firing, const Alert& alert, std::string_view by);
  void resolve_incident(Case& work, std::string_view by);
  void resume(const std::string& incident);

  AlertStore alerts_;
  Casework& casework_;
  const PagingJob& job_;
  const OnCallSettings& settings_;
  const Clock& clock_;
};

inline constexpr const char* alert_fired_record = "alert.fired";
inline constexpr const char* alert_resolved_record = "alert.resolved";

}  // namespace readback
