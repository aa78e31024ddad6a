#include "app/commands/suggest_command.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <span>

#include "app/commands/new_file.hpp"
#include "app/configuration.hpp"
#include "assist/mapping_suggestion.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "net/http_client.hpp"

namespace readback {
namespace {

std::string usual_mapping_path(const std::string& payload_file) {
  return (payload_file == "-" ? "mapping" : std::filesystem::path(payload_file).stem().string()) + ".jq";
}

const char* trial_status(const TrialAlert& alert) { return alert.resolved ? "resolved" : "firing"; }

Json suggestion_json(const MappingSuggestion& suggestion, const std::string& path) {
  Json alerts = Json::array();
  for (const TrialAlert& alert : suggestion.alerts)
    alerts.emplace_back(alert.text)["status"] = trial_status(alert);
  return {{"file", suggestion.program ? Json(path) : Json()},
          {"mapping", suggestion.program},
          {"alerts", alerts},
          {"rejections", suggestion.rejections}};
}

std::string narrate_trial_alert(const TrialAlert& alert, const Terminal& terminal) {
  std::string text = fmt::format("\n{} ({})\n", terminal.strong(alert.text.title), trial_status(alert));
  const auto add = [&](std::string_view name, const std::string& value) {
    if (!value.empty()) text += fmt::format("  {:9}{}\n", name, value);
  };
  add("key", alert.text.id);
  add("severity", alert.text.severity);
  add("service", alert.text.service);
  add("summary", one_line(alert.text.summary, 300));
  add("link", alert.text.link);
  return text;
}

std::string narrate_suggestion(const MappingSuggestion& suggestion, const std::string& path,
                               const Terminal& terminal) {
  constexpr std::size_t most_shown = 10;
  std::string text;
  for (const std::string& rejection : suggestion.rejections) {
    text += fmt::format("{} {}\n", terminal.warning("A draft was rejected."), one_line(rejection, 500));
  }
  if (!suggestion.program) return text + terminal.bad("No draft was valid, so nothing was written.") + "\n";

  const std::size_t count = suggestion.alerts.size();
  text += fmt::format("{} It finds {} in this payload.\n", terminal.good(fmt::format("Wrote {}.", path)),
                      counted(count, "alert"));
  for (const TrialAlert& alert : std::span(suggestion.alerts).first(std::min(count, most_shown))) {
    text += narrate_trial_alert(alert, terminal);
  }
  if (count > most_shown) text += fmt::format("\n… and {} more.\n", count - most_shown);
  return text +
         "\nA model wrote it from one payload. Read it, and try it on a resolve, before you rely on it.\n";
}

}  // namespace

ExitCode run_suggest_mapping(const CommonOptions& common, const SuggestOptions& suggest) {
  const Configuration configuration = load_configuration(common, Mode::sandbox);
  const std::string payload = read_file(suggest.payload_file, limits::alert_payload_bytes);
  const NewFile output(suggest.output.value_or(usual_mapping_path(suggest.payload_file)));
  HttpClient client;
  Gemini gemini(configuration.assist, client);
  gemini.refuse_in_sandbox(common.sandbox);

  const std::string origin = suggest.payload_file == "-" ? "standard input" : suggest.payload_file;
  const MappingSuggestion suggestion = suggest_mapping(gemini, payload, origin, configuration.people.mask());
  if (suggestion.program) output.write(*suggestion.program);

  const Terminal terminal(stdout);
  terminal.print(common.json ? to_line(suggestion_json(suggestion, output.path())) + "\n"
                             : narrate_suggestion(suggestion, output.path(), terminal));
  return suggestion.program ? ExitCode::success : ExitCode::answer_is_no;
}

}  // namespace readback
