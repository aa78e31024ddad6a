#include "outreach/event.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/settings.hpp"
#include "base/text.hpp"

namespace readback::outreach {
namespace {

constexpr std::int64_t most_hours = 24L * 366;

// From a date and time, or else from so many hours after or before `base`.
std::optional<Instant> read_moment(const Setting& absolute, const Setting& hours, Instant base, Duration hour,
                                   const Setting& zone) {
  if (absolute.given() && hours.given()) hours.refuse(fmt::format("cannot go with {}", absolute.key()));
  if (hours.given()) return base + hour * hours.integer(0, most_hours);
  if (!absolute.given()) return std::nullopt;
  return from_local(absolute.local_time(zone.zone()), zone.zone());
}

std::set<NoticeStage> read_stage_names(const Setting& list) {
  std::set<NoticeStage> stages;
  for (const Setting& item : list.items()) stages.insert(item.choice_or(NoticeStage{}));
  return stages;
}

StageTimes usual_times(NoticeStage stage, const OutreachEvent& event) {
  if (stage == NoticeStage::advance) return {stage, event.starts - 48h, event.starts - 24h};
  if (stage == NoticeStage::imminent) return {stage, event.starts - 4h, event.starts - 1h};
  return {stage, event.starts, std::min<Instant>(event.starts + 4h, event.ends)};
}

void read_stages(const Setting& root, OutreachEvent& event) {
  using enum NoticeStage;
  for (const NoticeStage stage :
       root["stages"].given() ? read_stage_names(root["stages"]) : std::set{advance, imminent, shutoff}) {
    // The others can always be announced, so to list them does no harm.
    if (stage <= shutoff) event.stages.push_back(usual_times(stage, event));
  }
  if (event.stages.empty() || event.first_stage() == shutoff)
    root["stages"].refuse(R"(must have "advance" or "imminent", so that households hear in time)");

  StageTimes& first = event.stages.front();
  const Setting cutoff = root["cutoff"].given() ? root["cutoff"] : root["cutoff_hours_before"];
  const Setting opening = root["first_call_hours_before"];
  first.closes = read_moment(root["cutoff"], root["cutoff_hours_before"], event.starts, -1h, root["timezone"])
                     .value_or(first.closes);
  if (opening.given()) first.opens = event.starts - 1h * opening.integer(1, most_hours);
  if (first.closes > event.starts) cutoff.refuse("is after the event starts");
  if (first.opens >= event.first_calls_end())
    (opening.given() ? opening : cutoff)
        .refuse("leaves no time for the first stage's calls; raise first_call_hours_before");
}

std::vector<CallRung> read_rungs(const Setting& tables) {
  if (!tables.given())
    return {{Number::primary}, {Number::primary, 45min}, {Number::alternate}, {Number::primary, 180min}};
  constexpr std::size_t most_rungs = 12;
  std::vector<CallRung> ladder;
  for (const Setting& rung : tables.items())
    ladder.push_back(
        {rung["number"].choice_or(Number::primary), 1min * rung["after_minutes"].integer_or(0, 0, 24L * 60)});
  if (ladder.empty() || ladder.front().number != Number::primary || ladder.front().after != 0min)
    tables.refuse("must start with the primary number, at once");
  if (ladder.size() > most_rungs) tables.refuse(fmt::format("has more than {} rungs", most_rungs));
  return ladder;
}

Assumptions read_assumptions(const Setting& table) {
  const Assumptions usual;
  return {static_cast<int>(table["answer_percent"].integer_or(usual.answer_percent, 1, 100)),
          static_cast<int>(table["confirm_percent"].integer_or(usual.confirm_percent, 1, 100)),
          1s * table["call_seconds"].integer_or(whole_seconds(usual.call_length), 5, 3600)};
}

void read_messages(const Setting& table, OutreachEvent& event) {
  for (const char* stage : names_of(NoticeStage{})) {
    for (const std::string& language : script_languages()) {
      if (const Setting message = table[stage][language]; message.given())
        event.messages[{*from_name<NoticeStage>(stage), language}] = {message, notice_placeholders};
    }
  }
}

std::string read_default_locale(const Setting& setting) {
  const std::string written = setting.text_or("");
  try {
    return written.empty() ? "" : any_locale(written);
  } catch (const BadInput& error) {
    setting.refuse(error.what());
  }
}

}  // namespace

std::optional<CallPolicy::Window> OutreachEvent::calling_hours(NoticeStage stage) const {
  return quiet_hours_lifted.contains(stage) ? std::nullopt : std::optional(CallPolicy::Window{8h, 21h});
}

OutreachEvent read_event(std::string source, const std::string& file, Instant anchor) {
  const Setting root = Setting::parse(source, file);
  const Setting zone = root["timezone"];
  OutreachEvent event{.source = std::move(source),
                      .key = read_id(root["id"]),
                      .name = one_line(root["name"].text_or(root["id"].text()), 100),
                      .utility = speakable(root["utility"].text_or(""), 100),
                      .zone = zone.given() ? zone.zone() : cctz::utc_time_zone(),
                      .country = uppercase(root["country"].text_or("")),
                      .locale = read_default_locale(root["locale"]),
                      .quiet_hours_lifted = read_stage_names(root["lift_quiet_hours"]),
                      .ladder = read_rungs(root["ladder"]),
                      .assumptions = read_assumptions(root["forecast"])};
  if (!event.country.empty() && !PhoneNumber::is_country(event.country))
    root["country"].refuse(R"(must be a two-letter code, such as "US")");

  const auto starts = read_moment(root["starts"], root["starts_in_hours"],
                                  std::chrono::floor<std::chrono::minutes>(anchor), 1h, zone);
  if (!starts) root["starts"].refuse("is missing; give it, or starts_in_hours");
  const auto ends = read_moment(root["ends"], root["lasts_hours"], *starts, 1h, zone);
  if (!ends) root["ends"].refuse("is missing; give it, or lasts_hours");
  if (*ends <= *starts) root[root["ends"].given() ? "ends" : "lasts_hours"].refuse("must be after the start");
  event.starts = *starts;
  event.ends = *ends;
  read_stages(root, event);
  read_messages(root["messages"], event);
  root.refuse_unread();
  return event;
}

void refuse_if_late(const OutreachEvent& event, const std::string& file, Instant now) {
  if (now < event.first_calls_end()) return;
  throw BadInput(fmt::format(
      "{}: the calls of its first stage had to end by {}; move the cutoff, or begin with a later stage", file,
      format_time(event.first_calls_end(), event.zone)));
}

Json event_report(const OutreachEvent& event) {
  Json report{{"key", event.key},
              {"name", event.name},
              {"timezone", event.zone.name()},
              {"starts", format_time(event.starts)},
              {"ends", format_time(event.ends)},
              {"cutoff", format_time(event.cutoff())}};
  for (const StageTimes& times : event.stages) {
    report["stages"].push_back({{"stage", times.stage},
                                {"opens", format_time(times.opens)},
                                {"closes", format_time(times.closes)},
                                {"quiet_hours_lifted", event.quiet_hours_lifted.contains(times.stage)}});
  }
  for (const CallRung& rung : event.ladder)
    report["ladder"].push_back({{"number", rung.number}, {"after_minutes", rung.after / 1min}});
  return report;
}

}  // namespace readback::outreach
