#include <fmt/format.h>

#include "appointments/campaigns/follow_ups.hpp"
#include "appointments/imports/import.hpp"
#include "appointments/reports.hpp"
#include "appointments/routes/routes.hpp"
#include "base/text.hpp"
#include "net/url.hpp"

namespace readback {
namespace {

constexpr int longest_minutes = 24 * 60;

void book_or_refuse(Diary& diary, Appointment& appointment) {
  if (diary.book.book(appointment)) return;
  const bool is_held = diary.book.obstacle_to(appointment.slot(), {appointment.id}) == Book::Obstacle::held;
  const std::string time = diary.written(appointment.from);
  throw ApiError(
      409, is_held ? fmt::format("{} is on offer in a call. Wait for its result, or stop its campaign.", time)
                   : fmt::format("{} overlaps another appointment.", time));
}

HttpResponse book_change(Runner& runner, const std::vector<Appointment>& changed, std::optional<Slot> left,
                         int status = 200) {
  const Diary& diary = runner.diary;
  tidy_follow_ups(runner);
  Json appointments = Json::array();
  for (const Appointment& appointment : changed)
    appointments.push_back(appointment_report(diary, appointment));
  const bool is_freed =
      left && left->from > diary.now && diary.book.obstacle_to(*left) == Book::Obstacle::none;
  return json_reply(
      {{"appointments", appointments}, {"freed", is_freed ? slot_report(diary, *left) : Json()}}, status);
}

Answer get_planner(const PracticeSite& site, const ApiCall& call) {
  return json_reply(planner_report(site.diary(call), day_in_query(call, "from"),
                                   static_cast<int>(query_number(call, "days", 7, 1, 42))));
}

Answer list_appointments(const PracticeSite& site, const ApiCall& call) {
  const Diary diary = site.diary(call);
  const Slot period{diary.practice.at(day_in_query(call, "from")),
                    diary.practice.at(day_in_query(call, "to") + 1)};
  ListPage page(call, site.site.mode);
  return page.reply_from(
      diary.book.starting_in(period, page.skip(), page.fetch()), diary.book.count_starting_in(period),
      [&](const Appointment& appointment) { return appointment_report(diary, appointment); });
}

Answer add_appointment(const PracticeSite& site, const ApiCall& call) {
  return site.change([body = Body(call)](Runner& runner) {
    Diary& diary = runner.diary;
    const Practice& practice = diary.practice;
    Appointment model{.reason = storable(body.text_or_empty("reason", 800), 200)};
    if (body.holds("client")) {
      model.client = existing_client(diary, body.number("client", 1, INT32_MAX)).id;
    } else {
      model.title = storable(body.text("title", 400), 100);
    }
    const Duration length = 1min * body.number_or("minutes", practice.usual_minutes, 1, longest_minutes);
    const Instant first = time_in(body, "start", practice);
    const int count = body.holds("repeat") ? body.part("repeat").number("count", 1, 104) : 1;
    const int weeks = body.holds("repeat") ? body.part("repeat").number("every_weeks", 1, 52) : 1;
    if (count > 1) model.series = diary.database.next_id("appointments");

    std::vector<Appointment> made(count, model);
    for (int index = 0; index < count; ++index) {
      // By the clock on the wall, so that the hour stays when the clocks change.
      const Instant from =
          index == 0
              ? first
              : from_local(practice.on_the_wall(first) + std::int64_t{index} * weeks * 7 * longest_minutes,
                           practice.zone());
      made[index].move_to({from, from + length});
      book_or_refuse(diary, made[index]);
    }
    return book_change(runner, made, std::nullopt, 201);
  });
}

Answer change_appointment(const PracticeSite& site, const ApiCall& call) {
  return site.change([body = Body(call), id = id_in(call)](Runner& runner) {
    Diary& diary = runner.diary;
    Appointment appointment = existing(diary.book.find(id));
    if (appointment.cancelled) throw ApiError(409, "It is cancelled.");
    const Slot before = appointment.slot();
    const Instant from = body.has("start") ? time_in(body, "start", diary.practice) : before.from;
    appointment.move_to({from, from + (body.has("minutes") ? 1min * body.number("minutes", 1, longest_minutes)
                                                           : before.length())});
    if (body.has("reason")) appointment.reason = storable(body.text_or_empty("reason", 800), 200);
    if (body.has("client")) {
      const auto client = body.holds("client")
                              ? std::optional(existing_client(diary, body.number("client", 1, INT32_MAX)).id)
                              : std::nullopt;
      if (std::exchange(appointment.client, client) != client)
        appointment.confirmed = appointment.reminded = false;
      if (client) appointment.title.clear();
    }
    const bool takes_new_time = appointment.from < before.from || appointment.until > before.until;
    takes_new_time ? book_or_refuse(diary, appointment) : diary.book.save(appointment);
    return book_change(runner, {appointment}, before);
  });
}

Answer cancel_appointment(const PracticeSite& site, const ApiCall& call) {
  return site.change([whole_series = Body(call).flag_or("series", false), id = id_in(call)](Runner& runner) {
    Book& book = runner.diary.book;
    const Appointment first = existing(book.find(id));
    std::vector<Appointment> cancelled =
        whole_series ? book.rest_of_series(first) : std::vector<Appointment>();
    cancelled.insert(cancelled.begin(), first);
    for (Appointment& appointment : cancelled) {
      appointment.cancelled = true;
      book.save(appointment);
    }
    return book_change(runner, cancelled, first.slot());
  });
}

Answer import_file(const PracticeSite& site, const ApiCall& call) {
  const std::string name = storable(query_value(call.http.url, "name"), 100);
  const std::string dates = query_value(call.http.url, "dates");
  if (!dates.empty() && !from_name<DateOrder>(dates)) Body::refuse("dates", "is not one of its values");
  const Diary reading = site.diary(call);
  const auto file = std::make_shared<const ImportFile>(
      read_import(call.http.body, name.empty() ? "the list" : name, reading.practice,
                  from_name<DateOrder>(dates), reading.now));
  return site.change([file, mode = site.site.mode](Runner& runner) {
    const Diary& diary = runner.diary;
    const ImportReport imported = import_into(runner.diary, *file);
    tidy_follow_ups(runner);
    Json report = imported;
    report.update({{"entries", Json::array()}, {"mode", mode}});
    for (const auto& [client, appointment] : imported.entries) {
      report["entries"].push_back({{"client", client_report(diary, diary.clients.get(client))},
                                   {"appointment", appointment_report(diary, appointment)}});
    }
    return json_reply(report);
  });
}

}  // namespace

void add_book_routes(Routes& routes, const PracticeSite& practice) {
  routes.insert(
      routes.end(),
      {
          {"GET", "/api/v1/planner", Scope::viewer, with(practice, get_planner)},
          {"GET", "/api/v1/appointments", Scope::viewer, with(practice, list_appointments)},
          {"POST", "/api/v1/appointments", Scope::operate, with(practice, add_appointment)},
          {"PATCH", "/api/v1/appointments/{id}", Scope::operate, with(practice, change_appointment)},
          {"POST", "/api/v1/appointments/{id}/cancel", Scope::operate, with(practice, cancel_appointment)},
          {"POST", "/api/v1/imports", Scope::operate, with(practice, import_file)},
      });
}

}  // namespace readback
