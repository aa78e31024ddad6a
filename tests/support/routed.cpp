#include "support/routed.hpp"

#include <fmt/format.h>

#include "api/french.hpp"
#include "appointments/reports.hpp"
#include "appointments/routes/routes.hpp"
#include "outreach/routes.hpp"
#include "support/served.hpp"

namespace readback {

Routed::Reply Routed::send(const std::string& method, const std::string& path, const Json& body) {
  Office& office = station().office;
  Gate gate(false);
  const Site site{Mode::sandbox,   office.clock,    office.configuration.people, gate,
                  office.database, office.casework, describe_inbox_item};
  const PracticeSite practice{site, office.configuration.appointments, office.configuration.carriers,
                              office.recordings};
  Routes routes;
  add_appointment_routes(routes, practice);
  const outreach::OutreachSite notices{site, office.configuration.carriers, office.outreach};
  outreach::add_outreach_routes(routes, notices);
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

Json Routed::must(const std::string& method, const std::string& path, const Json& body) {
  const Reply reply = send(method, path, body);
  if (reply.status >= 400)
    throw std::runtime_error(fmt::format("{} {}: {} {}", method, path, reply.status, reply.error()));
  return reply.body;
}

}  // namespace readback
