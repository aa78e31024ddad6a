#include "app/service/service.hpp"

#include <fmt/core.h>

#include <thread>

#include "app/call_fetch.hpp"
#include "app/service/console.hpp"
#include "app/service/signals.hpp"
#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/log.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "oncall/arrivals.hpp"
#include "oncall/heartbeats.hpp"
#include "outreach/stages.hpp"

namespace readback {
namespace {

// Signals, heartbeats and other processes' work are noticed this often. New requests wake the writer at once.
constexpr Duration longest_sleep = 100ms;
// For requests in flight. Whatever is cut off is taken up at the next start.
constexpr Duration time_to_stop = 3s;

// More payloads than this in one window come faster than incidents can be made of them: a storm.
constexpr std::size_t storm_size = 200;
constexpr Duration storm_window = 50ms;
// How many payloads one step makes into incidents: when senders are waiting for it, and when none are.
constexpr std::int64_t small_admission = 16;
constexpr std::int64_t large_admission = 256;

}  // namespace

Service::Service(Station& station, AlertSources sources, Options options)
    : station_(station),
      office_(station.office),
      options_(std::move(options)),
      setup_token_(
          Accounts(office_.database).users().empty() && !options_.public_showing ? office_.random.id() : ""),
      sources_(std::move(sources)),
      gate_(options_.public_showing),
      site_{station.data.mode(), office_.clock,    office_.configuration.people, gate_,
            office_.database,    office_.casework, describe_inbox_item},
      oncall_{site_,
              office_.configuration.oncall,
              office_.intake,
              sources_,
              environment("PAGERDUTY_WEBHOOK_SECRET"),
              backlog_},
      practice_{site_, office_.configuration.appointments, office_.configuration.carriers,
                office_.recordings},
      outreach_{site_, office_.configuration.carriers, office_.outreach},
      review_{site_.mode,
              office_.clock,
              gate_,
              office_.configuration.review,
              office_.configuration.judge,
              [&accounts = station.accounts](const std::string& id) {
                return fetch_calle_call(accounts.calle ? *accounts.calle : calle_account_from_environment(),
                                        id);
              },
              office_.database,
              office_.ledger},
      voice_(office_.configuration, station.data),
      calendar_(office_.configuration.appointments, office_.clock,
                {station.data.path(), station.data.database_location(), site_.mode,
                 office_.configuration.public_url}),
      monitor_(site_, office_.configuration.oncall, options_.max_calls),
      housekeeping_(office_, station.http),
      watcher_(station.data.database_location(), [this] { station_.http.wake(); }),
      probes_(office_.configuration.probes, office_.database, station.data.path(), site_.mode),
      front_(routes(), gate_,
             {.address = options_.listen.host,
              .port = options_.listen.port,
              .mode = site_.mode,
              .database_location = station.data.database_location(),
              .other_pages = console_page,
              .wake_writer =
                  [this] {
                    if (!storm_) station_.http.wake();
                  },
              .on_reply = [this](int status) { monitor_.count_reply(status); },
              .upgrade = voice_.upgrade()}) {
  // Through the public address, where there is one, so that whatever stands in front is probed too.
  const std::string& public_url = office_.configuration.public_url;
  const std::string own_url = replaced(replaced(url(), "//0.0.0.0", "//127.0.0.1"), "//[::]", "//[::1]");
  probes_.start(
      {public_url.empty() ? own_url : public_url, voice_.line() != nullptr ? voice_.line()->probes_key : ""});
  if (answers_twilio()) answering_.emplace(station.data.path()).take();
}

bool Service::answers_twilio() const { return site_.mode == Mode::live && station_.runtime.switchboard; }

Routes Service::routes() {
  gate_.remember(Accounts(office_.database).tokens());
  Routes all;
  monitor_.add_routes(all);
  add_session_routes(
      all, site_, {setup_token_, office_.configuration.public_url.starts_with("https://"), READBACK_VERSION});
  add_admin_routes(all, site_);
  add_desk_routes(all, site_);
  add_ledger_routes(all, site_, station_.data.key_path());
  add_webhook_route(all, answers_twilio() ? station_.runtime.switchboard.get() : nullptr);
  add_recording_route(all, station_.data.path());
  add_intake_routes(all, oncall_);
  add_incident_routes(all, oncall_);
  add_schedule_routes(all, oncall_);
  add_appointment_routes(all, practice_);
  outreach::add_outreach_routes(all, outreach_);
  review::add_review_routes(all, review_);
  line::add_line_routes(all, voice_.line(), site_.mode, office_.database);
  probes_.add_routes(all);
  calendar_.add_routes(all);
  return all;
}

std::optional<std::string> Service::setup_link() const {
  const std::string& public_url = office_.configuration.public_url;
  return setup_token_.empty()
             ? std::nullopt
             : std::optional((public_url.empty() ? url() : public_url) + "/setup#" + setup_token_);
}

void Service::run() {
  // Now, so that no call waits for it.
  office_.configuration.judge.lexicon();
  office_.database.transaction([&] { Heartbeats(office_.database).restart(office_.clock.now()); });
  log_event(LogLevel::info, "service.started", {{"url", url()}, {"mode", site_.mode}});
  while (!Signals::stop_asked) {
    if (Signals::reload_asked) reload();
    station_.tick();
    housekeeping_.fetch();
    Instant again = never;
    surviving([&] { again = station_.attend(); });
    again = std::min(run_round(), again);
    const Duration pause = std::clamp<Duration>(again - office_.clock.now(), 0ms, longest_sleep);
    // In a storm, a moment's wait lets one write to the disk serve several times as many requests.
    if (storm_) std::this_thread::sleep_for(100us);
    surviving([&] { station_.http.wait(storm_ ? 0ms : pause); });
  }

  station_.runtime.engine().dial_only_for(std::set<std::string>());
  probes_.ask_to_stop();
  const Instant deadline = SystemClock().now() + time_to_stop;
  do {
    station_.http.wait(20ms);
    station_.attend();
    run_round();
  } while ((station_.http.busy() || probes_.is_running()) && SystemClock().now() < deadline);
  // The last replies are on their way out.
  std::this_thread::sleep_for(20ms);
  log_event(LogLevel::info, "service.stopped");
  finish_log();
}

// Reading a carrier's reply may need the database, which may be down.
void Service::surviving(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::runtime_error& error) {
    monitor_.round_failed(error.what());
    station_.runtime.engine().forget_requests();
  }
}

Instant Service::run_round() {
  std::vector<PendingCommit> together;
  for (PendingCommit& pending : front_.take_commits()) {
    pending.commit.shares_transaction ? together.push_back(std::move(pending)) : commit_alone(pending);
  }
  // In a storm, storing what is sent goes first, and the engine gets one step in each window. Even that makes
  // incidents faster than phones can ring.
  storm_ = in_a_storm(together.size());
  const bool only_store = storm_ && SystemClock().now() - last_step_ < storm_window;
  std::vector<HttpResponse> replies;
  try {
    // Another node may have changed either. Without the key this one fails every round, and says so.
    if (const Instant now = SystemClock().now(); now >= next_look_around_) {
      gate_.remember(Accounts(office_.database).tokens());
      office_.ledger.follow_key();
      next_look_around_ = now + 1s;
    }
    const auto store = [&] {
      for (const PendingCommit& pending : together) replies.push_back(pending.commit.work());
    };
    Instant again = never;
    if (only_store) {
      office_.database.transaction(store);
    } else {
      const bool senders_wait = storm_ || !together.empty();
      again = step_with(store, senders_wait ? small_admission : large_admission, together.empty());
    }
    for (std::size_t index = 0; index < together.size(); ++index)
      together[index].respond(std::move(replies[index]));
    monitor_.round_succeeded();
    return again;
  } catch (const std::exception& error) {
    monitor_.round_failed(error.what());
    // Whatever went wrong, an alert that can still be stored must be.
    for (PendingCommit& pending : together) commit_alone(pending);
    return never;
  }
}

void Service::commit_alone(PendingCommit& pending) {
  readback::commit_alone(office_.database, pending) ? monitor_.log_what_was_recorded()
                                                    : monitor_.forget_what_was_recorded();
}

bool Service::in_a_storm(std::size_t arriving) {
  const Instant now = SystemClock().now();
  if (now - window_start_ >= storm_window) {
    arrived_in_last_window_ = std::exchange(arrived_in_window_, 0);
    window_start_ = now;
  }
  arrived_in_window_ += arriving;
  return std::max(arrived_in_window_, arrived_in_last_window_) > storm_size;
}

Instant Service::step_with(const std::function<void()>& store, std::int64_t admissions, bool may_wait) {
  Instant tend_again = never;
  bool has_run = false;
  const Instant again = station_.runtime.engine().step(
      [&] {
        store();
        Arrivals arrivals(office_.database);
        arrivals.admit(office_.intake, admissions, office_.clock.now());
        backlog_ = arrivals.count();
        housekeeping_.record();
        probes_.record(std::bind_front(&Service::page_for_probe, this));
        tend_again = outreach::tend_events(office_.outreach, true);
        if (options_.each_round) options_.each_round();
        has_run = true;
      },
      may_wait);
  // Another node is at it. If it changes anything, we are woken.
  if (!has_run) return never;
  probes_.committed();
  // The dial goes out before the replies.
  station_.http.flush();
  last_step_ = SystemClock().now();
  return backlog_ > 0 ? Instant() : std::min(again, tend_again);
}

void Service::page_for_probe(const probe::Schedule& probe, const std::string& failure) {
  const Json fields{{"title", fmt::format("The probe of the phone line {} failed", probe.name)},
                    {"summary", failure},
                    {"service", probe.name},
                    {"ladder", probe.ladder},
                    {"status", failure.empty() ? AlertStatus::resolved : AlertStatus::firing}};
  Alert alert = make_alert("probe", fields, probe.name, office_.configuration.people.mask());
  alert.drop_if_unknown = true;
  office_.intake.take({std::move(alert)});
}

void Service::reload() {
  // A long request may hold the lock, and the writer must not wait for it.
  const std::unique_lock lock(front_.settings_lock(), std::try_to_lock);
  if (!lock) return;
  Signals::reload_asked = false;
  try {
    Configuration configuration = options_.reload();
    AlertSources sources = load_alert_sources(configuration.oncall);
    station_.reconfigure(std::move(configuration));
    sources_ = std::move(sources);
    housekeeping_.hurry();
    log_event(LogLevel::info, "configuration.reloaded");
  } catch (const std::exception& error) {
    const std::string cause = office_.configuration.people.mask().apply(error.what());
    log_event(LogLevel::error, "configuration.refused", {{"cause", cause}});
    housekeeping_.tell(
        {"configuration", "The new configuration was refused, and the old one stays. " + cause});
  }
}

void announce(const std::string& url, Mode mode, const std::optional<std::string>& link, bool json) {
  const Terminal terminal(stdout);
  if (json) {
    terminal.print(to_line({{"url", url}, {"mode", mode}, {"link", link}}) + "\n");
    return;
  }
  terminal.print(fmt::format("{} Listening on {}\n", mode_banner(mode, terminal), url));
  if (link)
    terminal.print(
        fmt::format("Open this link to sign in for the first time:\n  {}\n", terminal.strong(*link)));
}

}  // namespace readback
