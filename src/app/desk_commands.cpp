#include "app/desk_commands.hpp"

#include <fmt/format.h>

#include "app/runtime.hpp"
#include "app/storyteller.hpp"
#include "base/text.hpp"
#include "oncall/report.hpp"
#include "sandbox/sandbox.hpp"

namespace readback {
namespace {

// An existing data directory, on the clock that it lives by, with output in the form asked for.
class Desk {
 public:
  explicit Desk(const CommonOptions& common) : data(data_path(common)), common_(common) {
    if (data.mode() == Mode::sandbox)
      sandbox_clock_.emplace(data.path() / Sandbox::file_name, system_clock_.now());
    say(terminal.faint(
        fmt::format("{} data in {}", data.mode() == Mode::live ? "LIVE" : "SANDBOX", data.path().string())));
  }

  const Clock& clock() const {
    return sandbox_clock_ ? static_cast<const Clock&>(*sandbox_clock_) : system_clock_;
  }

  void say(std::string_view line) const {
    if (!common_.json) terminal.print(fmt::format("{}\n", line));
  }

  void show(Json item, std::string_view line) const {
    item["mode"] = data.mode();
    common_.json ? terminal.print(to_line(item) + "\n") : say(line);
  }

  std::string incident(const std::string& id) const {
    const std::vector<std::string> found = Cases(data.database()).starting_with(lowercase(id));
    if (found.size() == 1) return found.front();
    throw BadInput(fmt::format("{}: {} id starts with this; `readback incidents list` shows them", id,
                               found.empty() ? "no incident's" : "more than one incident's"));
  }

  void show_incident(const std::string& id) const {
    if (common_.json) {
      show(incident_report(data.database(), id), "");
      return;
    }
    Storyteller storyteller(data.database(), terminal, true);
    storyteller.tell_news({id});
    storyteller.tell_verdict(id);
  }

  const DataDirectory data;
  const Terminal terminal{stdout};

 private:
  const CommonOptions& common_;
  SystemClock system_clock_;
  std::optional<SandboxClock> sandbox_clock_;
};

}  // namespace

ExitCode run_incidents_list(const CommonOptions& common, int most) {
  const Desk desk(common);
  for (const std::string& id : Cases(desk.data.database()).newest(PagingJob::job_name, most)) {
    const Json report = incident_report(desk.data.database(), id);
    desk.show(report, fmt::format("{}  {}  {:<8}  {:<12}  {}", id.substr(0, 8),
                                  text_member(report, "opened_at"), text_member(report, "status"),
                                  text_member(report, "owner"), text_member(report, "title")));
  }
  return ExitCode::success;
}

ExitCode run_incidents_show(const CommonOptions& common, const std::string& id) {
  const Desk desk(common);
  desk.show_incident(desk.incident(id));
  return ExitCode::success;
}

ExitCode run_incidents_resolve(const CommonOptions& common, const std::string& id) {
  const Desk desk(common);
  const std::string incident = desk.incident(id);
  const Configuration none = parse_configuration("", "");
  Office office(none, desk.data, desk.clock());
  office.database.transaction([&] { office.intake.resolve_by_hand(incident); });
  desk.show_incident(incident);
  return ExitCode::success;
}

ExitCode run_inbox_list(const CommonOptions& common) {
  const Desk desk(common);
  const std::vector<InboxItem> items = Inbox(desk.data.database()).open_items();
  for (const InboxItem& item : items) {
    const std::string time = format_time(item.created_at);
    desk.show({{"id", item.id},
               {"incident", item.case_id},
               {"kind", item.kind},
               {"message", item.message},
               {"created_at", time}},
              fmt::format("{:>4}  {}  {}  {}", item.id, time, item.case_id.substr(0, 8), item.message));
  }
  if (items.empty()) desk.say("Nothing needs a person.");
  return ExitCode::success;
}

ExitCode run_inbox_done(const CommonOptions& common, std::int64_t item) {
  const Desk desk(common);
  if (!Inbox(desk.data.database()).mark_done(item, desk.clock().now())) {
    throw BadInput(fmt::format("{}: no open inbox item has this id", item));
  }
  desk.show({{"id", item}, {"done", true}}, fmt::format("Item {} is done.", item));
  return ExitCode::success;
}

ExitCode run_people_list(const CommonOptions& common) {
  const Desk desk(common);
  const Configuration configuration = load_configuration(common, desk.data.mode());
  for (const auto& [id, person] : configuration.people.by_id()) {
    const bool flagged = configuration.people.must_not_call(person.phone);
    const std::vector<std::string> jobs = Contacts(desk.data.database()).opt_outs(person.phone);
    desk.show({{"id", id},
               {"name", person.name},
               {"phone", person.phone.masked()},
               {"do_not_call", flagged},
               {"opted_out_of", jobs}},
              fmt::format("{:<12}  {:<16}  {}{}{}", id, person.phone.masked(), person.name,
                          flagged ? "  (do not call)" : "",
                          jobs.empty() ? "" : fmt::format("  (opted out of {})", fmt::join(jobs, ", "))));
  }
  return ExitCode::success;
}

ExitCode run_people_opt_in(const CommonOptions& common, const std::string& person) {
  const Desk desk(common);
  const Configuration configuration = load_configuration(common, desk.data.mode());
  const Person* found = configuration.people.find(person);
  if (found == nullptr)
    throw BadInput(fmt::format("{}: nobody in {} has this id", person, configuration.source));
  Office office(configuration, desk.data, desk.clock());
  office.database.transaction([&] {
    Contacts(office.database).opt_in(found->phone);
    office.ledger.append("", {.type = "person.opted_in", .data = {{"person", person}}});
  });
  desk.show({{"id", person}, {"opted_out_of", Json::array()}},
            fmt::format("{} has no opt-out now.", found->name));
  return ExitCode::success;
}

}  // namespace readback
