#include "oncall/write_back.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "oncall/alert_store.hpp"
#include "oncall/paging.hpp"
#include "oncall/report.hpp"

namespace readback {
namespace {

constexpr const char* slack_chore = "Slack";
constexpr const char* webhook_chore = "the webhook";
constexpr const char* note_chore = "PagerDuty";
constexpr Duration delivery_timeout = 15s;

std::string pagerduty_incident_of(Database& database, const std::string& incident) {
  const std::string id = AlertStore(database).leading(incident).facts[pagerduty_incident_fact];
  // It goes into a path.
  return RE2::FullMatch(id, "[A-Za-z0-9]+") ? id : "";
}

// "Alice Okafor took it, ETA 10 minutes: "Speaking" / …", from the call that the verdict rests on.
std::string acknowledgement_in_words(const Record& verdict, const Json& report) {
  const Json& data = verdict.entry.data;
  if (data["by_hand"] == true)
    return fmt::format("An operator confirmed by hand that {} took it.", text_member(data, "owner"));
  std::string words;
  for (const Json& attempt : report["attempts"]) {
    if (attempt["person"] != data["owner"] || attempt["result"] != Json(Result::acknowledged) ||
        attempt["ended_at"] > verdict.time)
      continue;
    std::vector<std::string> quotes;
    for (const Json& quote : attempt["evidence"])
      quotes.push_back(fmt::format("\"{}\"", text_member(quote, "quote")));
    words = fmt::format("{} took it, ETA {} minutes: {}", text_member(attempt, "name"),
                        data["eta_minutes"].get<int>(), fmt::join(quotes, " / "));
  }
  return words;
}

std::string record_in_words(const Record& record, const Json& report) {
  const Json& data = record.entry.data;
  const char* sandbox = member(report, "mode") == Json(Mode::sandbox) ? "[sandbox] " : "";
  if (record.entry.type == notice_record) return sandbox + text_member(data, "message");
  const auto standing = data["standing"].get<Standing>();
  if (standing == Standing::acknowledged) return sandbox + acknowledgement_in_words(record, report);
  return sandbox + (standing == Standing::resolved ? "Resolved."
                                                   : fmt::format("Nobody owns it ({}).", name_of(standing)));
}

// Or "<!channel>" in an alert would ring everybody.
std::string slack_escaped(std::string text) {
  RE2::GlobalReplace(&text, "&", "&amp;");
  RE2::GlobalReplace(&text, "<", "&lt;");
  RE2::GlobalReplace(&text, ">", "&gt;");
  return text;
}

std::function<void(HttpResult)> ending(Courier::Done done) {
  return [done = std::move(done)](const HttpResult& result) {
    using Fate = ChoreResult::Fate;
    const auto wait =
        result.wait_asked_in() ? result.wait_asked_in() : result.wait_asked_in("ratelimit-reset");
    done({result.succeeded()            ? Fate::done
          : result.worth_trying_again() ? Fate::try_again
                                        : Fate::hopeless,
          result.trouble(), wait});
  };
}

// A chore's record, and its incident as it is now: just the mode when it has none.
struct News {
  News(Database& database, const Chore& chore, const DescribeItem& describe)
      : record(LedgerReader(database).record(chore.payload.at("record"))),
        report(chore.case_id.empty() ? Json{{"mode", LedgerReader(database).mode()}}
                                     : incident_report(database, chore.case_id)) {
    if (record.entry.type != notice_record) return;
    Json item = record.entry.data;
    describe(database, record.case_id, item);
    record.entry.data["message"] = item["message"];
  }

  Record record;
  Json report;
};

Json webhook_body(Database& database, const Chore& chore, const DescribeItem& describe) {
  Json body = chore.payload;
  if (body.contains("record")) {
    News news(database, chore, describe);
    for (Json& attempt : news.report["attempts"]) attempt.erase("transcript");
    body = {{"id", news.record.hash},
            {"type", news.record.entry.type},
            {"time", news.record.time},
            {"data", news.record.entry.data},
            {"incident", chore.case_id.empty() ? Json() : news.report}};
  }
  body["mode"] = LedgerReader(database).mode();
  return body;
}

}  // namespace

void queue_write_back(Casework& casework, Database& database, const Destinations& destinations,
                      const Clock& clock) {
  casework.observe([&](const std::string& case_id, std::int64_t seq, const Entry& entry) {
    const std::string kind = entry.type == notice_record ? text_member(entry.data, "kind") : "";
    // News of a failed delivery would only fail too.
    if ((entry.type != record_type::verdict && entry.type != notice_record) || kind == delivery_notice)
      return;
    // Of other jobs, only trouble is news.
    const bool is_incident = casework.cases.job_of(case_id) == PagingJob::job_name;
    if (!is_incident && entry.type != notice_record) return;
    const auto queue = [&](const char* chore) {
      casework.outbox.add(chore, is_incident ? case_id : "", {{"record", seq}}, clock.now());
    };
    if (destinations.webhook) queue(webhook_chore);
    // People need not hear of each call's trouble, nor twice that nobody took it.
    if (destinations.slack_url && kind != "never_rang" && kind != "unknown" && kind != "no_owner")
      queue(slack_chore);
    const bool worth_a_note =
        kind == "contradicted" || member(entry.data, "standing") == Json(Standing::acknowledged);
    if (destinations.pagerduty && is_incident && worth_a_note &&
        !pagerduty_incident_of(database, case_id).empty())
      queue(note_chore);
  });
}

void queue_checkpoint(Casework& casework, Instant now) {
  Json body = Json::parse(casework.ledger.checkpoint().value());
  body["id"] = "checkpoint-" + text_member(body["checkpoint"], "hash");
  body["type"] = "ledger.checkpoint";
  casework.outbox.add(webhook_chore, "", body, now);
}

void deliver_write_back(Courier& courier, Transport& transport, Database& database,
                        const Destinations& destinations, const DescribeItem& describe) {
  const auto to_slack = [&, describe](const Chore& chore, Courier::Done done) {
    const News news(database, chore, describe);
    const std::string title = text_member(news.report, "title");
    const Json message{{"text", slack_escaped(title + (title.empty() ? "" : "\n") +
                                              record_in_words(news.record, news.report))}};
    transport.send(
        {"POST", *destinations.slack_url, {{"content-type", "application/json"}}, to_line(message)},
        delivery_timeout, ending(std::move(done)));
  };
  const auto to_webhook = [&, describe](const Chore& chore, Courier::Done done) {
    const std::string body = to_line(webhook_body(database, chore, describe));
    const std::int64_t time = whole_seconds(SystemClock().now().time_since_epoch());
    const std::string signature =
        hmac_sha256_hex(destinations.webhook->secret, fmt::format("{}.{}", time, body));
    transport.send({"POST",
                    destinations.webhook->url,
                    {{"content-type", "application/json"},
                     {"readback-signature", fmt::format("t={},v1={}", time, signature)}},
                    body},
                   delivery_timeout, ending(std::move(done)));
  };
  const auto to_pagerduty = [&, describe](const Chore& chore, Courier::Done done) {
    const News news(database, chore, describe);
    add_pagerduty_note(transport, *destinations.pagerduty,
                       {pagerduty_incident_of(database, chore.case_id),
                        "Readback: " + record_in_words(news.record, news.report),
                        fmt::format("[record {}]", news.record.hash.substr(0, 16))},
                       chore.tries > 1, ending(std::move(done)));
  };
  courier.handle(slack_chore, destinations.slack_url ? Courier::Handler(to_slack) : nullptr);
  courier.handle(webhook_chore, destinations.webhook ? Courier::Handler(to_webhook) : nullptr);
  courier.handle(note_chore, destinations.pagerduty ? Courier::Handler(to_pagerduty) : nullptr);
}

}  // namespace readback
