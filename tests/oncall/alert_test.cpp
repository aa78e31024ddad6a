#include "oncall/alert.hpp"

#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace readback {
namespace {

std::vector<Alert> alerts_in(const std::string& mapping, const std::string& payload) {
  return AlertSource(mapping).read(payload, "alert.json", {});
}

std::string pagerduty_event(const char* type, const char* status) {
  return to_line({{"event",
                   {{"event_type", type},
                    {"occurred_at", "2027-01-04T08:00:00Z"},
                    {"data",
                     {{"id", "Q1"},
                      {"status", status},
                      {"title", "Queue stuck"},
                      {"priority", nullptr},
                      {"urgency", "high"}}}}}});
}

}  // namespace

TEST(AlertSource, ReadsEveryAlertOfAGroupWhateverItLacks) {
  for (const char* mapping : {"alertmanager", "grafana"}) {
    const auto alerts = alerts_in(mapping, R"({"groupKey": "g", "status": "firing", "alerts": [
      {"status": "firing", "fingerprint": "1", "labels": {"alertname": "Disk", "severity": "purple"}, "annotations": {"summary": ""}},
      {"status": "resolved", "labels": {"alertname": "Load"}, "annotations": {"summary": "Load is high"}},
      {}]})");

    ASSERT_EQ(alerts.size(), 3U) << mapping;
    EXPECT_EQ(alerts[0].text.title, "Disk");
    EXPECT_EQ(alerts[0].text.severity, "purple");
    EXPECT_EQ(alerts[1].text.title, "Load is high");
    EXPECT_TRUE(alerts[1].resolved());
    EXPECT_FALSE(alerts[2].resolved());
    EXPECT_THAT(alerts[2].text.title, HasSubstr("no title"));
    EXPECT_EQ(alerts[0].group, alerts[2].group);
    EXPECT_NE(alerts[0].key, alerts[1].key);
  }
}

TEST(AlertSource, PagerDutyPagesOnlyForIncidentsThatNeedSomebody) {
  const Alert triggered = alerts_in("pagerduty", pagerduty_event("incident.triggered", "triggered")).at(0);
  const Alert resolved = alerts_in("pagerduty", pagerduty_event("incident.resolved", "resolved")).at(0);

  EXPECT_EQ(triggered.text.severity, "high");
  EXPECT_FALSE(triggered.resolved());
  EXPECT_TRUE(resolved.resolved());
  EXPECT_EQ(triggered.key, resolved.key);
  EXPECT_THAT(alerts_in("pagerduty", pagerduty_event("incident.annotated", "triggered")), IsEmpty());
  EXPECT_THAT(alerts_in("pagerduty", pagerduty_event("incident.reassigned", "acknowledged")), IsEmpty());
  EXPECT_THAT(alerts_in("pagerduty", pagerduty_event("pagey.ping", "")), IsEmpty());
}

TEST(AlertSource, OpsgenieNeedsNoPriorityDescriptionOrLink) {
  const auto action = [](const char* name) {
    return alerts_in("opsgenie",
                     to_line({{"action", name}, {"alert", {{"alertId", "a1"}, {"message", "API down"}}}}));
  };
  EXPECT_EQ(action("Create").at(0).text.title, "API down");
  EXPECT_THAT(action("Create").at(0).warning, IsEmpty());
  EXPECT_TRUE(action("Close").at(0).resolved());
  EXPECT_THAT(action("AddNote"), IsEmpty());
}

TEST(AlertSource, AMappingThatFailsHalfWayLosesNothing) {
  const Scratch scratch;
  const auto alerts = alerts_in(scratch.write("mine.jq", ".[] | {key: .id, title: (.name + \"!\")}"),
                                R"([{"id": 1, "name": "one"}, {"id": 2, "name": 2}])");

  ASSERT_EQ(alerts.size(), 2U);
  EXPECT_EQ(alerts[0].text.title, "one!");
  EXPECT_THAT(alerts[1].warning, HasSubstr("cannot be added"));
}

TEST(AlertSource, SilenceFromAMappingIsAFailure) {
  for (const char* mapping : {"alertmanager", "grafana", "pagerduty", "opsgenie"}) {
    EXPECT_THAT(alerts_in(mapping, R"({"alerts": []})").at(0).warning, HasSubstr("paged anyway")) << mapping;
  }
}

TEST(AlertSource, ABrokenCharacterCostsNoAlert) {
  const std::string payload = "{\"id\": 1, \"title\": \"caf\xE9 \\ud83d \\ud83d\\udd25 \\\\ud83d\"}";
  EXPECT_EQ(alerts_in("generic", payload).at(0).text.title, "caf\uFFFD \U0001F525 \\ud83d");
}

TEST(AlertSource, RefusesWhatIsNoGenericAlert) {
  EXPECT_THAT(refusal_of([] { alerts_in("generic", R"({"id": 1})"); }),
              StartsWith(R"(alert.json: "title" is missing)"));
  EXPECT_THAT(refusal_of([] { alerts_in("generic", R"([{"id": 1, "title": "t"}, 7])"); }),
              StartsWith(R"(alert.json: alert 2: "id")"));
  EXPECT_THAT(refusal_of([] { alerts_in("nagios", "{}"); }),
              HasSubstr("generic, alertmanager, grafana, opsgenie, pagerduty"));
}

}  // namespace readback
