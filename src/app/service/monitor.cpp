#include "app/service/monitor.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include "base/embedded.hpp"
#include "base/log.hpp"
#include "oncall/arrivals.hpp"
#include "oncall/routes.hpp"
#include "probe/history.hpp"
#include "probe/report.hpp"

namespace readback {

std::span<const EmbeddedFile> openapi_files();

struct Monitor::Counters {
  using Counter = prometheus::Family<prometheus::Counter>;

  Counter& counter(const char* name, const char* help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
  }
  void set(const char* name, const char* help, const Json& value, const prometheus::Labels& labels = {}) {
    prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add(labels).Set(value.get<double>());
  }

  prometheus::Registry registry;
  Counter& replies = counter("readback_http_replies_total", "HTTP replies, by status.");
  prometheus::Counter& accepted = replies.Add({{"status", "202"}});
  prometheus::Counter& alerts = counter("readback_alerts_total", "New firings of alerts.").Add({});
  Counter& calls = counter("readback_calls_total", "Calls' results, once for each incident on the call.");
  Counter& verdicts = counter("readback_verdicts_total", "Verdicts.");
  Counter& second_looks = counter("readback_second_looks_total", "Second looks, by result.");
  Counter& notices = counter("readback_notices_total", "Items put in the inbox, by kind.");
};

Monitor::Monitor(const Site& site, const OnCallSettings& oncall, std::optional<int> max_calls)
    : site_(site),
      oncall_(oncall),
      max_calls_(max_calls),
      counters_(std::make_unique<Counters>()),
      last_commit_(SystemClock().now()) {
  site.casework.observe([this](const std::string& case_id, std::int64_t /*seq*/, const Entry& entry) {
    if (entry.type != record_type::rules) uncommitted_.emplace_back(case_id, entry);
  });
}

Monitor::~Monitor() = default;

void Monitor::count_reply(int status) {
  (status == 202 ? counters_->accepted : counters_->replies.Add({{"status", std::to_string(status)}}))
      .Increment();
}

void Monitor::round_succeeded() {
  last_commit_ = SystemClock().now();
  if (failing_.exchange(false)) log_event(LogLevel::info, "store.recovered");
  log_what_was_recorded();
}

void Monitor::log_what_was_recorded() {
  for (auto& [case_id, entry] : std::exchange(uncommitted_, {})) {
    const auto count = [&data = entry.data](Counters::Counter& counter, const char* label,
                                            const char* field) {
      counter.Add({{label, text_member(data, field)}}).Increment();
    };
    if (entry.type == record_type::attempt) count(counters_->calls, "result", "result");
    if (entry.type == record_type::verdict) count(counters_->verdicts, "verdict", "standing");
    if (entry.type == record_type::second_look) count(counters_->second_looks, "result", "result");
    if (entry.type == notice_record) count(counters_->notices, "kind", "kind");
    // A storm would drown the log.
    if (entry.type == alert_fired_record) {
      counters_->alerts.Increment();
      continue;
    }
    if (!case_id.empty()) entry.data["incident"] = case_id;
    entry.data["mode"] = site_.mode;
    log_event(entry.type == notice_record ? LogLevel::warning : LogLevel::info, entry.type,
              std::move(entry.data));
  }
}

void Monitor::round_failed(const std::string& cause) {
  forget_what_was_recorded();
  if (!failing_.exchange(true))
    log_event(LogLevel::error, "store.failed", {{"cause", NumberMask().apply(cause)}});
}

Json Monitor::status(Database& database) const {
  auto counts = Cases(database).count_by_status(PagingJob::job_name);
  for (const std::string& status : statuses_for("")) counts.try_emplace(status, 0);
  const Instant now = site_.clock.now();
  return {{"mode", site_.mode},
          {"now", format_time(now)},
          {"pages", !oncall_.ladders.empty()},
          {"incidents", counts},
          {"inbox", Inbox(database).count_open()},
          {"alerts_waiting", Arrivals(database).count()},
          {"outbox_waiting", Outbox(database).count(now)},
          {"calls_last_day", Intents(database).count_charged_since(now - 24h)},
          {"max_calls", max_calls_}};
}

HttpResponse Monitor::health() const {
  if (failing_ || SystemClock().now() - last_commit_.load() > 15s)
    throw ApiError(503, "The database cannot be written to.");
  return healthy_reply(site_.mode);
}

HttpResponse Monitor::metrics(Database& database) {
  const Json now = status(database);
  counters_->set("readback_info", "Always 1; says whether real phones ring.", 1,
                 {{"mode", std::string(name_of(site_.mode))}});
  for (const auto& count : now["incidents"].items()) {
    counters_->set("readback_incidents", "Incidents, by status. Stalled and unowned ones need a person.",
                   count.value(), {{"status", count.key()}});
  }
  counters_->set("readback_held_since_restore", "1 until an operator releases the restored cases.",
                 Cases(database).are_held() ? 1 : 0);
  counters_->set("readback_inbox_items", "Open items in the inbox.", now["inbox"]);
  counters_->set("readback_alerts_waiting", "Payloads that are stored and not yet part of an incident.",
                 now["alerts_waiting"]);
  counters_->set("readback_outbox_waiting", "Deliveries and second looks still to be done.",
                 now["outbox_waiting"]);
  counters_->set("readback_calls_last_day", "Calls placed in the last 24 hours.", now["calls_last_day"]);
  if (max_calls_) counters_->set("readback_calls_allowed", "The budget of calls for 24 hours.", *max_calls_);
  return {200,
          {{"content-type", "text/plain; version=0.0.4; charset=utf-8"}},
          prometheus::TextSerializer().Serialize(counters_->registry.Collect()) +
              probe::metrics_of(probe::History(database, {}).newest_of_each())};
}

void Monitor::add_routes(Routes& routes) {
  const auto openapi = [](const ApiCall& /*call*/) {
    return HttpResponse{
        200, {{"content-type", "application/json"}}, std::string(openapi_files().front().text)};
  };
  routes.insert(
      routes.end(),
      {
          {"GET", "/healthz", std::nullopt, [this](const ApiCall& /*call*/) { return health(); }, true},
          {"GET", "/metrics", std::nullopt, [this](const ApiCall& call) { return metrics(*call.database); }},
          {"GET", "/api/v1/status", Scope::viewer,
           [this](const ApiCall& call) { return json_reply(status(*call.database)); }},
          {"GET", "/api/v1/openapi.json", std::nullopt, openapi, true},
      });
}

}  // namespace readback
