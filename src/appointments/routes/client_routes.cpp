#include <fmt/format.h>

#include "appointments/campaigns/follow_ups.hpp"
#include "appointments/erasure.hpp"
#include "appointments/reports.hpp"
#include "appointments/routes/routes.hpp"
#include "base/text.hpp"
#include "net/url.hpp"

namespace readback {
namespace {

constexpr int recent_items = 50;

HttpResponse save_client(Runner& runner, Client client, const Body& body, int status) {
  Diary& diary = runner.diary;
  if (body.has("name") || client.id == 0) client.name = one_line(body.text("name", 400), 100);
  if (search_key(client.name).empty()) Body::refuse("name", "is missing, empty or not text");
  if (storable(client.name, 101) != client.name) Body::refuse("name", "holds a phone number");
  const bool was_flagged = diary.must_not_call(client);
  if (body.has("phone")) {
    const auto number = body.phone("phone", diary.practice.country);
    const auto contact = number ? std::optional(diary.contacts.pin(*number)) : std::nullopt;
    if (std::exchange(client.contact, contact) != contact) client.unreachable = false;
  }
  if (body.has("locale")) {
    const std::string locale = body.text_or_empty("locale", 40);
    client.locale = locale.empty()
                        ? std::nullopt
                        : std::optional(Body::checking("locale", [&] { return spoken_locale(locale); }));
  }
  if (body.has("notes")) client.notes = storable(body.text_or_empty("notes", 8'000), 2'000);
  client.no_offers = body.flag_or("no_offers", client.no_offers);
  client.unreachable = body.flag_or("unreachable", client.unreachable);
  diary.clients.save(client);

  // The wish follows them to a new number, and a form's unticked box never lifts that number's own.
  const bool is_flagged = body.flag_or("do_not_call", was_flagged);
  if (is_flagged && !client.contact && !was_flagged) Body::refuse("do_not_call", "needs a phone number");
  if (client.contact && (is_flagged || was_flagged)) diary.set_do_not_call(*client.contact, is_flagged);
  tidy_follow_ups(runner);
  return json_reply(client_report(diary, client), status);
}

Answer list_clients(const PracticeSite& site, const ApiCall& call) {
  const Diary diary = site.diary(call);
  const std::string query = query_value(call.http.url, "q");
  const auto describe = [&](const Client& client) { return client_report(diary, client); };
  ListPage page(call, site.site.mode);
  if (const auto number = first_of(PhoneNumber::find_in(query, diary.practice.country)))
    return page.reply_from(diary.clients.on_number(diary.contacts.find(number->first).value_or(0)), describe);
  const std::string key = search_key(query);
  return page.reply_from(diary.clients.matching(key, page.skip(), page.fetch()),
                         diary.clients.count_matching(key), describe);
}

Answer add_client(const PracticeSite& site, const ApiCall& call) {
  return site.change([body = Body(call)](Runner& runner) { return save_client(runner, {}, body, 201); });
}

Answer change_client(const PracticeSite& site, const ApiCall& call) {
  return site.change([body = Body(call), id = id_in(call)](Runner& runner) {
    return save_client(runner, existing_client(runner.diary, id), body, 200);
  });
}

Answer get_client(const PracticeSite& site, const ApiCall& call) {
  const Diary diary = site.diary(call);
  return json_reply(client_in_full(diary, existing_client(diary, id_in(call)), recent_items));
}

Answer export_client(const PracticeSite& site, const ApiCall& call) {
  const Diary diary = site.diary(call);
  HttpResponse reply = json_reply(client_in_full(diary, existing_client(diary, id_in(call)), INT32_MAX));
  reply.headers["content-disposition"] = fmt::format(R"(attachment; filename="client-{}.json")", id_in(call));
  return reply;
}

Answer delete_client(const PracticeSite& site, const ApiCall& call) {
  return site.change([&site, id = id_in(call), by = call.who->name](Runner& runner) {
    if (!erase_client(runner, site.recordings, site.site.people, existing_client(runner.diary, id).id, by))
      throw ApiError(409, "A call to them is under way. Try again when it has ended.");
    return no_content();
  });
}

Answer list_waiting(const PracticeSite& site, const ApiCall& call) {
  const Diary diary = site.diary(call);
  ListPage page(call, site.site.mode);
  return page.reply_from(diary.clients.waiting(page.skip(), page.fetch()), diary.clients.count_waiting(),
                         [&](const Client& client) { return client_report(diary, client); });
}

Answer put_waiting(const PracticeSite& site, const ApiCall& call) {
  return site.change([body = Body(call), id = id_in(call)](Runner& runner) {
    if (!existing_client(runner.diary, id).waiting_place || body.has("position"))
      runner.diary.clients.put_on_waiting_list(id, body.number_or("position", INT32_MAX, 1, INT32_MAX));
    return no_content();
  });
}

Answer delete_waiting(const PracticeSite& site, const ApiCall& call) {
  return site.change([id = id_in(call)](Runner& runner) {
    Client client = existing_client(runner.diary, id);
    client.waiting_place.reset();
    runner.diary.clients.save(client);
    return no_content();
  });
}

}  // namespace

void add_client_routes(Routes& routes, const PracticeSite& practice) {
  routes.insert(routes.end(),
                {
                    {"GET", "/api/v1/clients", Scope::viewer, with(practice, list_clients)},
                    {"POST", "/api/v1/clients", Scope::operate, with(practice, add_client)},
                    {"GET", "/api/v1/clients/{id}", Scope::viewer, with(practice, get_client)},
                    {"PATCH", "/api/v1/clients/{id}", Scope::operate, with(practice, change_client)},
                    {"DELETE", "/api/v1/clients/{id}", Scope::operate, with(practice, delete_client)},
                    {"GET", "/api/v1/clients/{id}/export", Scope::operate, with(practice, export_client)},
                    {"GET", "/api/v1/waiting-list", Scope::viewer, with(practice, list_waiting)},
                    {"PUT", "/api/v1/waiting-list/{id}", Scope::operate, with(practice, put_waiting)},
                    {"DELETE", "/api/v1/waiting-list/{id}", Scope::operate, with(practice, delete_waiting)},
                });
}

}  // namespace readback
