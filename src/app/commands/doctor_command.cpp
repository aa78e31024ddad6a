#include "app/commands/doctor_command.hpp"

#include <fmt/core.h>

#include "app/configuration.hpp"
#include "app/data_directory.hpp"
#include "base/environment.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "carriers/twilio/client.hpp"
#include "ledger/verifier.hpp"
#include "net/http_client.hpp"
#include "oncall/calendar_import.hpp"
#include "oncall/preview.hpp"
#include "oncall/routes.hpp"

namespace readback {
namespace {

enum class Health { ok, note, problem };
constexpr auto names_of(Health /*tag*/) { return std::array{"ok", "note", "problem"}; }

class Doctor {
 public:
  explicit Doctor(const CommonOptions& common)
      : common_(common), configuration_(load_configuration(common, Mode::sandbox)) {}

  ExitCode examine() {
    say(Health::ok, "configuration",
        fmt::format("{} is valid: {}, {}.", configuration_.source,
                    counted(configuration_.oncall.ladders.size(), "ladder"),
                    counted(configuration_.oncall.schedules.size(), "schedule")));
    check("data", &Doctor::check_data);
    check("people", &Doctor::check_people);
    check("mappings", &Doctor::check_mappings);
    check("schedules", &Doctor::check_schedules);
    const std::set<std::string> in_use = configuration_.carriers_in_use();
    if (in_use != std::set<std::string>{TwilioClient::name}) check("carrier", &Doctor::check_calle);
    if (configuration_.carriers.twilio) check("carrier", &Doctor::check_twilio);
    check("write-back", &Doctor::check_write_back);
    return problems_ == 0 ? ExitCode::success : ExitCode::answer_is_no;
  }

 private:
  void check(const char* subject, void (Doctor::*examination)(const char*)) {
    try {
      (this->*examination)(subject);
    } catch (const std::exception& error) {
      say(Health::problem, subject, error.what());
    }
  }

  void check_data(const char* subject) {
    const std::filesystem::path path = data_path(common_);
    if (!DataDirectory::holds_data(path)) {
      say(Health::note, subject, path.string() + " holds nothing yet.");
      return;
    }
    data_.emplace(path);
    const Verification verified =
        verify_stored(data_->database(), {.key = SigningKey::load(data_->key_path()).public_key()});
    if (verified.fault && !verified.only_opened) {
      throw BadInput(
          fmt::format("The ledger fails at record {}: {}.", verified.fault->seq, verified.fault->text));
    }
    say(Health::ok, subject,
        fmt::format("{} is {}, and its key signed its {}.", path.string(), name_of(data_->mode()),
                    counted(verified.records, "record")));
  }

  void check_people(const char* subject) {
    if (configuration_.oncall.ladders.empty() && !configuration_.people.by_id().empty())
      say(Health::problem, subject, "There are people but no ladder, so nobody can be paged.");
    for (const auto& [id, person] : configuration_.people.by_id()) {
      if (configuration_.people.must_not_call(person.phone))
        say(Health::note, subject, id + " is marked do_not_call, and will be skipped.");
      if (data_ && !Contacts(data_->database()).opt_outs(person.phone).empty())
        say(Health::note, subject, id + " has opted out, and will be skipped.");
    }
    for (const std::string& warning :
         unreachable_people(configuration_.oncall, configuration_.people, configuration_.carriers))
      say(Health::problem, subject, warning);
  }

  void check_mappings(const char* subject) {
    say(Health::ok, subject, counted(load_alert_sources(configuration_.oncall).size(), "mapping") + " load.");
  }

  void check_schedules(const char* subject) {
    const Instant now = SystemClock().now();
    OnCallSettings settings = configuration_.oncall;
    for (auto& entry : settings.schedules) {
      Schedule& schedule = entry.second;
      if (!has_calendar(schedule)) continue;
      fetch_calendar(http_, mode(), schedule, configuration_.people, now,
                     [&](const ImportedShifts& imported) {
                       if (!imported.failure.empty()) say(Health::problem, subject, imported.failure);
                       for (const std::string& warning : imported.warnings)
                         say(Health::problem, subject, warning);
                       schedule.overrides.insert(schedule.overrides.end(), imported.shifts.begin(),
                                                 imported.shifts.end());
                     });
      finish_requests();
    }
    const auto gaps =
        Rota(data_ ? &data_->database() : nullptr, settings, configuration_.people).gap_warnings(now);
    for (const std::string& gap : gaps) say(Health::problem, subject, gap);
    if (gaps.empty()) say(Health::ok, subject, "No schedule has a gap in the next two weeks.");
  }

  // Says why not, when there is no key to try.
  bool has_key(const char* subject, const std::string& variable) {
    if (mode() == Mode::live && environment(variable.c_str())) return true;
    const bool is_needed = mode() == Mode::live && data_ && data_->mode() == Mode::live;
    say(is_needed ? Health::problem : Health::note, subject,
        mode() == Mode::sandbox ? "The sandbox needs no key."
                                : variable + " is not set, so only the sandbox will run.");
    return false;
  }

  void check_twilio(const char* subject) {
    if (!has_key(subject, "TWILIO_AUTH_TOKEN")) return;
    const TwilioSettings& settings = *configuration_.carriers.twilio;
    TwilioRest(http_, twilio_account_from_environment(), settings)
        .ask("GET", "/Calls.json", {{"PageSize", "1"}}, [&](const TwilioReply& reply) {
          say(reply.http.succeeded() ? Health::ok : Health::problem, subject,
              reply.http.succeeded() ? "Twilio accepts the account and its token."
                                     : reply.told("did not accept the account and its token"));
        });
    finish_requests();
    say(Health::note, subject,
        fmt::format("At Twilio, your number's voice address must be {0}{1}voice, and its messaging address "
                    "{0}{1}sms.",
                    settings.public_url, twilio_hooks_path));
  }

  void check_calle(const char* subject) {
    if (!has_key(subject, "CALLE_API_KEY")) return;
    const CalleAccount account = calle_account_from_environment();
    CalleClient(http_, account, configuration_.carriers.calle).check_key([&](const HttpResult& result) {
      say(result.succeeded() ? Health::ok : Health::problem, subject,
          result.succeeded() ? "CALL-E accepts the key."
                             : fmt::format("CALL-E did not accept the key: {}.", result.trouble()));
    });
    finish_requests();
    if (!account.mcp)
      say(Health::note, subject,
          "CALLE_MCP_TOKEN is not set, so the second look reads only the events feed.");
  }

  void check_write_back(const char* subject) {
    const Destinations found = find_destinations(configuration_.write_back, mode());
    const bool tells_anybody = found.slack_url || found.webhook;
    say(tells_anybody ? Health::ok : Health::note, subject,
        tells_anybody
            ? "It is set up. Nothing was sent to try it."
            : "Neither Slack nor a webhook is set up, so trouble shows only in the console and the metrics.");
  }

  void say(Health health, const char* subject, const std::string& finding) {
    problems_ += health == Health::problem ? 1 : 0;
    const std::string message = configuration_.people.mask().apply(one_line(finding, 1'000));
    const std::string label = fmt::format("{:<8}", name_of(health));
    const std::string coloured = health == Health::ok     ? terminal_.good(label)
                                 : health == Health::note ? terminal_.warning(label)
                                                          : terminal_.bad(label);
    terminal_.print((common_.json ? to_line({{"check", subject}, {"result", health}, {"message", message}})
                                  : fmt::format("{} {:<14} {}", coloured, subject, message)) +
                    "\n");
  }

  void finish_requests() {
    while (http_.busy()) http_.wait(1s);
  }

  Mode mode() const { return common_.sandbox ? Mode::sandbox : Mode::live; }

  const CommonOptions& common_;
  Configuration configuration_;
  std::optional<DataDirectory> data_;
  HttpClient http_;
  Terminal terminal_{stdout};
  int problems_ = 0;
};

}  // namespace

ExitCode run_doctor(const CommonOptions& common) { return Doctor(common).examine(); }

}  // namespace readback
