#include <fmt/core.h>

#include <array>

#include "api/passwords.hpp"
#include "app/demo/demo_command.hpp"
#include "app/demo/sample_probes.hpp"
#include "app/demo/sample_reviews.hpp"
#include "app/service/service.hpp"
#include "app/service/signals.hpp"
#include "oncall/heartbeats.hpp"

namespace readback {
namespace {

struct Trouble {
  const char* title;
  const char* service;
  const char* severity;
  const char* summary;
};

constexpr std::array troubles{
    Trouble{"Checkout is returning errors", "checkout", "critical",
            "One request in five has failed for ten minutes"},
    Trouble{"Replica lag is above 90 seconds", "orders-db", "warning",
            "The second replica is falling behind"},
    Trouble{"Logins are timing out", "accounts", "critical", "The slowest take over eight seconds"},
    Trouble{"The mail queue is growing", "notifications", "warning", "Forty thousand messages are waiting"},
    Trouble{"The orders database is not taking writes", "orders-db", "critical",
            "The primary's disk is full"},
    Trouble{"Search results are stale", "search", "warning", "The index was last built six hours ago"},
    Trouble{"Card payments are being declined", "payments", "critical",
            "Declines are at six times the usual rate"},
};

constexpr int past_incidents = 45;
constexpr int left_open = 3;
constexpr Duration history_length = 24h * 21;
constexpr Duration between_new_alerts = 45s;

Alert sample_alert(int number, AlertStatus status) {
  const Trouble& trouble = troubles.at(static_cast<std::size_t>(number) % troubles.size());
  return make_alert("showcase",
                    {{"title", trouble.title},
                     {"service", trouble.service},
                     {"severity", trouble.severity},
                     {"summary", trouble.summary},
                     {"link", fmt::format("https://monitoring.example.com/{}", trouble.service)},
                     {"status", status}},
                    fmt::format("{}-{}", trouble.service, number), {});
}

Configuration showcase_configuration(const std::filesystem::path& directory) {
  Configuration configuration =
      parse_configuration(sample_file("showcase.toml") + line_example(), directory / "demo");
  for (ScriptedPerson& person : configuration.scripted_people) person.starts_over = true;
  return configuration;
}

void make_history(Station& station, Instant now) {
  for (int number = 0; number < past_incidents; ++number) {
    const int from_the_end = past_incidents - number;
    const bool stays_open = from_the_end <= left_open;
    // At odd hours, and the open ones a few minutes ago.
    const Duration ago = stays_open
                             ? Duration(4min * from_the_end)
                             : history_length * from_the_end / past_incidents - 37min * (number * 7 % 11);
    station.idle_until(now - ago);
    const std::string incident = station.page({sample_alert(number, AlertStatus::firing)}).front();
    // This changes nothing where somebody took it on a call.
    station.office.database.transaction([&] {
      station.office.intake.confirm(incident,
                                    {"demo", "omar", "Omar wrote in the team's channel that he is on it."});
    });
    if (stays_open) continue;
    station.idle_until(station.office.clock.now() + 6min + 5min * (number % 7));
    station.page({sample_alert(number, AlertStatus::resolved)});
    station.office.database.transaction([&] {
      for (const InboxItem& item : station.office.casework.inbox.open_items()) {
        if (from_the_end > 8) station.office.casework.inbox.mark_done(item.id, station.office.clock.now());
      }
    });
  }
}

}  // namespace

ExitCode serve_showcase(const std::filesystem::path& directory, const std::string& listen, bool read_only,
                        bool json) {
  const ListenAddress address = read_listen_address(listen);
  const Instant start = SystemClock().now();
  Signals::listen();
  Station station(showcase_configuration(directory),
                  {.directory = directory, .sandbox_start = start - history_length});
  unpack_sample_scenarios(directory);
  make_history(station, start);
  Office& office = station.office;
  const std::string password = office.random.id();
  office.database.transaction([&] {
    office.rota().add("primary", {"dana", start + 24h * 2, start + 24h * 3, ShiftSource::override});
    file_sample_reviews(office, start);
    file_sample_probes(office, directory, start);
    if (!read_only) Accounts(office.database).add(User{"demo", Scope::admin, hash_password(password)});
  });

  const auto stir = [&office, number = past_incidents, next = start + 5s]() mutable {
    const Instant now = office.clock.now();
    if (now < next) return;
    next = now + between_new_alerts;
    office.intake.take({sample_alert(number, AlertStatus::firing),
                        sample_alert(number - left_open - 2, AlertStatus::resolved)});
    ++number;
    for (const Heartbeat& heartbeat : office.configuration.oncall.heartbeats)
      Heartbeats(office.database).beat(heartbeat, office.intake, now);
  };
  Service service(station, load_alert_sources(office.configuration.oncall),
                  {.listen = address,
                   .public_showing = read_only,
                   .reload = [&] { return showcase_configuration(directory); },
                   .each_round = stir});
  announce(
      service.url(), Mode::sandbox,
      read_only ? std::nullopt : std::optional(service.url() + "/sign-in#name=demo&password=" + password),
      json);
  service.run();
  return ExitCode::success;
}

}  // namespace readback
