#include "support/paging.hpp"

namespace readback {
namespace {

Json prometheus_alert(const char* fingerprint, const char* status,
                      const char* started = "2027-01-04T08:00:00Z") {
  return {{"status", status},
          {"fingerprint", fingerprint},
          {"startsAt", started},
          {"labels", {{"alertname", "DiskFull"}}}};
}

Json group_of(const std::vector<Json>& alerts, const char* key = "disks") {
  return {{"groupKey", key}, {"alerts", alerts}};
}

}  // namespace

class Alerts : public Paging {
 protected:
  Json send(const std::vector<Json>& alerts) { return page_payload("alertmanager", group_of(alerts)).at(0); }
};

TEST_F(Alerts, TheSameAlertTwiceRingsOnce) {
  const Json first = page();
  EXPECT_EQ(page(), first);
  EXPECT_EQ(phone("alice").times_rung(), 1);
}

TEST_F(Alerts, ARepeatDoesNotWalkAFinishedLadderAgain) {
  phone("alice").does(Pickup::no_answer);
  phone("ben").does(Pickup::no_answer);
  page();
  EXPECT_EQ(page()["attempts"].size(), 2U);
}

TEST_F(Alerts, AGenericAlertRingsAgainOnceResolved) {
  const Json first = page("db");
  const Json resolved = page_payload("generic", {{"id", "db"}, {"status", "Resolved"}}).at(0);
  EXPECT_EQ(resolved["verdict"], "resolved");
  EXPECT_EQ(resolved["owner"], "alice");

  EXPECT_NE(page("db")["id"], first["id"]);
  EXPECT_EQ(phone("alice").times_rung(), 2);
}

TEST_F(Alerts, AGroupIsOneIncidentThatEndsWithItsLastAlert) {
  const Json opened = send({prometheus_alert("a", "firing"), prometheus_alert("b", "firing")});
  EXPECT_EQ(opened["alerts"].size(), 2U);

  const Json joined = send({prometheus_alert("a", "resolved"), prometheus_alert("c", "firing")});
  EXPECT_EQ(joined["id"], opened["id"]);
  EXPECT_EQ(joined["verdict"], "acknowledged");

  EXPECT_EQ(send({prometheus_alert("b", "resolved"), prometheus_alert("c", "resolved")})["verdict"],
            "resolved");
  EXPECT_EQ(phone("alice").times_rung(), 1);
}

TEST_F(Alerts, ANewFiringRingsAgainAndAStaleOneDoesNot) {
  const Json first = send({prometheus_alert("a", "firing")});
  send({prometheus_alert("a", "resolved")});
  EXPECT_EQ(send({prometheus_alert("a", "firing")})["verdict"], "resolved");

  const Json second = send({prometheus_alert("a", "firing", "2027-01-04T08:58:00Z")});
  EXPECT_NE(second["id"], first["id"]);

  wait(1h);
  send({prometheus_alert("a", "firing")});
  send({prometheus_alert("a", "resolved")});
  EXPECT_EQ(send({prometheus_alert("a", "firing", "2027-01-04T09:58:00.000+01:00")})["status"], "owned");
  EXPECT_EQ(phone("alice").times_rung(), 2);
}

TEST_F(Alerts, ANewFiringRingsEvenIfTheResolveWasLost) {
  send({prometheus_alert("a", "firing"), prometheus_alert("b", "firing")});
  send({prometheus_alert("a", "firing", "2027-01-04T08:58:00Z")});
  EXPECT_EQ(phone("alice").times_rung(), 2);
}

TEST_F(Alerts, AFiringThatComesBackLongAfterItsResolveRings) {
  send({prometheus_alert("a", "firing")});
  send({prometheus_alert("a", "resolved")});
  wait(5min);
  EXPECT_EQ(send({prometheus_alert("a", "firing")})["verdict"], "acknowledged");
  EXPECT_EQ(phone("alice").times_rung(), 2);
}

TEST_F(Alerts, AResolveThatOvertakesItsAlertRingsNobody) {
  EXPECT_EQ(send({prometheus_alert("a", "resolved")})["verdict"], "resolved");
  EXPECT_EQ(send({prometheus_alert("a", "firing")})["verdict"], "resolved");
  EXPECT_EQ(phone("alice").times_rung(), 0);
}

TEST_F(Alerts, AnOldIncidentDoesNotSwallowNewAlerts) {
  send({prometheus_alert("a", "firing")});
  wait(2h);
  const auto incidents = page_payload(
      "alertmanager", group_of({prometheus_alert("a", "firing"), prometheus_alert("b", "firing")}));
  EXPECT_EQ(incidents.size(), 2U);
  EXPECT_EQ(phone("alice").times_rung(), 2);
}

TEST_F(Alerts, AnOwnerDoesNotCoverAGraverAlertOrAnotherLadders) {
  configuration += "[[oncall.ladders]]\nid = 'data'\nrungs = ['carmen']";
  send({prometheus_alert("a", "firing")});
  Json graver = prometheus_alert("b", "firing");
  graver["labels"]["severity"] = "critical";
  Json elsewhere = prometheus_alert("c", "firing");
  elsewhere["labels"]["readback_ladder"] = "data";

  send({graver, elsewhere});

  EXPECT_EQ(phone("alice").times_rung(), 2);
  EXPECT_EQ(phone("carmen").times_rung(), 1);
}

TEST_F(Alerts, AnAlertThatItsOwnerNeverHeardOfRingsOnceTheOthersEnd) {
  send({prometheus_alert("a", "firing")});
  send({prometheus_alert("b", "firing"), prometheus_alert("a", "working")});
  EXPECT_EQ(phone("alice").times_rung(), 1);

  send({prometheus_alert("a", "resolved"), prometheus_alert("b", "firing")});
  EXPECT_EQ(phone("alice").times_rung(), 2);
}

TEST_F(Alerts, AnAlertThatStillFiresAnHourAfterNobodyTookItRingsAgain) {
  phone("alice").does(Pickup::no_answer).takes_it();
  phone("ben").does(Pickup::no_answer);
  page();
  wait(1h);
  EXPECT_EQ(page()["owner"], "alice");
}

TEST_F(Alerts, OneOddAlertCostsNoOther) {
  Json odd = prometheus_alert("b", "firing");
  odd["annotations"] = "text";
  EXPECT_EQ(send({prometheus_alert("a", "firing"), odd, prometheus_alert("c", "firing")})["alerts"].size(),
            3U);
}

TEST_F(Alerts, AResolveCancelsACallThatIsStillQueued) {
  phone("alice").takes_it().with(Quirk::long_queue);
  meanwhile(20s, {{"id", "db"}, {"status", "resolved"}});

  const Json incident = page("db");
  wait(2h);

  EXPECT_EQ(incident["verdict"], "resolved");
  EXPECT_EQ(phone("alice").times_rung() + phone("ben").times_rung(), 0);
}

TEST_F(Alerts, AYesAfterTheResolveMakesNoOwner) {
  meanwhile(10s, {{"id", "db"}, {"status", "resolved"}});

  const Json incident = page("db");

  EXPECT_EQ(incident["verdict"], "resolved");
  EXPECT_EQ(incident["owner"], nullptr);
  EXPECT_THAT(inbox_kinds(), ElementsAre("conflict"));
}

TEST_F(Alerts, APayloadThatTheMappingFailsOnStillPages) {
  const Json incident = page_payload("alertmanager", {{"alerts", "none"}}).at(0);

  EXPECT_EQ(incident["owner"], "alice");
  EXPECT_THAT(incident["warnings"][0].get<std::string>(),
              HasSubstr("The mapping alertmanager failed on alert.json"));
}

TEST_F(Alerts, AnUnknownLadderOrScriptStillPages) {
  const Json incident =
      page_payload("generic", {{"id", 1}, {"title", "t"}, {"ladder", "nope"}, {"script", "nope"}}).at(0);

  EXPECT_EQ(incident["owner"], "alice");
  EXPECT_EQ(incident["warnings"].size(), 2U);
}

}  // namespace readback
