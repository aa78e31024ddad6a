#include "app/voice_line.hpp"

#include "base/log.hpp"
#include "sandbox/twilio/fake_twilio.hpp"

namespace readback {

VoiceLine::VoiceLine(const Configuration& configuration, const DataDirectory& data) {
  if (configuration.line.tenants.empty()) return;
  const SteadyTime start = SteadyClock::now();
  const bool is_live = data.mode() == Mode::live;
  if (!is_live) {
    std::map<std::string, std::string> greetings;
    for (const line::Tenant& tenant : configuration.line.tenants) greetings[tenant.greeting] = tenant.locale;
    fake_model_.emplace(configuration.live_exchanges, greetings);
  }
  line_ = std::make_unique<line::Line>(
      configuration.line,
      line::Line::Options{.mode = data.mode(),
                          .model = is_live ? gemini_account_from_environment() : fake_model_->account(),
                          .twilio_token = is_live ? secret_from_environment("TWILIO_AUTH_TOKEN").value_or("")
                                                  : FakeTwilio::token,
                          .public_url = configuration.public_url,
                          .directory = data.path(),
                          .database_location = data.database_location(),
                          .key_path = data.key_path()});
  log_event(LogLevel::info, "line.prepared",
            {{"tenants", configuration.line.tenants.size()},
             {"took_ms", std::chrono::round<Duration>(SteadyClock::now() - start)}});
}

}  // namespace readback
