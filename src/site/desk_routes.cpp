#include "site/site.hpp"

namespace readback {
namespace {

Answer list_people(const Site& site, const ApiCall& call) {
  return ListPage(call, site.mode).reply_from(site.people.by_id(), [&](const auto& entry) {
    return person_report(entry.second, site.people, *call.database);
  });
}

Answer lift_opt_out(const Site& site, const ApiCall& call) {
  return Commit{[&site, id = call.parameters[0], by = call.who->name] {
    const Person* person = site.people.find(id);
    if (person == nullptr) throw ApiError(404, "Nobody has this id.");
    opt_in(*person, by, site.writer, site.casework);
    return json_reply(person_report(*person, site.people, site.writer));
  }};
}

Answer list_inbox(const Site& site, const ApiCall& call) {
  const Inbox inbox(*call.database);
  ListPage page(call, site.mode);
  for (const InboxItem& item : inbox.open_items(page.cursor(), page.fetch())) {
    page.add(item.rank, [&] { return inbox_report(item, *call.database, site.describe_item); });
  }
  return page.reply(inbox.count_open());
}

Answer finish_item(const Site& site, const ApiCall& call) {
  return Commit{[&site, id = whole_number("id", call.parameters[0], 1, INT64_MAX)] {
    if (!site.casework.inbox.mark_done(id, site.clock.now()))
      throw ApiError(404, "No open item has this id.");
    return no_content();
  }};
}

// Unsigned, so it only tells us to look. The intent's id, which holds 128 random bits, is its credential.
Answer take_calle_webhook(const Site& site, const ApiCall& call) {
  const Json body = parse_json(call.http.body, "the body");
  if (text_member(body, "id").empty() ||
      text_member(body, "id") != header(call.http.headers, "call-e-event-id")) {
    Body::refuse("CALL-E-Event-Id", "must equal the body's id");
  }
  return Commit{[&site, intent = text_member(member(member(body, "data"), "metadata"), "readback_intent")] {
                  // The same answer either way: a call that polling has settled must not be retried.
                  site.casework.intents.hurry_intent(intent, site.clock.now());
                  return no_content();
                },
                true};
}

}  // namespace

Json person_report(const Person& person, const People& people, Database& database) {
  return {{"id", person.id},
          {"name", person.name},
          {"phone", person.phone.masked()},
          {"timezone", person.zone.name()},
          {"locale", person.locale},
          {"do_not_call", people.must_not_call(person.phone)},
          {"opted_out_of", Contacts(database).opt_outs(person.phone)}};
}

void opt_in(const Person& person, std::string_view by, Database& database, Casework& casework) {
  Contacts(database).opt_in(person.phone);
  casework.record("", {.type = "person.opted_in", .data = {{"person", person.id}, {"by", by}}});
}

Json inbox_report(const InboxItem& item, Database& database, const DescribeItem& describe) {
  Json report{{"campaign", nullptr},
              {"outreach", nullptr},
              {"id", item.id},
              {"incident", item.case_id.empty() ? Json() : Json(item.case_id)},
              {"kind", item.kind},
              {"message", item.message},
              {"created_at", format_time(item.created_at)}};
  describe(database, item.case_id, report);
  return report;
}

void add_desk_routes(Routes& routes, const Site& site) {
  routes.insert(routes.end(),
                {
                    {"GET", "/api/v1/people", Scope::viewer, with(site, list_people)},
                    {"POST", "/api/v1/people/{id}/opt-in", Scope::operate, with(site, lift_opt_out)},
                    {"GET", "/api/v1/inbox", Scope::viewer, with(site, list_inbox)},
                    {"POST", "/api/v1/inbox/{id}/done", Scope::operate, with(site, finish_item)},
                    {"POST", "/hooks/calle", std::nullopt, with(site, take_calle_webhook), true},
                });
}

}  // namespace readback
