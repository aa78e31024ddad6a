#include "oncall/page_script.hpp"

#include <fmt/format.h>

#include <array>

#include "base/embedded.hpp"
#include "calls/spoken_time.hpp"

namespace readback {

std::span<const EmbeddedFile> script_files();

namespace {

constexpr std::array<std::string_view, 8> message_placeholders{"name",     "caller",  "title", "summary",
                                                               "severity", "service", "more",  "facts."};
// A question must never be left out for want of a fact, nor be put into our mouth by an alert.
constexpr std::array<std::string_view, 2> question_placeholders{"name", "caller"};
constexpr std::array<std::string_view, 3> read_back_placeholders{"name", "caller", "minutes"};

PageScript embedded_script(const char* name) {
  return PageScript(Setting::parse(find_embedded(script_files(), name).value(), name));
}

// A title that is nothing but a link or marks must not take the whole sentence with it.
std::string spoken_title(const AlertText& alert, std::size_t most) {
  const std::string title = speakable(alert.title, most);
  return title.empty() ? "…" : title;
}

}  // namespace

PageScript::PageScript(const Setting& table) {
  for (const std::string& language : script_languages()) {
    const Setting lines = table[language];
    if (!lines.given()) continue;
    const Lines& read = languages_[language] = {{lines["message"], message_placeholders},
                                                {lines["question"], question_placeholders},
                                                {lines["minutes_question"], question_placeholders},
                                                {lines["read_back"], read_back_placeholders}};
    const Facts sample{{"name", "-"}, {"caller", "-"}, {"minutes", std::string(minutes_slot)}};
    if (read.read_back.fill(sample).find(minutes_slot) == std::string::npos)
      lines["read_back"].refuse("must say {minutes}");
  }
  if (languages_.empty()) {
    table.refuse(
        fmt::format("needs a table for at least one language: {}", fmt::join(script_languages(), ", ")));
  }
}

const PageScript& PageScript::built_in() {
  static const PageScript script = embedded_script("incident.toml");
  return script;
}

Script PageScript::write(const std::string& caller, const Person& person, const AlertText& alert,
                         std::size_t more) const {
  Facts facts{{"title", spoken_title(alert, 200)},
              {"summary", alert.summary == alert.title ? "" : speakable(alert.summary, 300)},
              {"severity", speakable(alert.severity, 40)},
              {"service", speakable(alert.service, 80)},
              {"more", more == 0 ? "" : std::to_string(more)}};
  for (const auto& [name, value] : alert.facts) facts["facts." + name] = speakable(value, 200);
  return fill(caller, person, std::move(facts));
}

CallWords PageScript::write_storm(const std::string& caller, const Person& person,
                                  const std::vector<AlertText>& alerts) {
  static const PageScript storm = embedded_script("storm.toml");
  CallWords words;
  for (const AlertText& alert : alerts) words.mentions.push_back(spoken_title(alert, 120));
  words.script = storm.fill(caller, person,
                            {{"title", fmt::format("{}", fmt::join(words.mentions, ". "))},
                             {"more", std::to_string(alerts.size())}});
  return words;
}

void PageScript::add_facts(Script& script, const Person& person, const AlertText& alert, Instant opened_at) {
  static const Setting table =
      Setting::parse(find_embedded(script_files(), "facts.toml").value(), "facts.toml");
  constexpr std::array<std::string_view, 2> placeholders{"time", "service"};
  const Setting lines = table[language_of(person.locale)];
  const Facts facts{
      {"time", spoken_time(cctz::civil_minute(to_local(opened_at, person.zone)), person.locale)},
      {"service", speakable(alert.service, 80)}};
  script.when = TextTemplate(lines["when"], placeholders).fill(facts);
  script.where = TextTemplate(lines["where"], placeholders).fill(facts);
}

Script PageScript::fill(const std::string& caller, const Person& person, Facts facts) const {
  facts.insert({{"name", person.name}, {"caller", caller}, {"minutes", std::string(minutes_slot)}});
  const Lines& lines = languages_.at(language_of(person.locale));
  Script script = begin_script(person.locale, caller, person.name);
  script.message = lines.message.fill(facts);
  if (script.message.empty()) script.message = facts["title"] + ".";
  script.question = lines.question.fill(facts);
  script.minutes_question = lines.minutes_question.fill(facts);
  script.read_back = lines.read_back.fill(facts);
  return script;
}

}  // namespace readback
