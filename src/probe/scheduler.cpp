#include "probe/scheduler.hpp"

#include <fmt/format.h>

#include "api/messages.hpp"
#include "base/log.hpp"
#include "base/phone_number.hpp"
#include "inbox/inbox.hpp"

namespace readback::probe {
namespace {

constexpr const char* probe_notice = "probe";
constexpr const char* probe_case = "probe:";

// A probe that cannot run has not passed.
Run run_scheduled(const Schedule& schedule, const OwnService& own, Mode mode, const std::stop_token& stop) {
  try {
    return run_probe(load_scenario(schedule.path, own, mode), 1, [&] { return stop.stop_requested(); });
  } catch (const std::exception& error) {
    Run run{.name = schedule.name, .started_at = SystemClock().now()};
    run.calls.emplace_back().fail(Check::admission,
                                  "The probe could not run: " + NumberMask().apply(error.what()));
    return run;
  }
}

}  // namespace

Scheduler::Scheduler(std::vector<Schedule> schedules, Database& writer, std::filesystem::path data_directory,
                     Mode mode)
    : writer_(writer), directory_(std::move(data_directory)), mode_(mode) {
  for (Schedule& schedule : schedules) {
    const auto last = first_of(History(writer, directory_).summaries(schedule.name));
    const Instant due = schedule.next_after(last ? parse_time((*last)["started_at"]) : std::nullopt);
    probes_.push_back({std::move(schedule), std::max(due, SystemClock().now())});
  }
}

void Scheduler::start(const OwnService& own) {
  for (const Probe& probe : probes_) load_scenario(probe.schedule.path, own, mode_);
  if (!probes_.empty()) thread_ = std::jthread([this, own](const std::stop_token& stop) { work(stop, own); });
}

bool Scheduler::is_running() const {
  const std::scoped_lock lock(mutex_);
  return std::ranges::any_of(probes_, &Probe::is_running);
}

Scheduler::Probe* Scheduler::wait_for_one(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  const auto first = [this] { return std::ranges::min_element(probes_, {}, &Probe::due); };
  // It looks again now and then, since the clock may be set meanwhile.
  while (!hurried_.wait_for(lock, stop, std::min<Duration>(first()->due - SystemClock().now(), 1min),
                            [&] { return first()->due <= SystemClock().now(); })) {
    if (stop.stop_requested()) break;
  }
  if (stop.stop_requested()) return nullptr;
  Probe& probe = *first();
  probe.is_running = true;
  probe.due = probe.schedule.next_after(SystemClock().now());
  return &probe;
}

void Scheduler::work(const std::stop_token& stop, const OwnService& own) {
  while (Probe* probe = wait_for_one(stop)) {
    const Run run = run_scheduled(probe->schedule, own, mode_, stop);
    if (!stop.stop_requested()) {
      log_event(run.result() == Result::fail ? LogLevel::error : LogLevel::info, "probe.ran",
                {{"scenario", run.name}, {"result", run.result()}});
      ended_.put({&probe->schedule, History::entry_for(run, directory_)});
    }
    const std::scoped_lock lock(mutex_);
    probe->is_running = false;
  }
}

void Scheduler::record(const Page& page) {
  std::ranges::move(ended_.take_all(), std::back_inserter(unstored_));
  for (const auto& [schedule, entry] : unstored_) {
    History(writer_, directory_).add(entry);
    const Json& failures = entry.summary["failures"];
    const std::string failure = failures.empty() ? "" : text_member(failures[0], "message");
    Inbox inbox(writer_);
    inbox.withdraw(probe_case + schedule->name, probe_notice, SystemClock().now());
    if (!failure.empty())
      inbox.add(probe_case + schedule->name,
                {probe_notice, fmt::format("The probe {} failed. {}", schedule->name, failure)},
                SystemClock().now());
    if (!schedule->ladder.empty()) page(*schedule, failure);
  }
}

Answer Scheduler::list_probes(const ApiCall& call) const {
  std::map<std::string, Json> listed;
  for (const Json& last : History(*call.database, directory_).newest_of_each())
    listed[last["name"]] = {{"name", last["name"]},
                            {"last", last},
                            {"next_at", nullptr},
                            {"running", false},
                            {"ladder", nullptr}};
  const std::scoped_lock lock(mutex_);
  for (const auto& [schedule, due, is_running] : probes_) {
    Json& item = listed[schedule.name];
    item = {{"name", schedule.name},
            {"last", member(item, "last")},
            {"next_at", format_time(due)},
            {"running", is_running},
            {"ladder", schedule.ladder.empty() ? Json() : Json(schedule.ladder)}};
  }
  return ListPage(call, mode_).reply_from(listed, [](const auto& entry) { return entry.second; });
}

Answer Scheduler::run_now(const ApiCall& call) {
  const std::scoped_lock lock(mutex_);
  const auto probe = std::ranges::find_if(
      probes_, [&](const Probe& any) { return any.schedule.name == call.parameters[0]; });
  if (probe == probes_.end()) throw ApiError(404, "No probe is scheduled under this name.");
  if (!probe->is_running) probe->due = std::min(probe->due, SystemClock().now());
  hurried_.notify_one();
  return HttpResponse{202};
}

void Scheduler::add_routes(Routes& routes) {
  const auto list_runs = [this](const ApiCall& call) -> Answer {
    const History history(*call.database, directory_);
    ListPage page(call, mode_);
    for (const Json& summary : history.summaries(call.parameters[0], page.cursor(), page.fetch()))
      page.add(summary["id"], [&] { return summary; });
    return page.reply(history.count(call.parameters[0]));
  };
  const auto show_run = [this](const ApiCall& call) -> Answer {
    const Json run = History(*call.database, directory_).run(id_in(call));
    if (run.is_null()) throw unknown_id();
    return json_reply(run);
  };
  const auto play_run = [this](const ApiCall& call) -> Answer {
    auto audio = History(*call.database, directory_).audio(id_in(call));
    if (!audio) throw ApiError(404, "This call has no recording, or it has been deleted.");
    return HttpResponse{200, {{"content-type", "audio/wav"}}, *std::move(audio)};
  };
  routes.insert(routes.end(), {{"GET", "/api/v1/probes", Scope::viewer,
                                [this](const ApiCall& call) { return list_probes(call); }},
                               {"GET", "/api/v1/probes/{name}/runs", Scope::viewer, list_runs},
                               {"POST", "/api/v1/probes/{name}/runs", Scope::operate,
                                [this](const ApiCall& call) { return run_now(call); }},
                               {"GET", "/api/v1/probe-runs/{id}", Scope::viewer, show_run},
                               {"GET", "/api/v1/probe-runs/{id}/audio", Scope::viewer, play_run}});
}

void describe_probe_item(const std::string& case_id, Json& item) {
  const bool is_ours = case_id.starts_with(probe_case);
  item["probe"] = is_ours ? Json(case_id.substr(std::string_view(probe_case).size())) : Json();
  if (is_ours) item["incident"] = nullptr;
}

}  // namespace readback::probe
