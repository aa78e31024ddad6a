#pragma once

#include <functional>

#include "api/messages.hpp"
#include "appointments/campaigns/runner.hpp"
#include "site/site.hpp"
#include "switchboard/recordings.hpp"

namespace readback {

// What the routes of appointments have to work with.
struct PracticeSite {
  // For reading.
  Diary diary(const ApiCall& call) const { return {*call.database, settings, site.clock.now()}; }
  // Runs `work` on the writer, with the book as it is by then.
  Commit change(std::function<HttpResponse(Runner&)> work) const;

  const Site& site;
  const AppointmentSettings& settings;
  const CarrierSettings& carriers;
  Recordings& recordings;  // The writer's.
};

// `practice` must outlive them.
void add_appointment_routes(Routes& routes, const PracticeSite& practice);

// Its parts.
void add_practice_routes(Routes& routes, const PracticeSite& practice);
void add_book_routes(Routes& routes, const PracticeSite& practice);
void add_client_routes(Routes& routes, const PracticeSite& practice);
void add_launch_routes(Routes& routes, const PracticeSite& practice);
void add_campaign_routes(Routes& routes, const PracticeSite& practice);

// Each throws BadInput, naming the field, or ApiError for what does not exist.

cctz::civil_day day_in_query(const ApiCall& call, const char* name);
Instant time_in(const Body& body, const char* field, const Practice& practice);
Client existing_client(const Diary& diary, ClientId id);
// Throws ApiError unless there is one, and it is open.
FollowUp open_follow_up(const Runner& runner, std::int64_t id);

template <typename Thing>
Thing existing(std::optional<Thing> found) {
  if (!found) throw unknown_id();
  return *std::move(found);
}

}  // namespace readback
