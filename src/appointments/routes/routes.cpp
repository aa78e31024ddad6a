#include "appointments/routes/routes.hpp"

#include "net/url.hpp"

namespace readback {

Commit PracticeSite::change(std::function<HttpResponse(Runner&)> work) const {
  return {[this, run = std::move(work)] {
    Diary open(site.writer, settings, site.clock.now());
    Runner runner(open, site.casework);
    return run(runner);
  }};
}

void add_appointment_routes(Routes& routes, const PracticeSite& practice) {
  for (const auto add :
       {add_practice_routes, add_book_routes, add_client_routes, add_launch_routes, add_campaign_routes})
    add(routes, practice);
}

cctz::civil_day day_in_query(const ApiCall& call, const char* name) {
  const auto day = parse_day(query_value(call.http.url, name));
  if (!day) Body::refuse(name, "must be a date such as 2027-01-04");
  return *day;
}

Instant time_in(const Body& body, const char* field, const Practice& practice) {
  const std::string text = body.text(field);
  const auto local = parse_civil(text);
  if (local && practice.on_the_wall(from_local(*local, practice.zone())) != *local)
    Body::refuse(field, "is a time that the clocks skip");
  const auto time = local ? from_local(*local, practice.zone()) : parse_zoned_time(text);
  if (!time || *time < Instant() || *time > Instant(24h * 365 * 200))
    Body::refuse(field, "must be a time such as 2027-01-04T09:00");
  return std::chrono::floor<std::chrono::minutes>(*time);
}

Client existing_client(const Diary& diary, ClientId id) {
  const auto client = diary.clients.find(id);
  if (!client || client->is_erased()) throw ApiError(404, "No client has this id.");
  return *client;
}

FollowUp open_follow_up(const Runner& runner, std::int64_t id) {
  const FollowUp follow_up = existing(runner.store.follow_up(id));
  if (follow_up.status != FollowUpStatus::open) throw ApiError(409, "This follow-up is not open.");
  return follow_up;
}

}  // namespace readback
