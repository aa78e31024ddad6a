#include <fmt/format.h>

#include "app/commands/live_locks.hpp"
#include "app/commands/outreach_commands.hpp"
#include "app/commands/outreach_mission.hpp"
#include "app/station.hpp"
#include "outreach/enrolment.hpp"
#include "outreach/forecast.hpp"
#include "outreach/preflight.hpp"
#include "outreach/sheets.hpp"
#include "outreach/stages.hpp"

namespace readback {
namespace {

constexpr Duration held_before_cutoff = 10min;
constexpr Duration progress_interval = 3s;
// The sandbox's calls last about this long, and asking sooner would only take time.
constexpr Duration sandbox_poll_interval = 45s;

void fit_sandbox(Configuration& configuration, std::optional<int> lines) {
  CarrierSettings& carriers = configuration.carriers;
  carriers.calle.limits.first_poll = carriers.calle.limits.poll_interval = sandbox_poll_interval;
  if (lines) carriers.calle.limits.concurrency = *lines;
  if (lines && carriers.twilio) {
    carriers.twilio->limits.concurrency = *lines;
    // The configured reserve may be more than all of these.
    carriers.twilio->limits.kept_for_urgent = 0;
  }
  configuration.outreach.limits = carriers.limits_of(configuration.outreach.carriers.front());
}

// Rings for one event, and for the pages that it starts.
class EventRun {
 public:
  EventRun(Station& station, outreach::EventId id, bool hold)
      : station_(station),
        office_(station.office),
        store_(office_.outreach.store),
        id_(id),
        held_at_(hold ? store_.event(id).plan->cutoff() - held_before_cutoff : never) {}

  void run() {
    Engine& engine = station_.runtime.engine();
    while (true) {
      Instant again = station_.attend();
      again = std::min(again, engine.step([&] {
        again = std::min(again, outreach::tend_events(office_.outreach, true));
        const std::vector<std::string> pages = outreach::HelpRequests(office_.database).incidents(id_);
        engine.dial_only_for(std::set(pages.begin(), pages.end()), outreach::family_of(id_));
      }));
      show_progress();
      const Instant now = office_.clock.now();
      if (again <= now) continue;
      if (station_.transport.busy()) {
        station_.transport.wait(std::min<Duration>(again - now, 200ms));
      } else if (now >= held_at_ || is_finished()) {
        return;
      } else {
        station_.idle_until(std::min({again, held_at_, now + 1h}));
      }
    }
  }

  // Waiting would not help: the budget is spent, or the carrier has never worked.
  bool is_stalled() const {
    if (office_.outreach.out_of_budget) return true;
    const outreach::EventView view = office_.view_of(id_);
    return !view.event.trouble.empty() && outreach::outreach_report(view, false)["calls_placed"] == 0;
  }

 private:
  bool is_finished() const {
    const outreach::StoredEvent event = store_.event(id_);
    const auto is_under_way = [&](const std::string& incident) {
      return !office_.casework.get(incident).next.at_rest();
    };
    const auto is_calling = [&](const outreach::StoredStage& stage) {
      return store_.count(id_, stage.stage, std::array{outreach::State::calling}) > 0;
    };
    if (std::ranges::any_of(event.stages, is_calling) ||
        std::ranges::any_of(outreach::HelpRequests(office_.database).incidents(id_), is_under_way) ||
        station_.runtime.engine().courier().next_due() < office_.clock.now() + 4s)
      return false;
    // A live run does not sit until the cutoff with nobody to ring: whatever reads the event next applies it.
    return is_stalled() ||
           (station_.sandbox
                ? std::ranges::none_of(event.stages, [](const auto& stage) { return stage.due.has_value(); })
                : !outreach::has_calls_ahead(store_, event));
  }

  void show_progress() {
    if (SystemClock().now() < next_progress_) return;
    next_progress_ = SystemClock().now() + progress_interval;
    const Json report = outreach::outreach_report(office_.view_of(id_), false);
    const Json& stage = report["stages"].back();
    const auto count = [&](const char* name) { return stage["counts"][name]["count"].dump(); };
    std::string line = fmt::format(
        "{}: of {} households, {} attempted, {} confirmed and {} waiting; {} calls placed. {}",
        text_member(stage, "stage"), count("in_scope"), count("attempted"), count("confirmed"),
        stage["buckets"].value("waiting", 0), report["calls_placed"].dump(), text_member(report, "trouble"));
    if (report["help"]["in_danger"] > 0)
      line += fmt::format("IN DANGER: {}; see `readback inbox list`.", report["help"]["in_danger"].dump());
    if (std::exchange(last_progress_, line) != line)
      Terminal(stderr, Terminal::OnFailure::carry_on).print(line + "\n");
  }

  Station& station_;
  Office& office_;
  const outreach::OutreachStore& store_;
  outreach::EventId id_;
  Instant held_at_;
  Instant next_progress_ = SystemClock().now() + progress_interval;
  std::string last_progress_;
};

}  // namespace

ExitCode run_outreach(const CommonOptions& common, const DialOptions& dial, const OutreachOptions& options) {
  const Mode mode = mode_asked(common, dial);
  if (mode == Mode::live && (options.hold || options.lines))
    throw BadInput("--hold and --lines are for the sandbox; they cannot go with --live");
  Configuration configuration = load_configuration(common, mode);
  if (mode == Mode::sandbox) fit_sandbox(configuration, options.lines);
  const auto accounts = live_accounts(mode, configuration);
  // A page for danger may go by Twilio when the notices do not.
  std::vector<std::string> carriers = configuration.outreach.carriers;
  if (const Ladder* ladder = configuration.oncall.find_ladder(configuration.outreach.danger_ladder))
    carriers.insert(carriers.end(), ladder->carriers.begin(), ladder->carriers.end());
  const auto listen = webhook_address(options.listen, carriers, configuration.carriers);
  const std::filesystem::path directory = data_path(common, mode);
  Mission mission = read_mission(read_mission_files(options), directory);
  if (!options.bad_rows_to_visits) mission.roster.refuse_bad_rows();
  const Terminal terminal(stdout, Terminal::OnFailure::carry_on);
  if (accounts)
    require_consent(dial, outreach::preflight_in_words(preflight_of(mission, configuration, std::nullopt)));
  if (!common.json) terminal.print(mode_banner(mode, terminal) + "\n");

  const Destinations destinations = find_destinations(configuration.write_back, mode);
  // Nothing else in this run is urgent, unless danger can page.
  const Budget budget{.most_calls = dial.max_calls,
                      .urgent_share_percent =
                          configuration.outreach.danger_ladder.empty() ? 0 : Budget{}.urgent_share_percent};
  Station station(std::move(configuration),
                  {directory, accounts, destinations, budget, listen, mission.now, true});
  outreach::EventId id = 0;
  station.office.database.transaction([&] {
    id = outreach::start_event(station.office.outreach, mission.event, std::exchange(mission.roster, {}),
                               mission.now, options.by);
  });
  const Json forecast =
      common.json ? Json() : outreach::outreach_report(station.office.view_of(id), true)["forecast"];
  if (!forecast.is_null()) terminal.print(outreach::forecast_in_words(forecast) + "\n\n");
  EventRun run(station, id, options.hold);
  run.run();

  const outreach::EventView view = station.office.view_of(id);
  outreach::write_document(view, outreach::Document::report,
                           common.json ? std::nullopt : std::optional(SheetFormat::text),
                           [&](std::string_view part) { terminal.print(part); });
  if (run.is_stalled())
    throw std::runtime_error(view.event.trouble + " The same command takes the event up again.");
  if (options.hold && !common.json)
    terminal.print("Held just before the cutoff. Run it again without --hold to go on.\n");
  return options.hold || outreach::count_unreached(outreach::outreach_report(view, false)) == 0
             ? ExitCode::success
             : ExitCode::answer_is_no;
}

}  // namespace readback
