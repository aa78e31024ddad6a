#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "oncall/alert.hpp"
#include "store/database.hpp"

namespace readback {

// One firing of an alert, as far as telling repeats apart needs it.
struct Firing {
  std::int64_t id = 0;
  std::string firing;
  std::string case_id;
  std::optional<Instant> resolved_at;
};

struct StoredAlert {
  AlertText text;
  Instant received_at;
  std::optional<Instant> resolved_at;
};

// The alerts table.
class AlertStore {
 public:
  explicit AlertStore(Database& database) : database_(database) {}

  void add(const Alert& alert, const std::string& case_id, Instant now);
  void resolve(std::int64_t firing_id, Instant now);
  void resolve_all_of(const std::string& case_id, Instant now);
  // Says which firing one that came without saying was.
  void name_firing(std::int64_t firing_id, const std::string& firing);

  // The alert's recent firings, newest first.
  std::vector<Firing> firings_of(const Alert& alert) const;
  // The incident of the newest alert in the group that still fires.
  std::optional<std::string> firing_incident_of_group(const std::string& group) const;

  // When the oldest of those that still fire came.
  std::optional<Instant> oldest_firing(const std::string& case_id) const;
  std::size_t count_firing(const std::string& case_id) const;
  // The first that still fires, or else the first.
  AlertText leading(const std::string& case_id) const;
  std::vector<StoredAlert> all_of(const std::string& case_id) const;

 private:
  Database& database_;
};

}  // namespace readback
