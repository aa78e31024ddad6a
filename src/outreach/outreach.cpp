#include "outreach/outreach.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

namespace readback::outreach {
namespace {

constexpr Duration length_of_a_hold = 5min;

Next next_for(const HouseholdNotice& notice) {
  if (notice.state == State::waiting)
    return Next::turn_to_dial(notice.due, lane_of(notice.event, notice.stage));
  if (notice.state == State::calling) return Next::call();
  return is_settled(notice.state) || notice.state == State::not_reached ? Next::closed()
                                                                        : Next::named("operator");
}

}  // namespace

Course Outreach::course_of(const StoredEvent& event, const HouseholdNotice& notice) const {
  const Instant now = clock.now();
  return {.ladder = event.plan->ladder,
          .now = now,
          .has_alternate = store.household(notice.household).alternate.has_value(),
          .leads_to_visits = event.leads_to_visits(notice.stage),
          .is_over = now >= event.find(notice.stage)->closes};
}

void Outreach::begin(HouseholdNotice& notice, const Household& household, const StoredEvent& event) const {
  const StoredStage& stage = *event.find(notice.stage);
  const bool is_spoken = CarrierSettings::speaks(settings.carriers, household.locale);
  notice.state = is_spoken ? State::waiting : State::language_callback;
  notice.reason = !household.fault.empty() ? Reason::bad_row
                  : is_spoken              ? Reason::never_dialled
                                           : Reason::language;
  notice.rung = notice.failures = 0;
  notice.due = stage.opens;
  if (notice.reason == Reason::bad_row || clock.now() >= stage.closes)
    end_calls(notice, {.ladder = event.plan->ladder, .leads_to_visits = event.leads_to_visits(notice.stage)});
}

Decision Outreach::note(const HouseholdNotice& before, const HouseholdNotice& after) {
  store.change(before, after);
  Decision decision{next_for(after), std::string(name_of(after.state))};
  // The calls' own records tell of these.
  const bool is_routine = after.state <= State::calling && before.state <= State::calling;
  if (before.state == after.state || is_routine) return decision;
  const bool has_words = !after.by.empty() && after.evidence != before.evidence;
  decision.records.push_back({.type = "notice.state",
                              .data = {{"person", person_id_of(after.household)},
                                       {"stage", after.stage},
                                       {"from", before.state},
                                       {"to", after.state},
                                       {"reason", after.reason == Reason::none ? Json() : Json(after.reason)},
                                       {"intent", after.intent},
                                       {"by", after.by},
                                       {"visit_result", after.visit_result}},
                              .personal = has_words ? Json{{"evidence", after.evidence}} : Json(),
                              .person = has_words ? person_id_of(after.household) : ""});
  return decision;
}

void Outreach::change(const HouseholdNotice& before, const HouseholdNotice& after) {
  Decision decision = note(before, after);
  if (after.case_id.empty()) {
    for (Entry& entry : decision.records) casework.record(family_of(after.event), std::move(entry));
    return;
  }
  Case work = casework.get(after.case_id);
  casework.apply(work, std::move(decision));
}

Case Outreach::open_case(const char* job, EventId event) {
  Case work = casework.open(casework.job_named(job));
  work.id.insert(0, family_of(event));
  return work;
}

void Outreach::hold(EventId event, const std::string& trouble) {
  store.hold(event, clock.now() + length_of_a_hold, trouble);
  casework.tell(family_of(event), {"stopped", "No safety notices are going out. " + trouble});
}

std::string family_of(EventId event) { return fmt::format("outreach-{}-", event); }

std::optional<EventId> event_of_case(const std::string& case_id) {
  static const RE2 family(R"(^outreach-(\d+)-)");
  EventId event = 0;
  return RE2::PartialMatch(case_id, family, &event) ? std::optional(event) : std::nullopt;
}

std::string lane_of(EventId event, NoticeStage stage) { return family_of(event).append(name_of(stage)); }

std::string person_id_of(HouseholdId household, Number number) {
  return fmt::format("household:{}{}", household, number == Number::alternate ? ":alternate" : "");
}

std::optional<Person> outreach_person(Database& database, const OutreachSettings& settings,
                                      const std::string& id) {
  if (id.starts_with(provider_prefix)) {
    auto provider = copy_of(settings.providers.find(id.substr(provider_prefix.size())));
    if (provider) provider->id = id;
    return provider;
  }
  static const RE2 shape(R"(household:(\d+)(:alternate|))");
  HouseholdId number = 0;
  std::string alternate;
  const auto household = RE2::FullMatch(id, shape, &number, &alternate)
                             ? OutreachStore(database).find_household(number)
                             : std::nullopt;
  const auto contact = !household          ? std::nullopt
                       : alternate.empty() ? household->contact
                                           : household->alternate;
  if (!contact || !household->fault.empty()) return std::nullopt;
  return Person{.id = id,
                .name = household->name,
                .phone = Contacts(database).number(*contact),
                .zone = zone_named(household->timezone).value(),
                .locale = household->locale};
}

}  // namespace readback::outreach
