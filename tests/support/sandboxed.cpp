#include "support/sandboxed.hpp"

#include <fmt/format.h>

#include "ledger/verifier.hpp"
#include "oncall/report.hpp"
#include "outreach/stages.hpp"
#include "support/audit.hpp"

namespace readback {

Station& Sandboxed::station() {
  if (!station_) {
    station_ = std::make_unique<Station>(
        parse_configuration(configuration, "team.toml"),
        Station::Options{.directory = scratch.path(), .budget = budget, .sandbox_start = start});
  }
  return *station_;
}

void Sandboxed::restart() {
  check_contracts();
  station_.reset();
}

void Sandboxed::run_for(Duration time, const std::function<bool()>& enough) {
  Station& running = station();
  running.runtime.engine().dial_only_for(std::nullopt);
  for (const Instant end = now() + time;;) {
    Instant again = running.attend();
    const Instant next_step = running.runtime.engine().step([&] {
      running.office.tidy();
      again = std::min(again, outreach::tend_events(running.office.outreach, true));
    });
    again = std::min(again, next_step);
    if (enough && enough()) return;
    if (again <= now()) continue;
    if (running.http.busy()) {
      running.http.wait(1s);
    } else if (now() < end) {
      running.idle_until(std::min(again, end));
    } else {
      return;
    }
  }
}

std::string Sandboxed::fire(const std::string& title, const char* status) {
  std::string incident;
  database().transaction([&] {
    incident =
        station()
            .office.intake.take({make_alert("test", {{"title", title}, {"status", status}}, title, {})})
            .at(0)
            .incident;
  });
  return incident;
}

Json Sandboxed::page(const std::string& title) {
  return report(station().page({make_alert("test", {{"title", title}}, title, {})}).at(0));
}

Json Sandboxed::report(const std::string& incident) { return incident_report(database(), incident); }

int Sandboxed::times_rung(const std::string& person) {
  const auto by_twilio = std::ranges::count_if(twilio().legs_of(person), [](const Leg& leg) {
    return leg.kind == LegKind::outbound && leg.final_status != "canceled" && leg.final_status != "failed";
  });
  return static_cast<int>(by_twilio) +
         station().sandbox->calle.times_rung(station().sandbox->cast.with_id(person)->person.phone);
}

std::string Sandboxed::last_heard_by(const std::string& person) {
  std::string words;
  for (const Leg& leg : twilio().legs_of(person)) {
    if (leg.kind != LegKind::text) words = fmt::format("{}", fmt::join(leg.heard, " "));
  }
  return words;
}

std::vector<std::string> Sandboxed::inbox_kinds() {
  std::vector<std::string> kinds;
  for (const InboxItem& item : Inbox(database()).open_items()) kinds.push_back(item.kind);
  return kinds;
}

std::vector<std::string> Sandboxed::story_of(const Json& report) {
  std::vector<std::string> story;
  for (const Json& attempt : report["attempts"])
    story.push_back(fmt::format("{}:{}:{}", text_member(attempt, "person"), text_member(attempt, "carrier"),
                                text_member(attempt, "result")));
  return story;
}

void Sandboxed::check_contracts() {
  EXPECT_THAT(station().sandbox->calle.violations(), IsEmpty());
  if (station().sandbox->twilio) {
    EXPECT_THAT(twilio().violations(), IsEmpty());
  }
}

void Sandboxed::TearDown() {
  check_contracts();
  const Judge judge;
  const Verification verification = verify_stored(database(), {.rejudge = &judge});
  EXPECT_TRUE(!verification.fault || verification.only_opened)
      << "record " << verification.fault->seq << ": " << verification.fault->text;
  EXPECT_THAT(verification.rejudged, IsEmpty());
  expect_no_raw_number_stored(scratch.path());
}

}  // namespace readback
