#include "support/practice.hpp"

#include <fmt/format.h>

#include "api/french.hpp"
#include "appointments/reports.hpp"
#include "support/served.hpp"

namespace readback {

void InPractice::use_carrier(const std::string& carrier) {
  configuration =
      twilio_table() + fmt::format("[appointments]\ntimezone = 'Europe/Paris'\ncarriers = ['{}']\n", carrier);
}

InPractice::Reply InPractice::send(const std::string& method, const std::string& path, const Json& body) {
  Office& office = station().office;
  Gate gate(false);
  const Site site{Mode::sandbox,   office.clock,    office.configuration.people, gate,
                  office.database, office.casework, describe_campaign_item};
  const PracticeSite practice{site, office.configuration.appointments, office.configuration.carriers,
                              office.recordings};
  Routes routes;
  add_appointment_routes(routes, practice);
  add_desk_routes(routes, site);

  ApiCall call{.http = {method,
                        path.starts_with("/feeds") ? path : "/api/v1" + path,
                        {},
                        body.is_string() ? body.get<std::string>() : to_line(body)},
               .who = Principal{"olivia", Scope::operate},
               .database = &office.database};
  HttpResponse response;
  try {
    Answer answer = find_route(routes, call)->handle(call);
    if (const auto* commit = std::get_if<Commit>(&answer)) {
      office.database.transaction([&] { response = commit->work(); });
    } else {
      response = std::get<HttpResponse>(answer);
    }
  } catch (const std::exception&) {
    response = reply_to_failure();
  }
  if (language == "fr") translate_reply(response);
  expect_as_documented(call.http, response);
  expect_no_raw_number(response.body, path);
  const Json parsed = parse_json_or_null(response.body);
  return {response.status, parsed.is_null() ? Json(response.body) : parsed};
}

Json InPractice::must(const std::string& method, const std::string& path, const Json& body) {
  const Reply reply = send(method, path, body);
  if (reply.status >= 400)
    throw std::runtime_error(fmt::format("{} {}: {} {}", method, path, reply.status, reply.error()));
  return reply.body;
}

int InPractice::client(const std::string& name, int ending, Json more) {
  more.update({{"name", name}, {"phone", fmt::format("+1 415 555 01{:02}", ending)}});
  return must("POST", "/clients", more)["id"];
}

int InPractice::visit(int client, const std::string& from, int minutes) {
  return must("POST", "/appointments",
              {{"client", client}, {"start", from}, {"minutes", minutes}})["appointments"][0]["id"];
}

Json InPractice::plan(const std::string& kind, const std::vector<int>& clients, Json more) {
  more.emplace("message", get("/campaign-draft?kind=" + kind)["message"]);
  more.update({{"kind", kind}, {"recipients", Json::array()}});
  for (const int id : clients) more["recipients"].push_back({{"client", id}});
  return more;
}

int InPractice::start_campaign(Json planned) {
  planned["approval"] = must("POST", "/campaign-preview", planned)["approval"];
  return must("POST", "/campaigns", planned)["id"];
}

int InPractice::campaign(const std::string& kind, const std::vector<int>& clients, Json more) {
  const int id = start_campaign(plan(kind, clients, std::move(more)));
  run_for(20min);
  return id;
}

std::vector<std::string> InPractice::states(int id) {
  std::vector<std::string> all;
  for (const Json& recipient : recipients(id)) {
    const std::string why = text_member(recipient, "skip") + text_member(recipient, "review");
    all.push_back(text_member(recipient, "state") + (why.empty() ? "" : ":" + why));
  }
  return all;
}

std::vector<std::string> InPractice::diary() {
  std::vector<std::string> lines;
  const Json booked = get("/appointments?from=2027-01-01&to=2027-12-31&limit=1000");
  for (const Json& appointment : booked["items"]) {
    const std::string from = appointment["start"];
    lines.push_back(fmt::format("{} {} {}{}", text_member(appointment, "name"), from.substr(5, 5),
                                from.substr(11, 5), appointment["confirmed"] == true ? "!" : ""));
  }
  return lines;
}

int InPractice::double_bookings() {
  return *database().value<int>(
      "SELECT COUNT(*) FROM appointments AS one, appointments AS other WHERE one.id < other.id AND "
      "one.starts_at < other.ends_at AND other.starts_at < one.ends_at AND one.cancelled + other.cancelled = "
      "0 "
      "AND one.source IS NULL AND other.source IS NULL");
}

void InPractice::TearDown() {
  EXPECT_EQ(double_bookings(), 0);
  Sandboxed::TearDown();
}

}  // namespace readback
