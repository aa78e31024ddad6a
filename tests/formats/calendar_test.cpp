#include "formats/calendar.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/expect.hpp"

namespace readback {
namespace {

using Spans = std::vector<std::string>;

std::string vevent(const std::string& lines) { return "BEGIN:VEVENT\n" + lines + "\nEND:VEVENT\n"; }
std::string vcalendar(const std::string& body) { return "BEGIN:VCALENDAR\n" + body + "END:VCALENDAR\n"; }

// At home in New York, and through 2027 unless told otherwise.
std::vector<CalendarEvent> events_in(const std::string& ics, const std::string& from = "2027-01-01T00:00:00",
                                     const std::string& until = "2028-01-01T00:00:00") {
  cctz::time_zone home;
  cctz::load_time_zone("America/New_York", &home);
  return read_calendar(ics, "rota.ics", home, *parse_time(from), *parse_time(until));
}

std::string utc_minute(Instant instant) {
  return cctz::format("%m-%d %H:%M", instant, cctz::utc_time_zone());
}

Spans spans_in(const std::string& body) {
  Spans spans;
  for (const CalendarEvent& event : events_in(vcalendar(body))) {
    spans.push_back(utc_minute(event.from) + " to " + utc_minute(event.until));
  }
  return spans;
}

// In UTC, separated by commas.
std::string starts_in(const std::string& body) {
  std::string starts;
  for (const CalendarEvent& event : events_in(vcalendar(body)))
    starts += (starts.empty() ? "" : ", ") + utc_minute(event.from);
  return starts;
}

std::string days_by_rule(const std::string& first_day, const std::string& rule) {
  std::string days = starts_in(vevent("DTSTART:" + first_day + "T000000Z\nRRULE:" + rule));
  for (std::size_t at = 0; (at = days.find(" 00:00")) != std::string::npos;) days.erase(at, 6);
  return days;
}

std::string noons_in_zone(const std::string& tzid, const std::string& definition = "") {
  return starts_in(definition +
                   vevent("DTSTART;TZID=\"" + tzid + "\":20270115T120000\nRDATE:20270715T120000"));
}

std::string refusal_of_event(const std::string& lines) {
  return refusal_of([&] { events_in(vcalendar(vevent("SUMMARY:Shift\n" + lines))); });
}

// Berlin's rules.
std::string vtimezone(const std::string& tzid) {
  return "BEGIN:VTIMEZONE\nTZID:" + tzid + R"(
BEGIN:STANDARD
DTSTART:16010101T030000
TZOFFSETFROM:+0200
TZOFFSETTO:+0100
RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10
END:STANDARD
BEGIN:DAYLIGHT
DTSTART:16010101T020000
TZOFFSETFROM:+0100
TZOFFSETTO:+0200
RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3
END:DAYLIGHT
END:VTIMEZONE
)";
}

}  // namespace

TEST(Ics, ReadsAnEventsOwnPropertiesAndNotItsAlarms) {
  const auto events = events_in(vcalendar(vevent(R"(BEGIN:VALARM
SUMMARY:Reminder
ATTENDEE:mailto:alarm@example.com
DURATION:PT5M
END:VALARM
uid:one
SUMMARY;X-NOTE="a:b;c":Alice\, then Ben\;\nC:\\new
ATTENDEE:Alice@Example.com
ATTENDEE;CN="Mensah: Ben":MAILTO:ben@example.com
ATTENDEE;EMAIL=chloe@example.com:urn:uuid:1
DTSTART:20270104T080000Z)")));
  ASSERT_EQ(events.size(), 1);
  EXPECT_EQ(events[0].uid, "one");
  EXPECT_EQ(events[0].summary, "Alice, then Ben;\nC:\\new");
  EXPECT_THAT(events[0].attendees, ElementsAre("alice@example.com", "ben@example.com", "chloe@example.com"));
  EXPECT_EQ(events[0].until, events[0].from);
  EXPECT_FALSE(events[0].all_day);
}

RC_GTEST_PROP(Ics, FoldsMayFallOnAnyByte, (bool with_mark, bool with_returns)) {
  const std::string line_end = with_returns ? "\r\n" : "\n";
  std::string folded = with_mark ? "\xEF\xBB\xBF" : "";
  for (const char byte : vcalendar(vevent("SUMMARY:Chloé à 東京\nDTSTART:20270104T080000Z"))) {
    folded += byte == '\n' ? line_end
                           : byte + *rc::gen::element<std::string>("", "", line_end + " ", line_end + "\t");
  }
  RC_ASSERT(events_in(folded).at(0).summary == "Chloé à 東京");
}

TEST(Ics, AFileCutShortAnywhereIsRefused) {
  const std::string whole =
      vcalendar(vevent("DTSTART:20270104T080000Z") + vevent("DTSTART:20270105T080000Z"));
  for (std::size_t size = 0; size < whole.size() - 1; ++size) {
    EXPECT_THAT(refusal_of([&] { events_in(whole.substr(0, size)); }), StartsWith("rota.ics:")) << size;
  }
  EXPECT_EQ(events_in(whole + whole).size(), 4);
  EXPECT_THAT(events_in(vcalendar("")), IsEmpty());
  EXPECT_THAT(refusal_of([] { events_in("<html>Sign in</html>"); }),
              StartsWith("rota.ics:1: not a calendar"));
  EXPECT_THAT(refusal_of([] { events_in(vcalendar("BEGIN:VEVENT\n")); }), HasSubstr("END:VEVENT is due"));
}

TEST(Ics, ARefusalNamesTheFileTheEventAndTheCause) {
  EXPECT_EQ(refusal_of_event("DTSTART:20270230T080000Z"),
            R"(rota.ics:2: event "Shift": DTSTART:20270230T080000Z is not a date or a time)");
  EXPECT_THAT(refusal_of_event("UID:1"), HasSubstr("has no DTSTART"));
  for (const std::string line :
       {"DTEND:20270104T070000Z", "DTSTART:20270105T080000Z", "DURATION:P1M", "DURATION:-PT1H", "EXDATE:soon",
        "EXRULE:FREQ=DAILY", "RRULE:COUNT=2", "RRULE:FREQ=DAILY;INTERVAL=0", "RRULE:FREQ=DAILY;BYHOUR=25",
        "RRULE:FREQ=WEEKLY;BYDAY=2MO", "RRULE:FREQ=YEARLY;BYWEEKNO=2"}) {
    EXPECT_THAT(refusal_of_event("DTSTART:20270104T080000Z\n" + line), HasSubstr(line));
  }
  EXPECT_THAT(refusal_of_event("RECURRENCE-ID;RANGE=THISANDFUTURE:20270104T080000Z"), HasSubstr("RANGE"));
}

TEST(Ics, TimesAndDatesWithNoZoneAreAtHome) {
  EXPECT_EQ(starts_in(vevent("DTSTART:20270104T090000")), "01-04 14:00");
  const std::string day = vevent("DTSTART;VALUE=DATE:20270314");
  EXPECT_THAT(spans_in(day), ElementsAre("03-14 05:00 to 03-15 04:00"));
  EXPECT_TRUE(events_in(vcalendar(day)).at(0).all_day);
}

TEST(Ics, ResolvesAZoneByNameThenDefinitionThenLabel) {
  const std::string eastern = "01-15 17:00, 07-15 16:00";
  const std::string berlin = "01-15 11:00, 07-15 10:00";
  for (const std::string name : {"America/New_York", "US/Eastern", "Eastern Standard Time"}) {
    EXPECT_EQ(noons_in_zone(name, vtimezone(name)), eastern) << name;
  }
  const std::string label = "(UTC-05:00) Eastern Time (US & Canada)";
  EXPECT_EQ(noons_in_zone(label, vtimezone(label)), berlin);
  EXPECT_EQ(noons_in_zone(label), eastern);
  EXPECT_EQ(noons_in_zone("Ours, custom", vtimezone("Ours\\, custom")), berlin);
  EXPECT_EQ(noons_in_zone("(UTC+01:00) Amsterdam, Berlin, Bern, Rome, Stockholm, Vienna"), berlin);
  EXPECT_EQ(noons_in_zone("(GMT+09:30) Adelaide"), "01-15 01:30, 07-15 02:30");
  EXPECT_EQ(noons_in_zone("(UTC) Dublin, Edinburgh, Lisbon, London"), "01-15 12:00, 07-15 11:00");
}

TEST(Ics, AZoneIsNeverGuessedOrOpenedAsAPath) {
  for (const char* tzid : {"Mars/Olympus", "IST", "(UTC+03:00) Berlin", "(UTC-06:00) Central America",
                           "localtime", "/usr/share/zoneinfo/UTC", "../zoneinfo/UTC", "file:UTC"}) {
    EXPECT_THAT(refusal_of([&] { noons_in_zone(tzid); }), HasSubstr("is unknown")) << tzid;
  }
  EXPECT_THAT(refusal_of([] { noons_in_zone("(UTC+10:00) Brisbane, Sydney"); }),
              HasSubstr("different times"));
}

TEST(Ics, ASkippedOrRepeatedTimeTakesTheOffsetFromBefore) {
  for (const std::string tzid : {"Europe/Berlin", "Ours"}) {
    EXPECT_EQ(
        starts_in(vtimezone("Ours") +
                  vevent("DTSTART;TZID=" + tzid + ":20270328T023000\nRDATE:20271031T023000,20271031T030000")),
        "03-28 01:30, 10-31 00:30, 10-31 02:00");
  }
}

TEST(Ics, ShiftsKeepLocalTimeAndMeetAcrossAClockChange) {
  const std::string weekly = "DTSTART;TZID=Europe/Paris:20271018T090000\nRRULE:FREQ=WEEKLY;COUNT=3\n";
  const Spans meeting{"10-18 07:00 to 10-25 07:00", "10-25 07:00 to 11-01 08:00",
                      "11-01 08:00 to 11-08 08:00"};
  EXPECT_EQ(spans_in(vevent(weekly + "DTEND;TZID=Europe/Paris:20271025T090000")), meeting);
  EXPECT_EQ(spans_in(vevent(weekly + "DURATION:P1W")), meeting);
  EXPECT_EQ(spans_in(vevent(weekly + "DURATION:PT168H")).at(1), "10-25 07:00 to 11-01 07:00");
}

TEST(Ics, GivesWhatOverlapsThePeriod) {
  const std::string ics = vcalendar(vevent("DTSTART:19990104T000000Z\nDURATION:P1W\nRRULE:FREQ=WEEKLY"));
  EXPECT_EQ(utc_minute(events_in(ics, "2027-01-10T23:00:00").at(0).from), "01-04 00:00");
  EXPECT_EQ(events_in(ics, "2027-01-11T00:00:00", "2027-01-18T00:00:00").size(), 1);
}

TEST(Ics, ExpandsRules) {
  EXPECT_EQ(days_by_rule("20270104", "FREQ=DAILY;UNTIL=20270106T000000Z"), "01-04, 01-05, 01-06");
  EXPECT_EQ(days_by_rule("20270104", "FREQ=DAILY;UNTIL=20270105;"), "01-04, 01-05");
  EXPECT_EQ(days_by_rule("20270104", "FREQ=WEEKLY;BYDAY=TH,FR;COUNT=3"), "01-04, 01-07, 01-08");
  const std::string fortnightly = "FREQ=WEEKLY;INTERVAL=2;COUNT=4;BYDAY=TU,SU;WKST=";
  EXPECT_EQ(days_by_rule("20270105", fortnightly + "MO"), "01-05, 01-10, 01-19, 01-24");
  EXPECT_EQ(days_by_rule("20270105", fortnightly + "SU"), "01-05, 01-17, 01-19, 01-31");
  EXPECT_EQ(days_by_rule("20270131", "FREQ=MONTHLY;COUNT=3"), "01-31, 03-31, 05-31");
  EXPECT_EQ(days_by_rule("20270131", "FREQ=MONTHLY;BYMONTHDAY=-1;COUNT=2"), "01-31, 02-28");
  EXPECT_EQ(days_by_rule("20270129", "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1;COUNT=3"),
            "01-29, 02-26, 03-31");
  EXPECT_EQ(days_by_rule("20001123", "FREQ=YEARLY;BYMONTH=11;BYDAY=4TH"), "11-25");
  EXPECT_EQ(days_by_rule("20240229", "FREQ=YEARLY"), "");
  EXPECT_EQ(days_by_rule("20270104", "FREQ=HOURLY;INTERVAL=8;BYHOUR=0,16;COUNT=3"),
            "01-04, 01-04 16:00, 01-05");
}

RC_GTEST_PROP(Ics, ARotationIsWherePlainArithmeticPutsIt, ()) {
  const auto between = [](int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
  };
  const int weeks = between(1, 6);
  cctz::civil_second clock = cctz::civil_day(2027, 1, 1) - between(0, 4'000);
  clock += whole_seconds(between(3, 23) * 1h);
  cctz::time_zone berlin;
  cctz::load_time_zone("Europe/Berlin", &berlin);
  const std::string event =
      vevent(fmt::format("DTSTART;TZID={}:{}\nRRULE:FREQ=WEEKLY;INTERVAL={};WKST={}",
                         *rc::gen::element<std::string>("Europe/Berlin", "W. Europe Standard Time", "Ours"),
                         cctz::format("%Y%m%dT%H%M%S", from_local(clock, berlin), berlin), weeks,
                         *rc::gen::element<std::string>("MO", "TH", "SU")));

  std::string expected;
  for (; clock.year() <= 2027; clock += whole_seconds(weeks * 168h)) {
    if (clock.year() == 2027)
      expected += (expected.empty() ? "" : ", ") + utc_minute(from_local(clock, berlin));
  }
  RC_ASSERT(starts_in(vtimezone("Ours") + event) == expected);
}

TEST(Ics, CountsBeforeItExcludesAndComparesInstants) {
  EXPECT_THAT(spans_in(vevent(R"(DTSTART;TZID=Europe/Paris:20270104T090000
DURATION:PT1H
RRULE:FREQ=DAILY;COUNT=5
EXDATE:20270104T080000Z,20270105T080000Z
EXDATE;TZID=Europe/London:20270106T080000
EXDATE;VALUE=DATE:20270107
RDATE:20270108T080000Z
RDATE;VALUE=DATE:20270120
RDATE;VALUE=PERIOD:20270201T100000Z/PT2H,20270202T100000Z/20270202T103000Z)")),
              ElementsAre("01-08 08:00 to 01-08 09:00", "01-20 08:00 to 01-20 09:00",
                          "02-01 10:00 to 02-01 12:00", "02-02 10:00 to 02-02 10:30"));
}

TEST(Ics, AnOverrideMovesOrCancelsOneOccurrence) {
  const std::string series = "UID:a\nDTSTART;TZID=Europe/Paris:20270104T090000\nRRULE:FREQ=DAILY;COUNT=4";
  const std::string moved = "UID:a\nRECURRENCE-ID:20270105T080000Z\n";
  const std::string overrides = vevent(moved + "SEQUENCE:2\nDTSTART:20270110T120000Z") +
                                vevent(moved + "SEQUENCE:1\nDTSTART:20270109T120000Z") +
                                vevent("UID:a\nRECURRENCE-ID:20270106T080000Z\nSTATUS:CANCELLED");
  EXPECT_EQ(starts_in(overrides + vevent(series)), "01-04 08:00, 01-07 08:00, 01-10 12:00");
  EXPECT_EQ(starts_in(overrides), "01-10 12:00");
  EXPECT_EQ(starts_in(overrides + vevent(series + "\nSTATUS:CANCELLED")), "");
}

TEST(Ics, ShiftsThatShareAUidAreAllKeptButCopiesAreNot) {
  const std::string first = vevent("UID:a\nDTSTART:20270104T080000Z");
  EXPECT_EQ(starts_in(vevent("UID:a\nDTSTART:20270111T080000Z") + first + first), "01-04 08:00, 01-11 08:00");
}

TEST(Ics, AnAllDaySeriesEndsAndMovesOnItsAuthorsDays) {
  EXPECT_EQ(starts_in(vtimezone("Ours") +
                      vevent("UID:a\nDTSTART;VALUE=DATE:20270705\nRRULE:FREQ=DAILY;UNTIL=20270706T220000Z") +
                      vevent("UID:a\nRECURRENCE-ID;TZID=Ours:20270706T000000\nDTSTART;VALUE=DATE:20270710")),
            "07-05 04:00, 07-07 04:00, 07-10 04:00");
  EXPECT_EQ(starts_in(vevent("DTSTART;VALUE=DATE:20270705\nRRULE:FREQ=DAILY;UNTIL=20270707T035959Z")),
            "07-05 04:00, 07-06 04:00");
}

TEST(Ics, WorkAndMemoryAreBounded) {
  const std::string start = "DTSTART:20270104T080000Z\nRRULE:";
  EXPECT_THAT(refusal_of_event(start + "FREQ=SECONDLY"), HasSubstr("limit of 2000000 dates"));
  EXPECT_THAT(refusal_of_event(start + "FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=30"),
              HasSubstr("limit of 2000000 dates"));
  EXPECT_THAT(refusal_of_event(start + "FREQ=MINUTELY"), HasSubstr("limit of 100000 occurrences"));
  EXPECT_THAT(refusal_of_event(start + "FREQ=DAILY\nUID:" + std::string(1'000'000, 'x')),
              HasSubstr("64 MiB"));
  EXPECT_EQ(events_in(vcalendar(vevent(start + "FREQ=SECONDLY;COUNT=5"))).size(), 5);
  EXPECT_EQ(days_by_rule("20270104", "FREQ=MONTHLY;BYDAY=5MO;BYMONTHDAY=1"), "01-04");

  std::string nested;
  for (int level = 0; level < 20; ++level) nested += "BEGIN:VCALENDAR\n";
  EXPECT_THAT(refusal_of([&] { events_in(nested); }), HasSubstr("limit of 8 levels"));
}

}  // namespace readback
