#include "app/configuration.hpp"

#include <fmt/core.h>

#include "base/embedded.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "carriers/twilio/client.hpp"
#include "net/url.hpp"

namespace readback {

std::span<const EmbeddedFile> sample_files();

std::set<std::string> Configuration::carriers_in_use() const {
  std::set<std::string> names;
  for (const Ladder& ladder : oncall.ladders) names.insert(ladder.carriers.begin(), ladder.carriers.end());
  if (appointments.given || names.empty())
    names.insert(appointments.carriers.begin(), appointments.carriers.end());
  names.insert(outreach.carriers.begin(), outreach.carriers.end());
  return names;
}

Configuration parse_configuration(std::string_view text, const std::string& source) {
  const Setting root = Setting::parse(text, source);
  Configuration configuration{.source = source,
                              .people = People(root["people"]),
                              .judge = Judge(root["judge"]),
                              .carriers = read_carrier_settings(root)};
  const People& people = configuration.people;
  const std::string caller = people.mask().apply(one_line(root["organisation"].text_or("Readback"), 100));
  configuration.oncall = read_oncall_settings(root["oncall"], caller, people, configuration.carriers);
  configuration.house = {caller, read_locale(root["locale"])};
  const std::vector<Ladder>& ladders = configuration.oncall.ladders;
  const std::vector<std::string> only_carrier{configuration.carriers.twilio ? TwilioClient::name
                                                                            : CalleClient::name};
  // With no table of their own, campaigns use what the live locks already cover.
  configuration.appointments = read_appointment_settings(
      root["appointments"], caller, configuration.carriers,
      ladders.empty() || root["appointments"].given() ? only_carrier : ladders.front().carriers);
  configuration.outreach = outreach::read_outreach_settings(
      root["outreach"], caller, configuration.carriers,
      ladders.empty() ? configuration.appointments.carriers : ladders.front().carriers);
  const auto check_ladder = [&](const Setting& ladder) {
    if (ladder.given() && configuration.oncall.find_ladder(ladder.text()) == nullptr)
      ladder.refuse("is not the id of one of [[oncall.ladders]]");
  };
  check_ladder(root["outreach"]["danger_ladder"]);
  configuration.line = line::read_line_settings(root["line"]);
  configuration.probes = probe::read_schedules(root["probes"]);
  for (const Setting& probe : root["probes"].items()) check_ladder(probe["ladder"]);
  configuration.live_exchanges = read_live_exchanges(root["sandbox"]["line"]);
  configuration.review = review::read_review_settings(root["review"]);
  configuration.retention = read_retention(root["retention"]);
  configuration.guest_scripts = read_guest_scripts(root["sandbox"]);
  configuration.assist = read_assist_settings(root["assist"]);
  configuration.scripted_people = read_scripted_people(root["sandbox"], people);
  configuration.write_back = read_write_back_settings(root["webhook"], root["pagerduty"]);
  if (const Setting url = root["serve"]["public_url"]; url.given())
    configuration.public_url = checked_base_url(read_url(url), source);
  root.refuse_unread();
  return configuration;
}

static std::optional<Configuration> find_configuration(const CommonOptions& options) {
  const std::string path = options.config.value_or(usual_config_path());
  if (!options.config && !std::filesystem::exists(path)) return std::nullopt;
  return parse_configuration(read_file(path, limits::settings_file_bytes), path);
}

Configuration load_configuration(const CommonOptions& options, Mode mode, bool for_service) {
  if (auto found = find_configuration(options)) return *std::move(found);
  if (mode == Mode::live) {
    throw BadInput(fmt::format("{}: there is no configuration here; write one, or give --config",
                               usual_config_path().string()));
  }
  return parse_configuration(sample_file("team.toml") + (for_service ? sample_file("carriers.toml") : ""),
                             "the sample team");
}

Configuration load_for_paging(const CommonOptions& options, Mode mode) {
  Configuration configuration = load_configuration(options, mode);
  if (configuration.oncall.ladders.empty()) {
    throw BadInput(
        fmt::format("{}: has no [[oncall.ladders]], so there is nobody to page", configuration.source));
  }
  return configuration;
}

Configuration load_without_samples(const CommonOptions& options) {
  auto found = find_configuration(options);
  return found ? *std::move(found) : parse_configuration("", "");
}

std::string sample_file(std::string_view name) {
  return std::string(find_embedded(sample_files(), name).value());
}

}  // namespace readback
