#include "appointments/sync/sync.hpp"

#include <spawn.h>
#include <sys/wait.h>

#include <csignal>

#include "base/crypto.hpp"
#include "net/url.hpp"
#include "support/fake_calendars.hpp"
#include "support/practice.hpp"

namespace readback {

class Syncing : public InPractice {
 protected:
  std::string sync() {
    const AppointmentSettings& settings = station().office.configuration.appointments;
    CalendarAccount account(*settings.calendar, scratch.path(), Mode::sandbox);
    return sync_calendar(database(), settings, account, station().office.clock).value_or("");
  }
  std::string inbox() { return to_line(get("/inbox")); }
};

// Against fakes.
class WithService : public Syncing, public testing::WithParamInterface<CalendarKind> {
 protected:
  WithService() {
    configuration += service.table();
    write_private_file(CalendarAccount::token_path(scratch.path()), "refresh-0");
  }

  std::vector<std::string> remote() {
    std::vector<std::string> all;
    for (const auto& entry : service.events()) all.push_back(entry.second);
    std::ranges::sort(all);
    return all;
  }
  std::string id_of(const std::string& title) {
    const auto events = service.events();
    return std::ranges::find_if(events, [&](const auto& entry) { return entry.second.starts_with(title); })
        ->first;
  }

  FakeCalendarService service{GetParam()};
};

TEST_P(WithService, ChangesGoBothWaysAndNothingEchoes) {
  for (const char* hour : {"10", "11", "12"})
    service.put(std::string("lunch") + hour, "Supplier", fmt::format("2027-01-07T{}:00", hour));
  visit(client("Ann", 10), "2027-01-08T10:00");
  ASSERT_EQ(sync(), "");
  EXPECT_THAT(remote(), testing::Contains("Ann 2027-01-08T09:00"));
  EXPECT_EQ(diary().size(), 4U);

  service.put(id_of("Ann"), "Ann", "2027-01-08T13:00");
  service.erase("lunch10");
  must("POST", "/appointments/3/cancel");
  must("PATCH", "/appointments/4", {{"start", "2027-01-07T16:00"}});
  ASSERT_EQ(sync() + sync(), "");

  EXPECT_THAT(diary(), ElementsAre("Supplier 01-07 16:00", "Ann 01-08 14:00"));
  EXPECT_THAT(remote(), ElementsAre("Ann 2027-01-08T13:00", "Supplier 2027-01-07T15:00"));
  EXPECT_EQ(get("/clients/1")["next_appointment"]["id"], 1);
  EXPECT_EQ(get("/inbox")["total"], 0);
}

TEST_P(WithService, ALostReplyOrTokenMakesNoTwinAndMissesNoDeletion) {
  visit(client("Ann", 10), "2027-01-08T10:00");
  service.put("lunch", "Supplier", "2027-01-07T11:00");
  service.loses_next_create_reply = true;
  EXPECT_THAT(sync(), HasSubstr("could not be reached"));
  service.erase("lunch");
  service.forgets_tokens = true;
  EXPECT_EQ(sync(), "");

  EXPECT_THAT(diary(), ElementsAre("Ann 01-08 10:00"));
  EXPECT_THAT(remote(), ElementsAre("Ann 2027-01-08T09:00"));
}

TEST_P(WithService, WhenBothChangeTheCalendarHoldsAndTheInboxSaysSo) {
  visit(client("Ann", 10), "2027-01-08T10:00");
  sync();
  must("PATCH", "/appointments/1", {{"start", "2027-01-08T11:00"}});
  service.put(id_of("Ann"), "Ann", "2027-01-08T15:00");
  sync();

  EXPECT_THAT(diary(), ElementsAre("Ann 01-08 16:00"));
  EXPECT_THAT(inbox(), HasSubstr("changed both here and in the calendar"));
}

TEST_P(WithService, ARevokedConsentIsToldAndCancelsNothing) {
  service.put("lunch", "Supplier", "2027-01-07T11:00");
  sync();
  service.revoked = true;
  run_for(2h);

  EXPECT_THAT(sync(), HasSubstr("not connected"));
  EXPECT_THAT(inbox(), HasSubstr("out of step"));
  EXPECT_EQ(diary().size(), 1U);
}

INSTANTIATE_TEST_SUITE_P(, WithService, testing::Values(CalendarKind::google, CalendarKind::microsoft));

TEST_F(Served, AnAdminConnectsACalendarOnceAndItIsKeptInStep) {
  FakeCalendarService service(CalendarKind::google);
  configuration = service.table();
  serve();
  EXPECT_EQ(get("/api/v1/calendar").body["needs_consent"], true);
  const std::string consent = post("/api/v1/calendar/consent").body["url"];
  service.challenge = query_value(consent, "code_challenge");
  const std::string back = "/hooks/calendar?code=the-code&state=";

  EXPECT_EQ(send("GET", back + "guess", "", {}).status, 403);
  EXPECT_EQ(send("GET", back + query_value(consent, "state"), "", {}).status, 303);
  EXPECT_EQ(send("GET", back + query_value(consent, "state"), "", {}).status, 403);
  EXPECT_TRUE(eventually([&] { return get("/api/v1/calendar").body["synced_at"].is_string(); }));
  post("/api/v1/appointments", {{"title", "Supplier"}, {"start", format_time(SystemClock().now() + 48h)}});
  EXPECT_TRUE(eventually([&] { return service.events().size() == 1; }));
}

// Against the real Radicale.
class WithCalDav : public Syncing {
 protected:
  void SetUp() override {
    std::vector<std::string> command{"radicale",
                                     "--config",
                                     "",
                                     "--server-hosts",
                                     url.substr(url.rfind('/') + 1),
                                     "--storage-filesystem-folder",
                                     scratch.at("radicale"),
                                     "--auth-type",
                                     "htpasswd",
                                     "--auth-htpasswd-filename",
                                     scratch.write("users", "olivia:secret"),
                                     "--auth-htpasswd-encryption",
                                     "plain",
                                     "--logging-level",
                                     "error"};
    ASSERT_EQ(posix_spawnp(&server, "radicale", nullptr, nullptr, pointers_to(command).data(), environ), 0);
    ASSERT_TRUE(eventually([&] { return dav("MKCALENDAR", "").status == 201; }));
    configuration +=
        fmt::format("[appointments.calendar]\nkind = 'caldav'\nurl = '{}'\nuser = 'olivia'\n", url);
    setenv(calendar_secret_variable, "secret", 1);
  }

  void TearDown() override {
    if (server != 0) kill(server, SIGKILL);
    if (server != 0) waitpid(server, nullptr, 0);
    Syncing::TearDown();
  }

  HttpResponse dav(const char* method, const std::string& item, const std::string& body = "") {
    return exchange({method,
                     url + "/olivia/work/" + item,
                     {{"authorization", "Basic " + to_base64("olivia:secret")}},
                     body})
        .response.value_or(HttpResponse{0});
  }

  void put(const std::string& item, const std::string& lines) {
    const std::string ics = "BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:test\nBEGIN:VEVENT\nUID:" + item +
                            "\nDTSTAMP:20270101T000000Z\n" + lines + "\nEND:VEVENT\nEND:VCALENDAR\n";
    ASSERT_LT(dav("PUT", item, ics).status, 300);
  }

  std::vector<std::string> remote() {
    std::vector<std::string> all;
    for (const CalendarEvent& event :
         read_calendar(dav("GET", "").body, "radicale", cctz::utc_time_zone(), Instant(), now() + 2400h))
      all.push_back(event.summary + " " + format_time(event.from).substr(5, 11));
    return all;
  }

  const std::string url = Listener().url();
  pid_t server = 0;
};

TEST_F(WithCalDav, ChangesGoBothWaysAndKeepWhatWeDoNotKnow) {
  put("a.ics", "SUMMARY:Bob\nDTSTART:20270107T090000Z\nDURATION:PT1H\nX-COLOUR:teal\nLOCATION:Room 2");
  const int bob = client("Bob", 11);
  visit(client("Zoé <&>", 10), "2027-01-08T10:00");
  ASSERT_EQ(sync(), "");
  EXPECT_EQ(get("/clients/1")["next_appointment"]["minutes"], 60);

  campaign("rescheduling", {bob});
  must("POST", "/appointments/1/cancel");
  ASSERT_EQ(sync() + sync(), "");
  EXPECT_THAT(remote(), ElementsAre("Bob 01-04T12:00"));
  EXPECT_THAT(dav("GET", "a.ics").body, AllOf(HasSubstr("X-COLOUR:teal"), HasSubstr("Room 2")));
  EXPECT_THAT(diary(), ElementsAre("Bob 01-04 13:00!"));

  dav("DELETE", "a.ics");
  ASSERT_EQ(sync(), "");
  EXPECT_THAT(diary(), IsEmpty());
}

TEST_F(WithCalDav, OneOfASeriesMovesOrGoesAlone) {
  put("s.ics", "SUMMARY:Ann\nDTSTART:20270107T090000Z\nDURATION:PT30M\nRRULE:FREQ=WEEKLY;COUNT=4");
  ASSERT_EQ(sync(), "");
  must("POST", "/appointments/2/cancel");
  must("PATCH", "/appointments/3", {{"start", "2027-01-22T15:00"}});
  ASSERT_EQ(sync() + sync(), "");

  EXPECT_THAT(remote(), ElementsAre("Ann 01-07T09:00", "Ann 01-22T14:00", "Ann 01-28T09:00"));
  EXPECT_THAT(diary(), ElementsAre("Ann 01-07 10:00", "Ann 01-22 15:00", "Ann 01-28 10:00"));
}

TEST_F(WithCalDav, AWrongPasswordIsNamed) {
  setenv(calendar_secret_variable, "wrong", 1);
  EXPECT_EQ(sync(), "The calendar refused our credentials (HTTP 401).");
}

}  // namespace readback
