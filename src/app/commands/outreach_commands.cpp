#include "app/commands/outreach_commands.hpp"

#include <fmt/format.h>

#include "app/commands/event_desk.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "outreach/actions.hpp"
#include "outreach/enrolment.hpp"
#include "outreach/sheets.hpp"
#include "outreach/stages.hpp"

namespace readback {

ExitCode run_outreach_document(const CommonOptions& common, const OutreachOptions& options,
                               std::string_view document) {
  const EventDesk open(common, options);
  const auto format = common.json ? std::nullopt : from_name<SheetFormat>(options.format);
  open.office.database.read_together([&] {
    outreach::write_document(open.office.view_of(open.id), from_name<outreach::Document>(document).value(),
                             format, [&](std::string_view part) { open.desk.terminal.print(part); });
  });
  return ExitCode::success;
}

ExitCode run_outreach_action(const CommonOptions& common, const OutreachOptions& options,
                             std::string_view action) {
  EventDesk open(common, options);
  const outreach::OutreachStore& store = open.office.outreach.store;
  const auto stage = options.stage ? *from_name<outreach::NoticeStage>(*options.stage)
                                   : store.event(open.id).plan->first_stage();
  const outreach::HouseholdId household = store.household_named(open.id, options.household).value_or(0);
  Json after;
  open.office.database.transaction([&] {
    const auto notice = store.find_notice(open.id, stage, household);
    if (!notice)
      throw BadInput(
          fmt::format("{}: no household with this id has the {} notice", options.household, name_of(stage)));
    const outreach::Deed deed{from_name<outreach::Action>(action).value(), options.by, options.note,
                              from_name<outreach::VisitResult>(options.result)};
    if (!outreach::act_on(open.office.outreach, *notice, deed)) {
      std::string allowed;
      for (const auto other :
           outreach::actions_allowed(store.event(open.id), *notice, open.office.clock.now()))
        allowed +=
            (allowed.empty() ? "; it allows " : ", ") + replaced(std::string(name_of(other)), "_", "-");
      throw BadInput(fmt::format("{}: is {}, which does not allow that now{}", options.household,
                                 name_of(notice->state), allowed));
    }
    after =
        outreach::notice_report(open.office.view_of(open.id), *store.find_notice(open.id, stage, household));
  });
  open.desk.show(after, fmt::format("{} is now {}.", options.household, text_member(after, "state")));
  return ExitCode::success;
}

ExitCode run_outreach_add(const CommonOptions& common, const OutreachOptions& options) {
  EventDesk open(common, options);
  const outreach::Roster roster =
      outreach::read_roster(read_file(options.roster_file, limits::table_bytes), options.roster_file,
                            *open.office.outreach.store.event(open.id).plan);
  if (!options.bad_rows_to_visits) roster.refuse_bad_rows();
  outreach::RosterChange change;
  open.office.database.transaction(
      [&] { change = outreach::add_households(open.office.outreach, open.id, roster, options.by); });
  open.desk.show(
      change,
      fmt::format(
          "Added: {}. Corrected: {}. Already there: {}. A running `outreach run` or service rings them.",
          change.added, change.changed, change.unchanged));
  return ExitCode::success;
}

ExitCode run_outreach_announce(const CommonOptions& common, const OutreachOptions& options) {
  EventDesk open(common, options);
  open.office.database.transaction([&] {
    if (!outreach::announce(open.office.outreach, open.id, *from_name<outreach::NoticeStage>(*options.stage),
                            options.by))
      throw BadInput(*options.stage + ": this event has already ended");
  });
  open.desk.show({{"announced", options.stage}},
                 "Announced. A running service places the calls; without one, run `outreach run` again.");
  return ExitCode::success;
}

}  // namespace readback
