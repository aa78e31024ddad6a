#include <fmt/core.h>

#include "base/limits.hpp"
#include "oncall/arrivals.hpp"
#include "oncall/heartbeats.hpp"
#include "oncall/pagerduty/inbound.hpp"
#include "oncall/routes.hpp"

namespace readback {
namespace {

Commit accept_alerts(const OnCallSite& oncall, const std::vector<Alert>& alerts, HttpResponse reply,
                     const std::string& delivery = "") {
  if (oncall.settings.ladders.empty())
    throw ApiError(503, "No ladder is configured, so nobody can be paged.");
  // Never a 4xx, which some senders do not retry.
  if (oncall.backlog >= limits::waiting_payloads)
    throw ApiError(503, "Too many alerts are waiting. Send it again shortly.");
  return {
      [&writer = oncall.site.writer, packed = Arrivals::pack(alerts, delivery), reply = std::move(reply)] {
        Arrivals(writer).add(packed);
        return reply;
      },
      true};
}

HttpResponse accepted(const OnCallSite& oncall, std::size_t count) {
  return {202,
          {{"content-type", "application/json"}},
          fmt::format(R"({{"accepted":{},"mode":"{}"}})", count, name_of(oncall.site.mode))};
}

Answer post_alerts(const OnCallSite& oncall, const ApiCall& call) {
  const std::string& mapping = call.parameters[0];
  const bool is_signed = mapping == pagerduty_mapping && oncall.pagerduty_secret &&
                         signed_by_pagerduty(call.http, *oncall.pagerduty_secret);
  if (!is_signed) Gate::require(call, Scope::alerts);
  const auto source = oncall.sources.find(mapping);
  if (source == oncall.sources.end()) throw ApiError(404, "No mapping has this name.");
  const std::vector<Alert> alerts =
      source->second.read(call.http.body, "the body", oncall.site.people.mask());
  if (alerts.empty()) return accepted(oncall, 0);
  // The signature has no timestamp and covers no header, so the body itself is what must not count twice.
  return accept_alerts(oncall, alerts, accepted(oncall, alerts.size()),
                       is_signed ? sha256_hex(call.http.body) : "");
}

Answer enqueue_event(const OnCallSite& oncall, const ApiCall& call) {
  const auto may_send = [&](const std::string& key) {
    const auto holder = oncall.site.gate.holder_of(key);
    return holder && permits(holder->scope, Scope::alerts);
  };
  EnqueuedEvent event = read_enqueued_event(call.http.body, may_send, oncall.site.people.mask());
  if (event.alerts.empty()) return std::move(event.reply);
  return accept_alerts(oncall, event.alerts, std::move(event.reply));
}

Answer post_test_alert(const OnCallSite& oncall, const ApiCall& call) {
  if (oncall.site.mode != Mode::sandbox) throw ApiError(409, "Test alerts are for the sandbox only.");
  const Json fields{{"title", Body(call).text("title", 1'000)}};
  return accept_alerts(oncall, {make_alert("test", fields, SystemRandom().id(), oncall.site.people.mask())},
                       accepted(oncall, 1));
}

Answer post_heartbeat(const OnCallSite& oncall, const ApiCall& call) {
  const auto heartbeat = std::ranges::find(oncall.settings.heartbeats, call.parameters[0], &Heartbeat::id);
  if (heartbeat == oncall.settings.heartbeats.end()) throw ApiError(404, "No heartbeat has this id.");
  return Commit{[&oncall, beating = *heartbeat] {
                  Heartbeats(oncall.site.writer).beat(beating, oncall.intake, oncall.site.clock.now());
                  return no_content();
                },
                true};
}

Answer list_heartbeats(const OnCallSite& oncall, const ApiCall& call) {
  return ListPage(call, oncall.site.mode)
      .reply_from(oncall.settings.heartbeats, [&](const Heartbeat& heartbeat) {
        const Heartbeats::State state = Heartbeats(*call.database).state(heartbeat.id);
        return Json{{"id", heartbeat.id},
                    {"every_seconds", whole_seconds(heartbeat.every)},
                    {"last_seen", state.last_seen ? Json(format_time(*state.last_seen)) : Json()},
                    {"missed", state.missed}};
      });
}

}  // namespace

AlertSources load_alert_sources(const OnCallSettings& settings) {
  AlertSources sources;
  for (const auto& [name, file] : settings.mapping_files) sources.try_emplace(name, file);
  for (const std::string& name : built_in_mappings()) sources.try_emplace(name, name);
  return sources;
}

void add_intake_routes(Routes& routes, const OnCallSite& oncall) {
  routes.insert(routes.begin(),
                {
                    {"POST", "/hooks/alerts/{mapping}", std::nullopt, with(oncall, post_alerts), true},
                    {"POST", "/v2/enqueue", std::nullopt, with(oncall, enqueue_event), true},
                    {"POST", "/hooks/heartbeats/{id}", Scope::alerts, with(oncall, post_heartbeat), true},
                    {"GET", "/api/v1/heartbeats", Scope::viewer, with(oncall, list_heartbeats)},
                    {"POST", "/api/v1/sandbox/alerts", Scope::operate, with(oncall, post_test_alert)},
                });
}

}  // namespace readback
