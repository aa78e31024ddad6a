#include "api/gate.hpp"
#include "api/messages.hpp"
#include "base/phone_number.hpp"
#include "carriers/twilio/signature.hpp"
#include "carriers/twilio/twiml.hpp"
#include "line/line.hpp"

namespace readback::line {
namespace {

struct LineSite {
  Line* line;
  Mode mode;
  Database* writer;
};

// A tenant's key opens that tenant alone. Whoever runs the service sees them all.
const Agent& agent_for(const LineSite& site, const ApiCall& call, Scope scope) {
  const Agent* agent = site.line != nullptr ? find_agent(site.line->agents, call.parameters[0]) : nullptr;
  if (agent == nullptr || !site.line->is_key_of(*agent, Gate::secret_of(call))) Gate::require(call, scope);
  if (agent == nullptr) throw ApiError(404, "No tenant has this id.");
  return *agent;
}

std::string origin_for(const Line& line, const ApiCall& call) {
  return line.options.public_url.empty() ? "http://" + header(call.http.headers, "host")
                                         : line.options.public_url;
}

std::string stream_url(const Line& line, const ApiCall& call) {
  return as_web_socket_url(origin_for(line, call)) + stream_path;
}

std::string token_for(Line& line, const Admission& admission) {
  const auto token = line.tokens.issue(admission, SystemClock().now());
  if (!token) throw ApiError(429, "This tenant has had too many tokens. Wait a minute.");
  return *token;
}

Answer issue_token(const LineSite& site, const ApiCall& call) {
  const Agent& agent = agent_for(site, call, Scope::operate);
  return json_reply({{"token", token_for(*site.line, {&agent})},
                     {"url", stream_url(*site.line, call)},
                     {"expires_in_seconds", whole_seconds(site.line->settings.token_life)}},
                    201);
}

Answer take_voice_webhook(const LineSite& site, const ApiCall& call) {
  Line* line = site.line;
  if (line == nullptr || line->options.twilio_token.empty() ||
      !signed_by_twilio(call.http, origin_for(*line, call) + call.http.url, line->options.twilio_token))
    throw ApiError(
        403, "X-Twilio-Signature is missing or wrong. It needs TWILIO_AUTH_TOKEN and serve.public_url.");
  const Agent* agent = find_agent(line->agents, call.parameters[0]);
  if (agent == nullptr) throw ApiError(404, "No tenant has this id.");
  const Form form = read_form(call.http.body);
  const std::string call_sid = form_value(form, "CallSid");
  // No time is signed, so the request may be a replay.
  if (call_sid.empty() || !LineStore(*call.database).sessions_of(agent->tenant.id, call_sid).empty())
    return twiml_to_hang_up();
  const auto caller = PhoneNumber::parse(form_value(form, "From"));
  return twiml_to_stream(stream_url(*line, call),
                         {{"token", token_for(*line, {agent, call_sid, caller ? caller->masked() : ""})}});
}

Answer list_tenants(const LineSite& site, const ApiCall& call) {
  const std::span<const Agent> agents = site.line != nullptr ? site.line->agents : std::span<const Agent>();
  return ListPage(call, site.mode).reply_from(agents, [&](const Agent& agent) {
    const Tenant& tenant = agent.tenant;
    return Json{{"id", tenant.id},
                {"name", tenant.name},
                {"synthetic", tenant.is_synthetic},
                {"calls", LineStore(*call.database).count(tenant.id)}};
  });
}

Answer list_records(const LineSite& site, const ApiCall& call) {
  const std::string& tenant = agent_for(site, call, Scope::viewer).tenant.id;
  const std::string call_sid = query_value(call.http.url, "call_sid");
  const LineStore store(*call.database);
  ListPage page(call, site.mode);
  for (const std::int64_t id : store.records(tenant, call_sid, page.cursor(), page.fetch()))
    page.add(id, [&] { return store.report(id); });
  return page.reply(call_sid.empty() ? store.count(tenant)
                                     : std::ssize(store.records(tenant, call_sid, INT64_MAX, INT32_MAX)));
}

std::vector<Session> sessions_in(Database& database, const Agent& agent, const std::string& call_sid) {
  std::vector<Session> sessions = LineStore(database).sessions_of(agent.tenant.id, call_sid);
  if (sessions.empty()) throw unknown_id();
  return sessions;
}

Answer show_session(const LineSite& site, const ApiCall& call) {
  return json_reply(LineStore::report(
      sessions_in(*call.database, agent_for(site, call, Scope::viewer), call.parameters[1]).front()));
}

Answer delete_session(const LineSite& site, const ApiCall& call) {
  return Commit{
      [writer = site.writer, &agent = agent_for(site, call, Scope::operate), call_sid = call.parameters[1]] {
        const std::vector<Session> sessions = sessions_in(*writer, agent, call_sid);
        if (!std::ranges::all_of(sessions, &Session::is_synthetic))
          throw ApiError(409, "Only a synthetic call can be deleted.");
        for (const Session& session : sessions) {
          LineStore(*writer).remove(session);
          std::error_code absent;
          std::filesystem::remove(archive_file(agent, session.trace), absent);
        }
        return no_content();
      }};
}

}  // namespace

void add_line_routes(Routes& routes, Line* line, Mode mode, Database& writer) {
  const auto bound = [site =
                          LineSite{line, mode, &writer}](Answer (*handle)(const LineSite&, const ApiCall&)) {
    return [site, handle](const ApiCall& call) { return handle(site, call); };
  };
  routes.insert(
      routes.end(),
      {{"GET", "/api/v1/tenants", Scope::viewer, bound(list_tenants)},
       {"POST", "/api/v1/tenants/{tenant}/tokens", std::nullopt, bound(issue_token)},
       {"GET", "/api/v1/tenants/{tenant}/records", std::nullopt, bound(list_records)},
       {"GET", "/api/v1/tenants/{tenant}/sessions/{call_sid}", std::nullopt, bound(show_session)},
       {"DELETE", "/api/v1/tenants/{tenant}/sessions/{call_sid}", std::nullopt, bound(delete_session)},
       {"POST", "/hooks/line/{tenant}", std::nullopt, bound(take_voice_webhook)}});
}

}  // namespace readback::line
